import type { ReactNode } from 'react';
import { Thumbnail } from '../catalogue/Thumbnail';
import styles from './TitleBar.module.css';

interface TitleBarProps {
  image: string;
  title: string;
  detail: string;
  children?: ReactNode;
}

/** The line under a player: what is on the screen, and what can be done with it. */
export function TitleBar({ image, title, detail, children }: TitleBarProps): ReactNode {
  return (
    <div className={styles.bar}>
      <div className={styles.title}>
        <Thumbnail image={image} sizePx={52} />
        <div>
          <h1>{title}</h1>
          <p>{detail}</p>
        </div>
      </div>
      {children}
    </div>
  );
}
