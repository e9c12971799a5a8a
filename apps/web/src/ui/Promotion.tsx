import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './Promotion.module.css';
import { shrunkTo } from './shrink';

const FULL_SIZE_LETTERS = 48;

interface PromotionProps {
  tone: 'event' | 'daily' | 'quests';
  picture: ReactNode;
  label: string;
  title: string;
  action: string;
  onClick: () => void;
  /** A line under the title. */
  children: ReactNode;
}

/** A ticket-shaped invitation, all of which is one button. */
export function Promotion({
  tone,
  picture,
  label,
  title,
  action,
  onClick,
  children,
}: PromotionProps): ReactNode {
  return (
    <button type="button" className={clsx(styles.promotion, styles[tone])} onClick={onClick}>
      <span className={styles.picture}>{picture}</span>
      <span className={styles.words}>
        <small>{label}</small>
        <strong>
          <span style={shrunkTo(FULL_SIZE_LETTERS, title)}>{title}</span>
        </strong>
        <span>{children}</span>
      </span>
      <span className={styles.action}>{action}</span>
    </button>
  );
}

export function Promotions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.promotions}>{children}</div>;
}
