/** All code reads the time here, so that a test can cross midnight or an event's end. */
export interface Clock {
  now(): Date;
}

export const systemClock: Clock = { now: () => new Date() };

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export function after(time: Date, ms: number): Date {
  return new Date(time.getTime() + ms);
}

export function before(time: Date, ms: number): Date {
  return after(time, -ms);
}

/** Days turn at 00:00 UTC, wherever the server or the player is. */
export function startOfDay(time: Date): Date {
  return new Date(Math.floor(time.getTime() / DAY_MS) * DAY_MS);
}

/** As 2026-12-31. */
export function isoDay(time: Date): string {
  return time.toISOString().slice(0, 10);
}
