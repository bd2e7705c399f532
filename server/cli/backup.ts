import { Command } from 'commander';
import { StartError } from '../StartError.ts';
import type { Contents } from '../storage/backup.ts';
import { printable } from './text.ts';
import { dataSetting, parseText } from './values.ts';

function describe({ players, matches }: Contents): string {
  return `players: ${players}, finished matches: ${matches}`;
}

export function backupCommand(): Command {
  return new Command('backup')
    .description('copy the SQLite database to a new file, while the server runs')
    .argument('<file>', 'the file to write', parseText)
    .addOption(dataSetting('the server’s SQLite folder'))
    .action(async (file: string, { data }: { data: string }, command: Command) => {
      // A folder from before the move to PostgreSQL would pass for a backup of today's data.
      if (process.env.CHAMBERS_DATABASE && command.getOptionValueSource('data') !== 'cli')
        throw new StartError('CHAMBERS_DATABASE is set. Back PostgreSQL up with pg_dump.', 2);
      const { backUp } = await import('../storage/backup.ts');
      console.log(printable(`Wrote ${file} (${describe(backUp(data, file))}).`));
    });
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('check a backup, and make a new SQLite folder from it')
    .argument('<file>', 'the backup', parseText)
    .addOption(dataSetting('a folder that holds no database yet'))
    .action(async (file: string, { data }: { data: string }) => {
      const { restore } = await import('../storage/backup.ts');
      console.log(printable(`Restored into ${data} (${describe(restore(file, data))}).`));
    });
}
