/** The OpenAPI document and its page at /api/docs, both made from the contracts. */
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import { API_BASE, type Call, REFUSED, SUCCESS } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import type { Services } from '../../services';
import { cookieNameOf } from './credentials';

const DOCS_POLICY =
  "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'self'";

const failure = z.object({
  responseCode: z.int(),
  responseMessage: z.string(),
  responseBody: z.null(),
});

function asJson(schema: z.ZodType, io: 'input' | 'output'): object {
  return { 'application/json': { schema: z.toJSONSchema(schema, { io }) } };
}

function responsesOf({ response }: Call): object {
  const success = failure.extend({ responseCode: z.literal(SUCCESS), responseBody: response });
  const refused = failure.extend({ responseCode: z.literal(REFUSED) });
  return {
    200: {
      description: 'Success (200), or a refusal to show to the player (201)',
      content: asJson(z.union([success, refused]), 'output'),
    },
    default: {
      description: '400, 401, 403, 404, 413, 429, 500 or 503, as both status and responseCode',
      content: asJson(failure, 'output'),
    },
  };
}

function queryParametersOf({ request }: Call): object[] {
  const { properties = {}, required = [] } = z.toJSONSchema(request, { io: 'input' });
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    schema,
  }));
}

const PLAYER_LOGINS = [{ bearer: [] }, { cookie: [] }];
const STAFF_LOGINS = [{ bearer: [] }, { staffCookie: [] }];

const SECURITY: Record<NonNullable<Call['access']>, object[]> = {
  anyone: [{}, ...PLAYER_LOGINS],
  read: [{}, ...PLAYER_LOGINS],
  player: PLAYER_LOGINS,
  'player-or-admin': [...PLAYER_LOGINS, { staffCookie: [] }],
  moderator: STAFF_LOGINS,
  admin: STAFF_LOGINS,
};

function inputOf(call: Call): object {
  if (!call.upload) return { requestBody: { content: asJson(call.request, 'input') } };
  const requestBody = { required: true, content: { 'application/octet-stream': {} } };
  return { parameters: queryParametersOf(call), requestBody };
}

function operationsOf(path: string, call: Call): object {
  const { access = 'player', summary, flag } = call;
  const shared = {
    summary,
    description: [
      access === 'admin' && 'For admins.',
      access === 'moderator' && 'For admins and moderators.',
      flag && `Answers 404 while FEATURE_${flag.toUpperCase()} is false.`,
    ]
      .filter(Boolean)
      .join(' '),
    tags: path.split('/', 1),
    responses: responsesOf(call),
  };
  const post = { ...shared, security: SECURITY[access], ...inputOf(call) };
  const get = { ...shared, parameters: queryParametersOf(call) };
  return access === 'read' ? { get, post } : { post };
}

/** The same for every site in a process, and slow to make. */
let paths: [string, object][] | undefined;

export async function apiDocs(app: FastifyInstance, { config, design }: Services): Promise<void> {
  paths ??= Object.entries(calls).map(([path, call]) => [`/${path}`, operationsOf(path, call)]);
  await app.register(swagger, {
    mode: 'static',
    specification: {
      document: {
        openapi: '3.1.0',
        info: { title: `${design.current().name} player API`, version: '1' },
        servers: [{ url: API_BASE.slice(0, -1) }],
        paths: Object.fromEntries(paths),
        components: {
          securitySchemes: {
            bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' },
            cookie: { type: 'apiKey', in: 'cookie', name: cookieNameOf(config, 'player') },
            staffCookie: { type: 'apiKey', in: 'cookie', name: cookieNameOf(config, 'staff') },
          },
        },
      },
    },
  });
  await app.register(swaggerUi, { routePrefix: '/api/docs', staticCSP: DOCS_POLICY });
}
