import { type FailureCode, REFUSED } from '@playloft/contracts';
import { t } from '../messages';

/** Ends a call with a message that is written for the caller. Any other error becomes a 500. */
export class Failure extends Error {
  constructor(
    readonly code: FailureCode,
    message: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}

/** The request was well formed, and the answer is no. */
export function refusal(message: string): Failure {
  return new Failure(REFUSED, message);
}

export function notFound(message: string): Failure {
  return new Failure(404, message);
}

export function switchedOff(): Failure {
  return notFound(t('This feature is switched off'));
}

export function busy(): Failure {
  return new Failure(503, t('The server is busy. Please try again in a moment.'), 5);
}

export function noRoom(): Failure {
  const message = t('The server’s disk is full, so nothing can be saved. Please try again later.');
  return new Failure(503, message, 30);
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** Whether a system call failed with this code, such as ENOENT. */
export function hasCode(error: unknown, code: string): boolean {
  return error instanceof Error && 'code' in error && error.code === code;
}
