import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { monitor } from '@colyseus/monitor';
import express, { type Response as Answer, Router } from 'express';
import { parseCode } from '../../../common/codes.ts';
import { Refusal } from '../../../common/refusals.ts';
import type { Cluster } from '../../cluster/Cluster.ts';

/** The monitor sets its styles from script, so inline styles have to be allowed. */
const POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'self'";

type Endpoint = (input?: { query: object }) => Promise<unknown>;

function pass(answer: Answer, found: unknown): void {
  if (found instanceof Response) throw new Refusal('no_such_table');
  answer.json(found);
}

/**
 * Colyseus's monitor, for reading only. What it shows is a room's schema, which holds no secret. Its
 * route that calls any method of a room could read the seed, so only the other two are mounted.
 */
export function monitorRoutes(cluster: Cluster): Router {
  const endpoints = monitor() as unknown as Record<string, Endpoint>;
  const pages = join(
    dirname(createRequire(import.meta.url).resolve('@colyseus/monitor')),
    'static',
  );
  const routes = Router();
  routes.use('/api', async (_request, _response, next) => {
    // Fail early, because the monitor would wait forever for an unreachable Redis.
    await cluster.checkHealth();
    next();
  });
  routes.get('/api', async (_request, response) => {
    pass(response, await endpoints['monitor-api-rooms']?.());
  });
  routes.get('/api/room', async (request, response) => {
    const roomId = parseCode(String(request.query.roomId));
    if (!roomId) throw new Refusal('no_such_table');
    pass(response, await endpoints['monitor-api-room']?.({ query: { roomId } }));
  });
  routes.use('/api', () => {
    throw new Refusal({ code: 'forbidden', message: 'The monitor only reads. Use the console.' });
  });
  // Remove the page's link to a third-party font, which it does not use.
  const page = readFileSync(join(pages, 'index.html'), 'utf8').replace(/<link href="https.*?>/, '');
  routes.get('/', (request, response) => {
    // Relative, because a proxy may have added a prefix.
    if (/monitor(\?|$)/i.test(request.originalUrl)) return response.redirect('monitor/');
    response.set('Content-Security-Policy', POLICY).type('html').send(page);
  });
  routes.use('/assets', express.static(join(pages, 'assets'), { redirect: false }));
  return routes;
}
