import { expect, test } from 'vitest';
import { useServer } from '../testing/harness.ts';

const metricsToken = 'the metrics token';
const server = useServer(async () => ({ metricsToken }));

test('a round of Flip Card, which is stored at its end, is counted with its moves', async () => {
  const mina = await (await server.guest('Mina')).open({ game: 'flip' });
  for (const name of ['Joon', 'Ada', 'Ravi']) await (await server.guest(name)).join(mina.code);
  await server.advance(5000);
  for (const card of [0, 1]) {
    const answer = mina.ask('flip', { card });
    await mina.catchUp();
    await server.advance(50);
    expect(await answer).toBe('ok');
  }
  await server.advance(10_000);
  const { phase, step } = await mina.catchUp();
  expect([phase, step]).toEqual(['over', 4]);

  const headers = { authorization: `Bearer ${metricsToken}` };
  const text = await (await fetch(`${server.url}/metrics`, { headers })).text();
  expect(text).toMatch(/^chambers_moves_total\S* 3$/m);
  expect(text).toMatch(/^chambers_matches_total\S* 1$/m);
});
