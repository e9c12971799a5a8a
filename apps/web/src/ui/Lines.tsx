import type { ReactNode } from 'react';
import styles from './Lines.module.css';

export function Lines({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.lines}>{children}</ul>;
}

interface LineProps {
  picture?: ReactNode;
  title: ReactNode;
  detail?: ReactNode;
  /** A figure or a button at the line's end. */
  children?: ReactNode;
}

export function Line({ picture, title, detail, children }: LineProps): ReactNode {
  return (
    <li>
      {picture}
      <p>
        <span>{title}</span>
        {detail && <small>{detail}</small>}
      </p>
      {children}
    </li>
  );
}
