import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './layout.module.css';

interface PageProps {
  width?: 'form' | 'text' | 'medium' | 'full';
  children: ReactNode;
}

/** A centred column of sections. */
export function Page({ width = 'full', children }: PageProps): ReactNode {
  return <div className={clsx(styles.page, styles[width])}>{children}</div>;
}

interface HeadingProps {
  title: string;
  icon?: ReactNode;
  /** A line under the title. */
  children?: ReactNode;
}

export function PageHeading({ title, icon, children }: HeadingProps): ReactNode {
  return (
    <div className={styles.pageHeading}>
      {icon}
      <div>
        <h1>{title}</h1>
        {children && <p>{children}</p>}
      </div>
    </div>
  );
}

interface SectionProps {
  title?: string;
  icon?: ReactNode;
  /** A link or a button at the end of the heading's line. */
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Section({ title, icon, action, className, children }: SectionProps): ReactNode {
  return (
    <section className={clsx(styles.section, className)} aria-label={title}>
      {title && (
        <div className={styles.sectionHeading}>
          {icon}
          <h2>{title}</h2>
          {action}
        </div>
      )}
      {children}
    </section>
  );
}

export function Card({ className, ...props }: SectionProps): ReactNode {
  return <Section {...props} className={clsx(styles.card, className)} />;
}

export function Stack({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return <div {...props} className={clsx(styles.stack, className)} />;
}

/** Side by side where there is room, and wrapped where there is not. */
export function Row({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return <div {...props} className={clsx(styles.row, className)} />;
}

/** Equal columns on a desktop, one column on a phone. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.columns}>{children}</div>;
}

export function Muted({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.muted}>{children}</p>;
}
