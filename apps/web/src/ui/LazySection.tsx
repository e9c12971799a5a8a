import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import { NavigationType, useNavigationType } from 'react-router-dom';

/** How far below the window a marker counts as seen, so that what it loads arrives unnoticed. */
const LOOK_AHEAD_PX = 600;

/** Calls back when it is wholly in view, or has been jumped past. */
export function Marker({
  onReached,
  lookAheadPx = LOOK_AHEAD_PX,
}: {
  onReached: () => void;
  lookAheadPx?: number;
}): ReactNode {
  const marker = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some((entry) => entry.isIntersecting)) onReached();
      },
      { threshold: 1, rootMargin: `10000% 0px ${lookAheadPx}px` },
    );
    if (marker.current) observer.observe(marker.current);
    return () => observer.disconnect();
  }, [onReached, lookAheadPx]);

  return <div ref={marker} />;
}

let hasBeenReached = false;

/** Renders its children, and so loads their pictures and data, once the visitor comes near. */
export function LazySection({
  children,
  lookAheadPx,
}: {
  children: ReactNode;
  lookAheadPx?: number;
}): ReactNode {
  // Back may lead to any part of a page, which should be there for the first paint.
  const isReturn = useNavigationType() === NavigationType.Pop && hasBeenReached;
  const [isReached, setReached] = useState(isReturn);
  const reach = useCallback(() => {
    hasBeenReached = true;
    setReached(true);
  }, []);
  return isReached ? children : <Marker onReached={reach} lookAheadPx={lookAheadPx} />;
}
