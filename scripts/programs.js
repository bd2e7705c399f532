// Finds the programs that some tests need. Without one, its tests are skipped and say why.
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

const PROGRAMS = {
  chromium: {
    variable: 'CHROMIUM',
    names: ['chromium', 'chromium-browser', 'google-chrome', 'Google Chrome'],
    folders: ['/Applications/Google Chrome.app/Contents/MacOS'],
    hint: 'install it with `apt-get install chromium`, or set CHROMIUM to a Chrome executable',
  },
  postgresql: {
    variable: 'INITDB',
    names: ['initdb'],
    folders: existsSync(DEBIAN_POSTGRES)
      ? readdirSync(DEBIAN_POSTGRES).map((version) => join(DEBIAN_POSTGRES, version, 'bin'))
      : [],
    hint: 'install it with `apt-get install postgresql`, or set INITDB to its initdb program',
  },
  git: {
    variable: 'GIT',
    names: ['git'],
    folders: [],
    hint: 'install it with `apt-get install git`',
  },
};

/** Returns `{ path }`, or `{ missing }` with the reason to skip. */
export function findProgram(program) {
  const { variable, names, folders, hint } = PROGRAMS[program];
  const searched = [...(process.env.PATH ?? '').split(delimiter), ...folders];
  const candidates = process.env[variable]
    ? [process.env[variable]]
    : searched.flatMap((folder) => names.map((name) => join(folder, name)));
  const path = candidates.find(existsSync);
  if (path) return { path };

  const missing = `These tests need ${program}: ${hint}.`;
  if (process.env.REQUIRE_ALL_TESTS) throw new Error(missing);
  console.warn(`Skipped. ${missing}`);
  return { missing };
}
