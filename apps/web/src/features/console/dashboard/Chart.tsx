import { type ReactNode, useState } from 'react';
import type { Hue } from '../../../ui/Badge';
import styles from './Dashboard.module.css';

interface Point {
  day: string;
  value: number;
}

interface ChartProps {
  title: string;
  hue: Hue | 'grape';
  points: Point[];
  format: (value: number) => string;
  /** For a count of people, whom a sum over the days would count again and again. */
  showsPeak?: boolean;
}

export function dayName(day: string): string {
  return new Date(day).toLocaleDateString('en', {
    month: 'short',
    day: 'numeric',
    timeZone: 'UTC',
  });
}

/** A bar for each day. The same figures are in the dashboard's table, for those who cannot point. */
export function Chart({ title, hue, points, format, showsPeak }: ChartProps): ReactNode {
  const [pointed, setPointed] = useState<Point>();
  const values = points.map(({ value }) => value);
  const peak = Math.max(0, ...values);
  const summary = showsPeak ? peak : values.reduce((sum, value) => sum + value, 0);
  const [first] = points;

  return (
    <section className={styles.chart} aria-label={title}>
      <h2>{title}</h2>
      <p>
        <strong>{format(pointed?.value ?? summary)}</strong>{' '}
        {pointed ? `on ${dayName(pointed.day)}` : showsPeak ? 'on the busiest day' : 'in all'}
      </p>
      <div aria-hidden>
        <small className={styles.scale}>{peak > 0 ? format(peak) : '\u00a0'}</small>
        <div className={styles.bars} onPointerLeave={() => setPointed(undefined)}>
          {points.map((point) => (
            <span key={point.day} onPointerEnter={() => setPointed(point)}>
              {point.value > 0 && (
                <i
                  style={{ height: `${(100 * point.value) / peak}%`, background: `var(--${hue})` }}
                />
              )}
            </span>
          ))}
        </div>
        <small className={styles.scale}>
          <span>{first && dayName(first.day)}</span> Today
        </small>
      </div>
    </section>
  );
}
