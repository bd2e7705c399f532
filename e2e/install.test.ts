import { findProgram } from '../scripts/programs.js';
import { ServerProcess } from '../server/testing/ServerProcess.ts';
import { playOut, Visitor } from '../server/testing/Visitor.ts';
import { expect, test } from './testing/fixtures.ts';
import { Installation } from './testing/install.ts';

const git = findProgram('git');

for (const source of ['fromTarball', 'fromGit']) {
  test(`installed ${source}, chambers serves the page and a duel`, async ({ person }) => {
    test.skip(source === 'fromGit' && Boolean(git.missing), git.missing);
    const installation = new Installation();
    let server = null;
    try {
      const { bin, folder } = installation[source]();
      server = await ServerProcess.serve([], { bin, cwd: folder });
      const mina = await (await Visitor.signIn(server.url, 'Mina')).open();
      const joon = await (await Visitor.signIn(server.url, 'Joon')).join(mina.code);
      const ada = await person('Ada');
      await ada.follow(`${server.url}/t/${mina.code}`);

      await mina.ask('ready');
      await joon.ask('ready');
      await playOut([mina, joon]);
      await expect(ada.result).toContainText(`${['Mina', 'Joon'][mina.state.winners[0]]} wins`);
    } finally {
      await server?.stop();
    }
  });
}
