import type * as z from 'zod';
import type { Flag } from './site/flags';

/** One call of the API. Its route, its place in the typed client and its docs come from this. */
export interface Call {
  summary: string;
  /**
   * - `player`, the default, needs a login.
   * - `anyone` takes visitors too.
   * - `read` is a public read. It also answers GET, and then never depends on the caller.
   */
  access?: 'player' | 'anyone' | 'read';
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
