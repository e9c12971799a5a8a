import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Badge.module.css';

export type Hue = 'sun' | 'coral' | 'mint' | 'sky' | 'peach' | 'moonlight';

interface BadgeProps {
  icon: LucideIcon;
  hue: Hue;
  sizePx?: number;
}

/** An icon on a toy block, to mark a heading or a category. */
export function Badge({ icon: Icon, hue, sizePx = 36 }: BadgeProps): ReactNode {
  return (
    <span
      className={styles.badge}
      style={{ width: sizePx, height: sizePx, background: `var(--${hue})` }}
    >
      <Icon size={Math.round(sizePx * 0.58)} />
    </span>
  );
}
