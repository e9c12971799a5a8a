/**
 * A board is a name. A period's board has the period's first day in its name, so at midnight
 * nothing is reset: scores simply go to a new board.
 */
import { type Period, PERIODS, type RunMode } from '@playloft/contracts';
import { after, before, DAY_MS, isoDay, startOfDay } from '../../../platform/clock';

export interface Span {
  start: Date;
  end: Date;
}

export function spanOf(period: Exclude<Period, 'all'>, time: Date): Span {
  const today = startOfDay(time);
  if (period === 'day') return { start: today, end: after(today, DAY_MS) };
  if (period === 'week') {
    const daysSinceMonday = (time.getUTCDay() + 6) % 7;
    const monday = before(today, daysSinceMonday * DAY_MS);
    return { start: monday, end: after(monday, 7 * DAY_MS) };
  }
  const monthStart = (months: number): Date =>
    new Date(Date.UTC(time.getUTCFullYear(), time.getUTCMonth() + months));
  return { start: monthStart(0), end: monthStart(1) };
}

export function endOfPeriod(period: Period, time: Date): Date | null {
  return period === 'all' ? null : spanOf(period, time).end;
}

/** The beginning of the names of one period's boards, as `week:2026-12-21/`. */
export function periodPrefix(period: Period, time: Date): string {
  return period === 'all' ? 'all/' : `${period}:${isoDay(spanOf(period, time).start)}/`;
}

export function coinBoard(period: Period, time: Date): string {
  return `${periodPrefix(period, time)}coins`;
}

export interface Edition {
  gameId: number;
  /** Scores under different rules are not comparable, so each version has its own boards. */
  rulesVersion: number;
}

export function gameBoard({ gameId, rulesVersion }: Edition, period: Period, time: Date): string {
  return `${periodPrefix(period, time)}game:${gameId}:v${rulesVersion}`;
}

/** Reads the game and the rules' version back out of such a name. For Postgres. */
export const ALL_TIME_GAME_BOARD = String.raw`^all/game:(\d+):v(\d+)$`;

export function placesBoard(time: Date): string {
  return `${periodPrefix('week', time)}places`;
}

export function eventBoard(eventId: number): string {
  return `event:${eventId}`;
}

export function challengeBoard(day: Date): string {
  return `${periodPrefix('day', day)}challenge`;
}

/** The event or the daily challenge that a run is played for. */
export interface ContestKey {
  eventId: number | null;
  challengeDay: Date | null;
}

export const NO_CONTEST: ContestKey = { eventId: null, challengeDay: null };

export function modeOf({ eventId, challengeDay }: ContestKey): RunMode {
  if (eventId) return 'event';
  return challengeDay ? 'daily' : 'coin';
}

export function contestBoard({ eventId, challengeDay }: ContestKey): string | null {
  if (eventId) return eventBoard(eventId);
  return challengeDay && challengeBoard(challengeDay);
}

/** Every board that a run may be a best on, beginning with the one that it was played for. */
export function boardsOf(run: ContestKey & Edition, finishedAt: Date): string[] {
  const own = PERIODS.map((period) => gameBoard(run, period, finishedAt)).reverse();
  const contest = contestBoard(run);
  return contest ? [contest, ...own] : own;
}
