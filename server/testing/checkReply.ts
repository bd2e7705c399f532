import { deepStrictEqual } from 'node:assert';
import { OK } from '../http/replies/wire.ts';
import { apiRoutes } from '../http/routes/index.ts';

const ROUTES = apiRoutes({}).map((route) => ({
  ...route,
  pattern: new RegExp(`^${route.path.replace(/:\w+/g, '[^/?]+')}/?(\\?|$)`, 'i'),
}));

/** Throws unless a successful reply has the fields that its route declares, and no others. */
export function checkReply(method, path, { status, body }) {
  if (!/^\/(api|healthz)\b/.test(path)) return;
  const route = ROUTES.find((one) => one.method === method.toLowerCase() && one.pattern.test(path));
  const schema = { 200: route && (route.reply ?? route.stream?.of ?? OK), 202: route?.accepted }[
    status
  ];
  const problem = `The ${status} from ${method} ${path} is not as declared`;
  const { data, error } = schema?.safeParse(body) ?? { error: 'it has no schema' };
  if (error) throw new Error(`${problem}: ${error}`);
  // Parsing drops the fields that are not declared.
  deepStrictEqual(body, data, `${problem}: it has other fields`);
}
