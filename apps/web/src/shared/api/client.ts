/** The typed client. Paths, requests and answers all come from the contracts. */
import {
  API_BASE,
  type CallPath,
  type Envelope,
  type FailureCode,
  IDEMPOTENCY_KEY,
  LANGUAGE_PARAMETER,
  MESSAGES,
  type ReadPath,
  type RequestOf,
  type ResponseOf,
  SUCCESS,
} from '@playloft/contracts';
import { ASKED_LANGUAGE } from '../device/language';
import { randomId } from '../device/randomId';
import { currentUserId, endSession } from '../session/session';

/** Set at build time when the site is hosted apart from its API. */
export const API_URL = `${import.meta.env.VITE_API_ORIGIN ?? ''}${API_BASE}`;
const TIMEOUT_MS = 20_000;

/** Its message is fit to show. */
export class ApiError extends Error {
  readonly code: FailureCode | 'network';

  constructor(code: FailureCode | 'network', message: string) {
    super(message);
    this.code = code;
  }
}

/** In the address, so that every cache keeps each language's answer apart. */
export function addressOf(path: string, fields: string[][] = []): string {
  const query = new URLSearchParams(
    ASKED_LANGUAGE ? [...fields, [LANGUAGE_PARAMETER, ASKED_LANGUAGE]] : fields,
  ).toString();
  return query ? `${path}?${query}` : path;
}

export function failedWith(error: unknown, code: ApiError['code']): boolean {
  return error instanceof ApiError && error.code === code;
}

/** Whether the same request might succeed later. */
export function isTemporary(error: unknown): boolean {
  return (['network', 429, 500, 503] as const).some((code) => failedWith(error, code));
}

export function reasonFor(error: unknown): string {
  return error instanceof ApiError ? error.message : MESSAGES.wentWrong;
}

/** `init` may bring a signal of its own, for a call that is allowed longer. */
async function fetchEnvelope<Body>(address: string, init?: RequestInit): Promise<Envelope<Body>> {
  try {
    const response = await fetch(address, {
      credentials: 'include',
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...init,
    });
    const envelope = (await response.json()) as Envelope<Body>;
    if (typeof envelope.responseCode === 'number') return envelope;
  } catch {
    // No answer, or one from a proxy or a captive portal: the API was not reached either way.
  }
  throw new ApiError('network', MESSAGES.network);
}

/** Requests whose fate is not known. A second tap, or a try after a timeout, goes under the same key. */
const openKeys = new Map<string, string>();

export async function postEnvelope<Body>(
  path: CallPath,
  request: object,
  init?: RequestInit,
): Promise<Envelope<Body>> {
  const body = JSON.stringify(request);
  const key = openKeys.get(path + body) ?? randomId();
  openKeys.set(path + body, key);
  const headers = { 'content-type': 'application/json', [IDEMPOTENCY_KEY]: key };
  const envelope = await fetchEnvelope<Body>(addressOf(API_URL + path), {
    method: 'POST',
    headers,
    body,
    ...init,
  });
  if (envelope.responseCode < 500) openKeys.delete(path + body);
  return envelope;
}

async function bodyOf<Body>(answer: Promise<Envelope<Body>>): Promise<Body> {
  const sender = currentUserId();
  const envelope = await answer;
  if (envelope.responseCode === SUCCESS) return envelope.responseBody;
  // A late 401 must not end a login that began after the request left.
  if (envelope.responseCode === 401 && sender && sender === currentUserId()) endSession('lapse');
  throw new ApiError(envelope.responseCode, envelope.responseText ?? envelope.responseMessage);
}

export function call<Path extends CallPath>(
  path: Path,
  request: RequestOf<Path>,
): Promise<ResponseOf<Path>> {
  return bodyOf(postEnvelope(path, request));
}

export function readUrl<Path extends ReadPath>(path: Path, request: RequestOf<Path>): string {
  const fields = Object.entries(request).filter(
    ([, value]) => value !== undefined && value !== null,
  );
  return addressOf(
    API_URL + path,
    fields.map(([name, value]) => [name, String(value)]),
  );
}

/** A visitor's view, by GET, so that the browser, the service worker and a CDN can hold it. */
export function read<Path extends ReadPath>(
  path: Path,
  request: RequestOf<Path>,
): Promise<ResponseOf<Path>> {
  return bodyOf(fetchEnvelope(readUrl(path, request)));
}
