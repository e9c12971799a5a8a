import { deepStrictEqual } from 'node:assert';
import {
  API_BASE,
  type CallPath,
  type Envelope,
  REFUSED,
  type RequestOf,
  type ResponseOf,
  SUCCESS,
  type UploadPath,
} from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';

export interface Answer<Body> {
  code: number;
  message: string;
  /** The message in the language that was asked for. */
  text?: string;
  body: Body | null;
  status: number;
  headers: Headers;
}

/** Calls the API over HTTP, always with the same headers. */
export interface Client {
  /** Sends anything, and gives whatever comes back. */
  send<Path extends CallPath>(path: Path, body?: unknown): Promise<Answer<ResponseOf<Path>>>;
  /** Gives the body of a success, and throws anything else. */
  call<Path extends CallPath>(path: Path, body?: RequestOf<Path>): Promise<ResponseOf<Path>>;
  upload<Path extends UploadPath>(
    path: Path,
    file: string | Uint8Array,
    fields?: RequestOf<Path>,
  ): Promise<Answer<ResponseOf<Path>>>;
}

/** Throws unless it is a sound envelope, whose HTTP status and body fit its code. */
export async function answerOf<Body>(response: Response): Promise<Answer<Body>> {
  const envelope: Envelope<Body> = await response.json();
  const { responseCode: code, responseMessage: message, responseBody: body, ...more } = envelope;
  const { responseText: text, ...rest } = { responseText: undefined, ...more };
  deepStrictEqual(
    { rest, hasMessage: message.length > 0, hasBody: body !== null, status: response.status },
    {
      rest: {},
      hasMessage: true,
      hasBody: code === SUCCESS,
      status: code === REFUSED ? 200 : code,
    },
  );
  return {
    code,
    message,
    ...(text && { text }),
    body,
    status: response.status,
    headers: response.headers,
  };
}

export function clientOf(
  url: string,
  headers: Record<string, string> = {},
  language?: string,
): Client {
  async function post<Path extends CallPath>(
    path: Path,
    {
      query = language ? `?language=${language}` : '',
      type,
      body,
    }: { query?: string; type: string; body: BodyInit },
  ): Promise<Answer<ResponseOf<Path>>> {
    const response = await fetch(url + API_BASE + path + query, {
      method: 'POST',
      headers: { 'content-type': type, ...headers },
      body,
    });
    const answer = await answerOf<ResponseOf<Path>>(response);
    // Parsing drops unknown fields, so this also catches a field that leaks.
    if (answer.code === SUCCESS)
      deepStrictEqual(answer.body, calls[path].response.parse(answer.body));
    return answer;
  }
  const send: Client['send'] = (path, body = {}) =>
    post(path, { type: 'application/json', body: JSON.stringify(body) });
  return {
    send,
    upload(path, file, fields) {
      const pairs = Object.entries(fields ?? {}).map(([name, value]) => [name, String(value)]);
      const query = `?${new URLSearchParams(pairs).toString()}`;
      return post(path, { query, type: 'application/octet-stream', body: Buffer.from(file) });
    },
    async call(path, request) {
      const { code, message, body } = await send(path, request);
      if (body === null) throw new Error(`${path} answered ${code}: ${message}`);
      return body;
    },
  };
}

export function bearerClient(url: string, token: string, language?: string): Client {
  return clientOf(url, { authorization: `Bearer ${token}` }, language);
}
