import express, { Router } from 'express';
import { z } from 'zod';
import { SIZES } from '../../common/limits.ts';
import { Refusal } from '../../common/refusals.ts';
import { parseInput } from '../input.ts';
import type { RecentLog } from '../log.ts';
import type { Desks, Services } from '../services.ts';
import { actionRoutes } from './actions.ts';
import { ConsoleSessions } from './ConsoleSessions.ts';
import { requireHost, requireJson, requireToken } from './guards.ts';
import { HostSecret } from './HostSecret.ts';
import { Metrics } from './Metrics.ts';
import { monitorRoutes } from './monitor.ts';
import { liveTables } from './overview.ts';

const LOG_IN = z.object({ password: z.string() });

export interface HostSecrets {
  adminPassword?: string;
  metricsToken?: string;
}

interface Parts extends HostSecrets {
  recentLog: RecentLog;
  /** What the console calls this server. */
  address: string;
}

/** `/admin` and `/metrics`, each only if its secret is set. The console's page is the client's. */
export function hostRoutes(services: Services, desks: Desks, parts: Parts): Router {
  const { cluster, online } = services;
  const { adminPassword, metricsToken, recentLog, address } = parts;
  const metrics = new Metrics(services, desks.rooms);
  // Scrapes that go through a proxy meet the servers in turn.
  metrics.registry.setDefaultLabels({ server: address });
  cluster.answer('inspect', async ({ search }) => ({
    load: { id: cluster.id, address, ...metrics.load() },
    tables: liveTables(desks.rooms, search, address),
    onlineIds: online.part().sample.slice(0, SIZES.consoleRows),
    log: recentLog.lines.map((line) => ({ ...line, server: address })),
  }));

  const routes = Router({ strict: true });
  routes.use(metrics.countAnswers);
  if (metricsToken) {
    const token = new HostSecret('metrics', metricsToken, services);
    routes.use('/metrics', requireToken(token), metrics.serve);
  }
  if (!adminPassword) return routes;

  // A browser sends a log-in to all paths beside the one that asked, and the game must not get it.
  routes.get('/admin', (_request, response) => response.redirect('admin/'));
  const password = new HostSecret('console', adminPassword, services);
  const key = desks.logins.keyFor(`console ${adminPassword}`);
  const sessions = new ConsoleSessions(key, services.clock);
  const readJson = express.json({ limit: SIZES.bodyBytes, inflate: false });
  routes.post('/admin/session', requireJson, readJson, async (request, response) => {
    const given = parseInput(LOG_IN, request.body).password;
    if (!(await password.matches(given, request))) throw new Refusal('wrong_password');
    await sessions.begin(request, response);
    response.json({ ok: true });
  });
  routes.use('/admin', requireHost(password, sessions));
  routes.get('/admin/metrics', metrics.serve);
  routes.use('/admin/api', requireJson, readJson, actionRoutes(services, desks));
  routes.use('/admin/monitor', monitorRoutes(cluster));
  return routes;
}
