/** Makes a route of every call in the contracts, so that no handler checks logins or input itself. */
import { normalizeIP } from '@fastify/rate-limit';
import { API_BASE, type Call, type CallPath, type Envelope, SUCCESS } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Services } from '../../services';
import { Failure, notFound, switchedOff } from '../failure';
import { readToken, writeLoginCookie } from './credentials';
import type { Authenticate, Caller, Context, Handlers } from './handler';
import { checkRequest, queryReader } from './input';

declare module 'fastify' {
  interface FastifyRequest {
    caller: Caller | undefined;
  }
}

export interface Api {
  services: Services;
  handlers: Partial<Handlers>;
  authenticate: Authenticate;
}

/** `Handlers` has paired each path with its own types, which a loop over all of them cannot name. */
type AnyHandler = (request: object, context: Context) => Promise<unknown>;

export const DEFAULT_MAX_BYTES = 64 * 1024;

/** A browser asks again each time, by ETag. A CDN may answer for two seconds without asking. */
const PUBLIC_READ_CACHING = 'public, max-age=0, s-maxage=2';

function countryCodeOf(request: FastifyRequest, { config }: Services): string | undefined {
  const cameThroughProxy = (request.ips?.length ?? 0) > 1;
  if (!config.COUNTRY_HEADER || !cameThroughProxy) return undefined;
  return request.headers[config.COUNTRY_HEADER]?.toString();
}

function contextOf(request: FastifyRequest, reply: FastifyReply, services: Services): Context {
  return {
    ...services,
    ...request.caller,
    address: normalizeIP(request.ip),
    countryCode: countryCodeOf(request, services),
    setLoginCookie: (token) => writeLoginCookie(reply, services.config, token),
  };
}

function addCall(app: FastifyInstance, api: Api, path: CallPath): void {
  const { services, handlers, authenticate } = api;
  const call: Call = calls[path];
  const { access = 'player', success = 'Success', maxBytes = DEFAULT_MAX_BYTES } = call;
  const handler = handlers[path] as AnyHandler;
  const readQuery = queryReader(call.request);

  /** Runs before the body is read, so a stranger cannot make the server parse a large one. */
  async function admit(request: FastifyRequest): Promise<void> {
    if (call.flag && !services.config.flags[call.flag]) throw switchedOff();
    if (request.method !== 'POST') return;
    const token = readToken(request, services.config);
    request.caller = token ? await authenticate(services, token) : undefined;
    if (access === 'player' && !request.caller) throw new Failure(401, 'Please log in to continue');
  }

  async function answer(request: FastifyRequest, reply: FastifyReply): Promise<Envelope<unknown>> {
    const isPost = request.method === 'POST';
    const input = isPost ? (request.body ?? {}) : readQuery(Object(request.query));
    const checked = checkRequest(call.request, input);
    if (request.caller && checked.user_id && checked.user_id !== request.caller.player.id) {
      throw new Failure(403, 'This user_id is not yours');
    }
    const responseBody = await handler(checked, contextOf(request, reply, services));
    reply.header('cache-control', isPost ? 'no-store' : PUBLIC_READ_CACHING);
    return { responseCode: SUCCESS, responseMessage: success, responseBody };
  }

  for (const name of [path, ...(call.aliases ?? [])]) {
    app.route({
      method: access === 'read' ? ['GET', 'POST'] : 'POST',
      url: API_BASE + name,
      bodyLimit: maxBytes,
      onRequest: admit,
      handler: answer,
    });
  }
}

/** JSON only: another site's form cannot send it without asking first. No body is an empty one. */
function acceptOnlyJson(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, done) => parseJson(request, body || '{}', done),
  );
}

export async function callRoutes(app: FastifyInstance, api: Api): Promise<void> {
  acceptOnlyJson(app);
  app.decorateRequest('caller');
  for (const path of Object.keys(calls) as CallPath[])
    if (api.handlers[path]) addCall(app, api, path);
}

export function unknownCall({ method, url }: FastifyRequest): Failure {
  const [path = ''] = url.split('?');
  const takesPost = Object.hasOwn(calls, path.slice(API_BASE.length));
  const hint = takesPost ? 'Send it as a POST.' : 'The calls are listed at /api/docs.';
  return notFound(`There is no call ${method} ${path.slice(0, 100)}. ${hint}`);
}
