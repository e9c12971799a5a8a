/** The CPU time of processes, as Linux counts it. */
import { readFileSync } from 'node:fs';
import { query } from '@playloft/api/testing';
import { sum } from '@playloft/engine/rules';

const TICKS_A_SECOND = 100;

function fieldsOf(pid: number): number[] {
  try {
    return (readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1] ?? '').split(' ').map(Number);
  } catch {
    // It has ended since it was listed, and its parent now has its time.
    return [];
  }
}

/** With the time of their children that have ended. */
export function cpuSeconds(pids: number[]): number {
  return sum(pids.flatMap((pid) => fieldsOf(pid).slice(11, 15))) / TICKS_A_SECOND;
}

/** Gives a reader of the time that all of a local Postgres's processes have taken. */
export async function postgresClock(databaseUrl: string): Promise<() => number> {
  const [writer] = await query<{ pid: number }>(
    databaseUrl,
    "SELECT pid FROM pg_stat_activity WHERE backend_type = 'checkpointer'",
  );
  const master = Number(fieldsOf(Number(writer?.pid))[1]);
  return () => {
    const children = readFileSync(`/proc/${master}/task/${master}/children`, 'utf8');
    return cpuSeconds([master, ...children.trim().split(' ').map(Number)]);
  };
}
