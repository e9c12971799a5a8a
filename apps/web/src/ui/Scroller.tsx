import { spoken } from '@playloft/engine/words';
import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { t } from '../messages';
import { IconButton } from './Button';
import styles from './Scroller.module.css';

interface ScrollerProps {
  /** Names the items in the arrows' labels. */
  label: string;
  /** Sets `--item-width`. */
  className?: string;
  children: ReactNode;
}

/** A row that swipes, with an arrow on each side that has more to show. */
export function Scroller({ label, className, children }: ScrollerProps): ReactNode {
  const track = useRef<HTMLDivElement>(null);
  const [hasMoreBefore, setMoreBefore] = useState(false);
  const [hasMoreAfter, setMoreAfter] = useState(false);

  useEffect(() => {
    const row = track.current;
    if (!row) return undefined;
    const measure = (): void => {
      // It is negative in a row that runs from the right.
      const scrolled = Math.abs(row.scrollLeft);
      setMoreBefore(scrolled > 1);
      setMoreAfter(scrolled + row.clientWidth < row.scrollWidth - 1);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(row);
    row.addEventListener('scroll', measure, { passive: true });
    return () => {
      observer.disconnect();
      row.removeEventListener('scroll', measure);
    };
  }, []);

  function turn(direction: 1 | -1): void {
    const onward = spoken().direction === 'rtl' ? -1 : 1;
    track.current?.scrollBy({ left: onward * direction * track.current.clientWidth });
  }

  return (
    <div className={clsx(styles.scroller, className)}>
      <div ref={track} className={styles.track}>
        {children}
      </div>
      <IconButton
        label={t('Previous {label}', { label })}
        className={styles.left}
        disabled={!hasMoreBefore}
        onClick={() => turn(-1)}
      >
        <ChevronLeft />
      </IconButton>
      <IconButton
        label={t('Next {label}', { label })}
        className={styles.right}
        disabled={!hasMoreAfter}
        onClick={() => turn(1)}
      >
        <ChevronRight />
      </IconButton>
    </div>
  );
}
