export const API_BASE = '/api/v1/';

export const SUCCESS = 200;
/** The request was understood and turned down. Its message is written for the player. */
export const REFUSED = 201;

export type FailureCode = typeof REFUSED | 400 | 401 | 403 | 404 | 413 | 429 | 500 | 503;

/** Codes 200 and 201 travel under HTTP 200. Any other is also the HTTP status. */
export type Envelope<Body> =
  | { responseCode: typeof SUCCESS; responseMessage: string; responseBody: Body }
  | {
      responseCode: FailureCode;
      responseMessage: string;
      /** The message in the language that was asked for, if one was. */
      responseText?: string;
      responseBody: null;
    };

/** The header under which a client repeats a request that may already have been carried out. */
export const IDEMPOTENCY_KEY = 'idempotency-key';
