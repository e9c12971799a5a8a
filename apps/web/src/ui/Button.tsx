import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import styles from './Button.module.css';

interface Look {
  tone?: 'primary' | 'plain' | 'danger' | 'text';
}

interface ButtonProps extends Look, ComponentProps<'button'> {
  /** Ignores presses like `disabled`, but keeps the keyboard's focus. */
  busy?: boolean;
}

export function Button({ tone = 'primary', busy, className, ...props }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      {...props}
      className={clsx(styles.button, styles[tone], className)}
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : props.onClick}
    />
  );
}

export function ButtonLink({ tone = 'primary', className, ...props }: Look & LinkProps): ReactNode {
  return <Link {...props} className={clsx(styles.button, styles[tone], className)} />;
}

interface IconButtonProps extends ComponentProps<'button'> {
  label: string;
}

export function IconButton({ label, className, ...props }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...props}
      className={clsx(styles.icon, className)}
    />
  );
}

export function IconLink({ label, ...props }: LinkProps & { label: string }): ReactNode {
  return <Link aria-label={label} title={label} {...props} className={styles.icon} />;
}
