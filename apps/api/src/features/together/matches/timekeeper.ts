/**
 * Wakes the matches in which a computer is to move or a clock has run out. The time is in the match's
 * row, so any process can do it, and a move needs no job of its own.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Strength } from '@playloft/engine/rules';
import { SECOND_MS } from '../../../platform/clock';
import { isUnavailable } from '../../../platform/database/client';
import { isDiskFull } from '../../../platform/disk';
import { Failure } from '../../../platform/failure';
import type { Ruling, Turn } from '../../../platform/referees';
import { BEAT_EVERY_MS } from '../../../platform/uptime';
import type { Hall } from '../rooms/plugins';
import { changeMatch } from './change';
import { agendaOf } from './clocks';
import { ended, moved } from './course';
import { turnOf } from './match';

const LOOK_EVERY_MS = 200;
/** After this long with nothing to wake, it looks only as often as it beats. */
const ALERT_MS = 120 * SECOND_MS;
/** A process has this long to deal with a match before another may. */
const CLAIM_MS = 10 * SECOND_MS;
const MOST_AT_ONCE = 50;

/** Undefined if the game's own code fails, which it would do again on every try. */
function thoughtOf(
  { referees, log }: Hall,
  turn: Turn & { strength: Strength },
): Promise<Ruling | undefined> {
  return referees.think(turn).catch((error: unknown) => {
    if (error instanceof Failure) throw error;
    log.error(error, `A computer failed to move in ${turn.slug}`);
    return undefined;
  });
}

async function wake(hall: Hall, id: string): Promise<void> {
  await changeMatch(hall, id, async (match, nowMs) => {
    const [due] = agendaOf(match);
    if (due?.kind !== 'computer' || due.atMs > nowMs || !due.seat.computer) return { next: match };
    const { seat } = due;
    const ruling = await thoughtOf(hall, { ...turnOf(match, seat), strength: due.seat.computer });
    if (!ruling?.ok) return { next: ended(match, ruling ? 'updated' : 'stopped', nowMs) };
    const doneMs = hall.clock.now().getTime() - match.downMs;
    return moved(match, seat, ruling, { nowMs: doneMs, movesSeen: match.moveCount });
  });
}

async function claimDue({ db, clock, uptime }: Hall, most: number): Promise<string[]> {
  await uptime.settled();
  const rows = await db.$queryRaw<{ id: string }[]>`/* prepared */
    WITH site AS (
      SELECT ${clock.now()}::timestamptz - down_ms * interval '1 ms' AS now FROM uptime WHERE id = 1)
    UPDATE matches SET wake_at = (SELECT now FROM site) + ${CLAIM_MS}::int * interval '1 ms'
    WHERE id = ANY (ARRAY(
      SELECT id FROM matches WHERE wake_at <= (SELECT now FROM site)
      ORDER BY wake_at LIMIT ${most} FOR NO KEY UPDATE SKIP LOCKED))
    RETURNING id`;
  return rows.map(({ id }) => id);
}

/** Deals with all that is due now. */
export async function keepTime(hall: Hall): Promise<void> {
  await Promise.all((await claimDue(hall, MOST_AT_ONCE)).map((id) => wake(hall, id)));
}

/** Returns what stops it. */
export function startTimekeeper(hall: Hall): () => Promise<void> {
  const stopper = new AbortController();
  const waking = new Set<Promise<void>>();
  let wokeAtMs = -Infinity;

  function note(error: unknown): void {
    if (!isDiskFull(error) && !isUnavailable(error)) hall.log.warn(error, 'Time was not kept');
  }

  async function repeat(task: () => Promise<void>, pauseMs: () => number): Promise<void> {
    const { signal } = stopper;
    while (!signal.aborted) {
      await task().catch(note);
      await sleep(pauseMs(), undefined, { signal }).catch(() => {});
    }
  }

  async function look(): Promise<void> {
    for (const id of await claimDue(hall, MOST_AT_ONCE - waking.size)) {
      wokeAtMs = performance.now();
      const woken: Promise<void> = wake(hall, id)
        .catch(note)
        .finally(() => waking.delete(woken));
      waking.add(woken);
    }
  }

  const loops = [
    repeat(
      () => hall.uptime.beat(),
      () => BEAT_EVERY_MS,
    ),
    repeat(look, () => (performance.now() - wokeAtMs < ALERT_MS ? LOOK_EVERY_MS : BEAT_EVERY_MS)),
  ];
  return async () => {
    stopper.abort();
    await Promise.all(loops);
    await Promise.all(waking);
  };
}
