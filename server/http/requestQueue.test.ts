import { expect, test, vi } from 'vitest';
import { SIZES } from '../../common/limits.ts';
import { queueRequests } from './requestQueue.ts';

test('past the bound for all connections, a request is refused at once, and later ones are served', async () => {
  const app = vi.fn();
  const listener = queueRequests(app);
  const response = { setHeader: vi.fn(), writeHead: vi.fn().mockReturnThis(), end() {} };
  const send = () => listener({ socket: {} }, response);
  await Promise.all(Array.from({ length: SIZES.waitingRequests + 1 }, send));
  await send();
  expect(app).toHaveBeenCalledTimes(SIZES.waitingRequests + 1);
  expect(response.writeHead.mock.calls).toMatchObject([[503, {}]]);
  expect(response.setHeader.mock.calls).toEqual([['Retry-After', 5]]);
});
