// The thread in which rounds are paired. Matching 200 members would keep every table waiting.
import type { Field } from '../../common/tournament/format.ts';
import { FORMATS } from '../../common/tournament/formats.ts';
import type { TournamentFormat } from '../../common/tournament/wire.ts';
import { answerInThread } from '../base/Thread.ts';

const functions = {
  pair: (format: TournamentFormat, field: Field) => FORMATS[format].pair(field),
};

export type PairingFunctions = typeof functions;

answerInThread(functions);
