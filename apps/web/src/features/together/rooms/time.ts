/** The server's time. A device's own clock may be anything, so deadlines are never read against it. */
import { useEffect, useState } from 'react';
import { t } from '../../../messages';
import { call } from '../../../shared/api/client';

const TICK_MS = 200;

let offsetMs = Date.now() - performance.now();

export async function setClock(): Promise<void> {
  const askedMs = performance.now();
  const { now } = await call('rooms/get_time', {});
  offsetMs = Date.parse(now) - (askedMs + performance.now()) / 2;
}

function msUntil(instant: string): number {
  return Date.parse(instant) - offsetMs - performance.now();
}

/** Whole seconds to go, which is below zero afterwards. It redraws as they pass. */
export function useSecondsUntil(instant: string | null | undefined): number | undefined {
  const [, setLast] = useState<number>();
  useEffect(() => {
    if (!instant) return undefined;
    const timer = setInterval(() => setLast(Math.ceil(msUntil(instant) / 1000)), TICK_MS);
    return () => clearInterval(timer);
  }, [instant]);
  return instant ? Math.ceil(msUntil(instant) / 1000) : undefined;
}

/** As 2:05, or in hours when there are some. */
export function formatClock(seconds: number): string {
  const left = Math.max(0, seconds);
  if (left >= 3600) return t('{hours} h', { hours: Math.round(left / 3600) });
  return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`;
}
