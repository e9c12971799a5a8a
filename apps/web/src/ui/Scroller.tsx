import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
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
  const [hasMoreLeft, setMoreLeft] = useState(false);
  const [hasMoreRight, setMoreRight] = useState(false);

  useEffect(() => {
    const row = track.current;
    if (!row) return undefined;
    const measure = (): void => {
      setMoreLeft(row.scrollLeft > 1);
      setMoreRight(row.scrollLeft + row.clientWidth < row.scrollWidth - 1);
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
    track.current?.scrollBy({ left: direction * track.current.clientWidth });
  }

  return (
    <div className={clsx(styles.scroller, className)}>
      <div ref={track} className={styles.track}>
        {children}
      </div>
      <IconButton
        label={`Previous ${label}`}
        className={styles.left}
        disabled={!hasMoreLeft}
        onClick={() => turn(-1)}
      >
        <ChevronLeft />
      </IconButton>
      <IconButton
        label={`Next ${label}`}
        className={styles.right}
        disabled={!hasMoreRight}
        onClick={() => turn(1)}
      >
        <ChevronRight />
      </IconButton>
    </div>
  );
}
