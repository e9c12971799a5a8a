import type { ReactNode } from 'react';
import owl from './art/owl.svg';
import styles from './PictureCard.module.css';

interface PictureCardProps {
  /** Shown at 2:1. With none, the owl sits in. */
  picture: string | null;
  /** A link here makes the whole card a link. */
  title: ReactNode;
  children: ReactNode;
}

export function PictureCard({ picture, title, children }: PictureCardProps): ReactNode {
  return (
    <article className={styles.card}>
      <img
        className={picture ? styles.picture : styles.owl}
        src={picture ?? owl}
        alt=""
        loading="lazy"
      />
      <h2>{title}</h2>
      {children}
    </article>
  );
}

export function PictureCards({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.cards}>{children}</div>;
}
