import { Command } from 'commander';

const EXAMPLE =
  '{"hp":2,"enemyHp":2,"items":"SB","enemyItems":"H","live":1,"blank":2,"bombArmed":false,"peek":null}';

/** The commands that belong to one game. Each loads its code only when it runs. */
export function gameCommands(): Command[] {
  return [
    new Command('analyse')
      .description(
        'read Roulette positions as JSON Lines on standard input, and write each back with its winning chances',
      )
      .addHelpText('after', `\nExample:\n  echo '${EXAMPLE}' | chambers analyse`)
      .action(async () => (await import('./roulette/analyse.ts')).analyse()),
  ];
}
