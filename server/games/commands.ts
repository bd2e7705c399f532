import { Command } from 'commander';

/** The commands that belong to one game. Each loads its code only when it runs. */
export function gameCommands(): Command[] {
  return [
    new Command('analyse')
      .description(
        'read Roulette positions as JSON Lines, and write each back with its winning chances',
      )
      .action(async () => (await import('./roulette/analyse.ts')).analyse()),
  ];
}
