/** Makes a route of every call in the contracts, so that no handler checks logins or input itself. */
import {
  API_BASE,
  type Call,
  type CallPath,
  type Envelope,
  IDEMPOTENCY_KEY,
  SUCCESS,
} from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import type {
  FastifyError,
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  onRequestHookHandler,
  preParsingHookHandler,
} from 'fastify';
import type { Services } from '../../services';
import { sha256 } from '../digest';
import { type Failure, notFound, switchedOff } from '../failure';
import { translateAnswer } from '../words/answers';
import { wordsFor } from '../words/languages';
import { AS_WRITTEN, type Words } from '../words/words';
import { admitCallers, type Callers, checkUserId } from './access';
import { addressOf, unlistedProxyOf } from './address';
import { writeLoginCookie } from './credentials';
import { sendFailure } from './errors';
import type { Authenticate, Context, Handlers } from './handler';
import { createHotAnswers, type HotAnswers, sendHot, writeHot } from './hot-answers';
import { checkRequest, checkStorable, queryReader } from './input';
import { performOnce } from './once';
import { withUpload } from './upload';

declare module 'fastify' {
  interface FastifyRequest {
    callers: Callers | undefined;
  }
}

export interface Api {
  services: Services;
  handlers: Handlers;
  authenticate: Authenticate;
}

/** `Handlers` has paired each path with its own types, which a loop over all of them cannot name. */
type AnyHandler = (request: object, context: Context & { file?: string }) => Promise<unknown>;

const DEFAULT_MAX_BYTES = 64 * 1024;

/** A browser asks again each time, by ETag. A CDN may answer for two seconds without asking. */
const PUBLIC_READ_CACHING = 'public, max-age=0, s-maxage=2';

function countryCodeOf(request: FastifyRequest, { config }: Services): string | undefined {
  const cameThroughProxy = (request.ips?.length ?? 0) > 1;
  if (!config.COUNTRY_HEADER || !cameThroughProxy) return undefined;
  return request.headers[config.COUNTRY_HEADER]?.toString();
}

function contextOf(
  request: FastifyRequest,
  reply: FastifyReply,
  services: Services,
  words: Words,
): Context {
  return {
    ...services,
    words,
    ...request.callers,
    log: request.log,
    address: addressOf(request),
    unlistedProxy: unlistedProxyOf(request),
    countryCode: countryCodeOf(request, services),
    setLoginCookie: (token, kind = 'player') =>
      writeLoginCookie(reply, services.config, kind, token),
  };
}

/** Most of a busy site's requests end here, once they have passed the guards. */
function answerFromMemory(hot: HotAnswers): preParsingHookHandler {
  return ({ method, url, headers }, reply, _body, done) => {
    const made = method === 'GET' && !headers['if-none-match'] && hot.findMade(url);
    if (made) writeHot(reply.header('cache-control', PUBLIC_READ_CACHING), made);
    else done();
  };
}

function addCall(app: FastifyInstance, api: Api, hot: HotAnswers, path: CallPath): void {
  const { services, handlers } = api;
  const call: Call = calls[path];
  const { access = 'player', success = 'Success', maxBytes = DEFAULT_MAX_BYTES } = call;
  const handler = handlers[path] as AnyHandler;
  const readQuery = queryReader(call.request);

  /** Runs before the body is read, so a stranger cannot make the server parse a large one. */
  const admit: onRequestHookHandler = (request, _reply, done) => {
    if (call.flag && !services.config.flags[call.flag]) return done(switchedOff());
    if (request.method !== 'POST') return done();
    admitCallers(request, call, api).then((callers) => {
      request.callers = callers;
      done();
    }, done);
  };

  function handle(request: FastifyRequest, checked: object, context: Context): Promise<unknown> {
    if (call.upload) {
      return withUpload(request, services.config, maxBytes, (file) =>
        handler(checked, { ...context, file }),
      );
    }
    const key = call.once && request.headers[IDEMPOTENCY_KEY];
    if (!key) return handler(checked, context);
    // A registration's repeat may come with the login that it made.
    const caller = access === 'anyone' ? undefined : (context.staff ?? context.player)?.id;
    return performOnce(context, String(key), [path, checked, caller], (own) =>
      handler(checked, own),
    );
  }

  async function perform(request: FastifyRequest, reply: FastifyReply): Promise<Envelope<unknown>> {
    const isPost = request.method === 'POST';
    const input = isPost && !call.upload ? (request.body ?? {}) : readQuery(Object(request.query));
    const checked = checkRequest(call.request, input);
    checkUserId(request.callers ?? {}, checked.user_id);
    const words = await wordsFor(services, request);
    const body = await handle(request, checked, contextOf(request, reply, services, words));
    const responseBody = translateAnswer(words, path, body);
    return { responseCode: SUCCESS, responseMessage: success, responseBody };
  }

  async function answer(request: FastifyRequest, reply: FastifyReply): Promise<object> {
    const { method, url, body, callers } = request;
    const isPublic = access === 'read' && !callers?.player;
    // Endless nesting must be refused before the body is written out for a key.
    if (isPublic) checkStorable(body);
    const key = isPublic && (method === 'POST' ? sha256(url + JSON.stringify(body)) : url);
    const shared = key ? hot.find(key, () => perform(request, reply)) : undefined;
    reply.header('cache-control', method === 'POST' ? 'no-store' : PUBLIC_READ_CACHING);
    if (shared) return sendHot(reply, await shared);
    const envelope = await perform(request, reply);
    // Staff see their own edits at once, however busy the site.
    if (callers?.staff) hot.clear();
    return envelope;
  }

  function explain(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
    void Promise.resolve(wordsFor(services, request))
      .catch(() => AS_WRITTEN)
      .then((words) => sendFailure(error, request, reply, words));
  }

  for (const name of [path, ...(call.aliases ?? [])]) {
    app.route({
      method: access === 'read' ? ['GET', 'POST'] : 'POST',
      url: API_BASE + name,
      bodyLimit: maxBytes,
      onRequest: admit,
      preParsing: access === 'read' ? [answerFromMemory(hot)] : [],
      handler: answer,
      errorHandler: explain,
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
  app.decorateRequest('callers');
  const hot = createHotAnswers();
  const paths = Object.keys(calls) as CallPath[];
  const isUpload = (path: CallPath): boolean => 'upload' in calls[path];
  for (const path of paths) if (!isUpload(path)) addCall(app, api, hot, path);

  await app.register(async (uploads) => {
    // A file's bytes stay in the connection until `withUpload` reads them.
    uploads.removeAllContentTypeParsers();
    uploads.addContentTypeParser('*', async () => undefined);
    for (const path of paths) if (isUpload(path)) addCall(uploads, api, hot, path);
  });
}

export function unknownCall({ method, url }: FastifyRequest): Failure {
  const [path = ''] = url.split('?');
  const takesPost = Object.hasOwn(calls, path.slice(API_BASE.length));
  const hint = takesPost ? 'Send it as a POST.' : 'The calls are listed at /api/docs.';
  return notFound(`There is no call ${method} ${path.slice(0, 100)}. ${hint}`);
}
