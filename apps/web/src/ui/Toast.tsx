import type { ReactNode } from 'react';
import styles from './Toast.module.css';

interface ToastProps {
  title: string;
  actions: ReactNode;
  children: ReactNode;
}

/** A card at the foot of the window. Unlike a dialog, it leaves the page usable. */
export function Toast({ title, actions, children }: ToastProps): ReactNode {
  return (
    <section className={styles.toast} aria-label={title} aria-live="polite">
      <h2>{title}</h2>
      <p>{children}</p>
      <div>{actions}</div>
    </section>
  );
}
