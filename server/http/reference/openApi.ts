// The OpenAPI document of the declared routes.
import { z } from 'zod';
import { GAME_NAMES, gameNamed } from '../../../common/games/index.ts';
import { REFUSALS } from '../../../common/refusals.ts';
import { TOKEN_HEADER } from '../../../common/wire.ts';
import manifest from '../../../package.json' with { type: 'json' };
import { STATUSES } from '../failures.ts';
import { OK, reasonWith } from '../replies/wire.ts';
import type { Route } from '../route.ts';

type JsonSchema = z.core.JSONSchema.JSONSchema;
type Convert = (schema: z.core.$ZodType) => JsonSchema;

const JSON_TYPE = 'application/json';
const PARAMETER = /:(\w+)/g;
const WITH_TOKEN = [{ bearer: [] }, { tokenHeader: [] }];
const SECURITY = { required: WITH_TOKEN, optional: [{}, ...WITH_TOKEN] };

function parametersOf({ path, params, query }: Route, convert: Convert): object[] {
  const inPath = (params && convert(params).properties) ?? {};
  const { properties = {}, required = [] } = query ? convert(query) : {};
  return [
    ...[...path.matchAll(PARAMETER)].map(([, name = '']) => ({
      name,
      in: 'path',
      required: true,
      schema: inPath[name] ?? { type: 'string' },
    })),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema,
    })),
  ];
}

function operationOf(route: Route, convert: Convert): object {
  const { summary, token, body, reply = OK, accepted, stream } = route;
  const content = (schema: z.ZodType, type = JSON_TYPE): object => ({
    [type]: { schema: convert(schema) },
  });
  const description =
    stream?.type === 'text/event-stream' ? 'Events, each with this JSON as its data' : 'Success';
  return {
    summary,
    security: token ? SECURITY[token] : [],
    parameters: parametersOf(route, convert),
    requestBody: body && { required: !body.safeParse({}).success, content: content(body) },
    responses: {
      200: {
        description,
        content: stream ? content(stream.of, stream.type) : content(reply),
      },
      202: accepted && { description: 'Not yet: ask again', content: content(accepted) },
      default: { $ref: '#/components/responses/Failure' },
    },
  };
}

/** A route, and each of its cases as a route of its own. */
function withCases(route: Route): Route[] {
  const cases = (route.cases ?? []).map((one) => ({
    ...route,
    ...one,
    body: z.intersection(route.body ?? z.object({}), one.body),
  }));
  return [route, ...cases];
}

function failureOf(convert: Convert): object {
  const ofGames = GAME_NAMES.flatMap((name) => Object.keys(gameNamed(name).refusals ?? {}));
  const reason = reasonWith([...Object.keys(REFUSALS), ...ofGames]).meta({ id: 'Failure' });
  const statuses = Object.entries(STATUSES).map(([code, status]) => `- ${status} \`${code}\``);
  return {
    description: [
      'A refusal. Its status is 409 if it names a `game`, and otherwise 400, except for these codes:',
      ...statuses.sort(),
    ].join('\n'),
    content: { [JSON_TYPE]: { schema: convert(reason) } },
  };
}

export function openApiOf(routes: Route[]): object {
  const schemas = {};
  const convert: Convert = (schema) => {
    // An input schema allows other fields, which a later release may add. The wrapping makes a
    // named schema a reference even at the top.
    const text = JSON.stringify(z.toJSONSchema(z.array(schema), { io: 'input' }));
    const { items, $defs } = JSON.parse(text.replaceAll('#/$defs/', '#/components/schemas/'));
    Object.assign(schemas, $defs);
    return items;
  };
  const paths: Record<string, object> = {};
  for (const route of routes.flatMap(withCases)) {
    const path = route.path.replace(PARAMETER, '{$1}');
    paths[path] = { ...paths[path], [route.method]: operationOf(route, convert) };
  }
  const links = GAME_NAMES.map((game) => `[${game}](schemas/${game}.json)`).join(', ');
  return {
    openapi: '3.1.0',
    info: {
      title: 'Chambers',
      version: manifest.version,
      description: `Each game has a JSON Schema for the frames of its JSON socket: ${links}.`,
    },
    // Relative to this document, so that it holds behind any path prefix.
    servers: [{ url: '..' }],
    paths,
    components: {
      responses: { Failure: failureOf(convert) },
      schemas,
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer' },
        tokenHeader: { type: 'apiKey', in: 'header', name: TOKEN_HEADER },
      },
    },
  };
}
