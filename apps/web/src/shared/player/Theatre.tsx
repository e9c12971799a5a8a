import { type ReactNode, useLayoutEffect } from 'react';
import { Deferred } from '../../ui/Deferred';

interface TheatreProps {
  /** A line above the screen, taken out of its height. */
  note?: ReactNode;
  screen: ReactNode;
  /** Beside the screen on a desktop, and last on a phone. */
  aside: ReactNode;
  children: ReactNode;
}

/** A page around a player, whose screen is always wholly above the fold. See theatre.css. */
export function Theatre({ note, screen, aside, children }: TheatreProps): ReactNode {
  // For the header. With `body:has()` instead, every change to the page would restyle all of it.
  useLayoutEffect(() => {
    document.body.classList.add('has-theatre');
    return () => document.body.classList.remove('has-theatre');
  }, []);

  return (
    <div className="theatre">
      <div>
        <div className="theatre-stage">
          {note && <p className="theatre-note">{note}</p>}
          <div className="theatre-screen">{screen}</div>
        </div>
        <Deferred>
          <div className="theatre-column">{children}</div>
        </Deferred>
      </div>
      <Deferred>
        <div className="theatre-column">{aside}</div>
      </Deferred>
    </div>
  );
}
