import type { ReactNode } from 'react';
import styles from './Meter.module.css';

/** A bar that fills. Its colours are `--fill` and `--track`. */
export function Meter({
  label,
  value,
  max,
}: {
  label: string;
  value: number;
  max: number;
}): ReactNode {
  return <progress className={styles.meter} aria-label={label} value={value} max={max} />;
}
