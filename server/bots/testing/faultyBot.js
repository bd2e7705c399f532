// A bot's program that plays its first legal move, and misbehaves as its first argument says.
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [habit, pidFile] = process.argv.slice(2);
if (pidFile) {
  const helper = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], {
    stdio: 'inherit',
  });
  appendFileSync(pidFile, `${process.pid}\n${helper.pid}\n`);
}

let asked = 0;
for await (const line of createInterface(process.stdin)) {
  const { legal, state } = JSON.parse(line);
  const move = legal ? legal[asked++ % legal.length] : { type: 'surrender' };
  if (habit === 'dies') {
    console.error('Out of cheese');
    process.exit(3);
  } else if (habit === 'floods') process.stdout.write('x'.repeat(100_000));
  else if (habit === 'cheats')
    console.log(JSON.stringify({ type: 'fire', payload: { turn: state.turn + 1 } }));
  else if (habit === 'stumbles' && asked === 1) console.log('Thinking…');
  else if (habit === 'sells' && asked++ < 5) console.log('{"type":"sell","payload":{"tower":1}}');
  else if (habit === 'chatters') console.log(`Thinking…\n${JSON.stringify(move)}`);
  else if (habit !== 'hangs') process.stdout.write(`\r\n ${JSON.stringify(move)} \r\n`);
}
