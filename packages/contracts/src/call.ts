import type * as z from 'zod';
import type { Flag } from './site/flags';

/** One call of the API. Its route, its place in the typed client and its docs come from this. */
export interface Call {
  summary: string;
  /**
   * - `player`, the default, needs a login.
   * - `anyone` takes visitors too.
   * - `read` is a public read. It also answers GET, and then never depends on the caller.
   * - `moderator` takes any member of staff, and `admin` only an admin.
   * - `player-or-admin` takes either login.
   */
  access?: 'player' | 'anyone' | 'read' | 'moderator' | 'admin' | 'player-or-admin';
  /** The body is a file's bytes, and the request's fields travel in the query string. */
  upload?: true;
  /** Doing it twice would show, so a repeat under the same Idempotency-Key gets the first answer. */
  once?: true;
  /** An admin who must yet set up two-step sign-in may make this call, and no other kind. */
  beforeTwoStep?: true;
  /** While this flag is off, the call answers 404. */
  flag?: Flag;
  /** Other paths that it answers at. */
  aliases?: readonly string[];
  /** The largest body, where 64 KiB is too little. */
  maxBytes?: number;
  /** The `responseMessage` of a success, where a client shows it. */
  success?: string;
  request: z.ZodObject;
  response: z.ZodType;
}

/** Calls by their path under the API's base. */
export type CallTable = Record<string, Call>;
