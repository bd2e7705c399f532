import { Router } from 'express';
import { SIZES } from '../../common/limits.ts';
import type { RecentLog } from '../log.ts';
import type { Desks, Services } from '../services.ts';
import { actionRoutes } from './actions.ts';
import { requireSecret } from './guards.ts';
import { Metrics } from './Metrics.ts';
import { monitorRoutes } from './monitor.ts';
import { liveTables } from './overview.ts';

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
  if (metricsToken)
    routes.use('/metrics', requireSecret(services, metricsToken, 'Bearer'), metrics.serve);
  if (!adminPassword) return routes;

  // A browser sends a log-in to all paths beside the one that asked, and the game must not get it.
  routes.get('/admin', (_request, response) => response.redirect('admin/'));
  const challenge = 'Basic realm="Chambers", charset="UTF-8"';
  routes.use('/admin', requireSecret(services, adminPassword, challenge));
  routes.get('/admin/metrics', metrics.serve);
  routes.use('/admin/api', actionRoutes(services, desks));
  routes.use('/admin/monitor', monitorRoutes(cluster));
  return routes;
}
