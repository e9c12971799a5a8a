/** Small things that the console's pages show. */
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { formatMoment } from '../../../ui/format';
import styles from './controls.module.css';

export type Status = readonly [label: string, tone: 'good' | 'waiting' | 'bad' | 'quiet'];

export function Pill({ status: [label, tone] }: { status: Status }): ReactNode {
  return <span className={clsx(styles.pill, styles[tone])}>{label}</span>;
}

export function labelsOf<Value extends string>(
  statuses: Record<Value, Status>,
): Record<Value, string> {
  const labels = Object.entries<Status>(statuses).map(([value, [label]]) => [value, label]);
  return Object.fromEntries(labels) as Record<Value, string>;
}

export function Moment({ at }: { at: string }): ReactNode {
  return <time dateTime={at}>{formatMoment(at)}</time>;
}

/** Someone's own words, with their line breaks. */
export function Written({ text }: { text: string }): ReactNode {
  return <p className={styles.written}>{text}</p>;
}

/** Without a share, it shows only that something is going on. */
export function Progress({ label, share }: { label: string; share?: number }): ReactNode {
  return (
    <label className={styles.progress}>
      {label}
      <progress value={share} />
    </label>
  );
}
