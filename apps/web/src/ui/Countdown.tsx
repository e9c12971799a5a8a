import { type ReactNode, useEffect, useState } from 'react';
import { formatMoment, formatTimeLeft } from './format';

/** The time until an instant. It counts in milliseconds, so a change of clocks cannot upset it. */
export function Countdown({ until }: { until: string }): ReactNode {
  const [nowMs, setNowMs] = useState(Date.now);
  // The first date that a page formats is slow, so this one waits until it is wanted.
  const [isPointedAt, setPointedAt] = useState(false);
  useEffect(() => {
    const timer = setInterval(() => setNowMs(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);

  return (
    <time
      dateTime={until}
      title={isPointedAt ? formatMoment(until) : undefined}
      onPointerEnter={() => setPointedAt(true)}
    >
      {formatTimeLeft(Date.parse(until) - nowMs)}
    </time>
  );
}
