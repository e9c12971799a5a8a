import { clsx } from 'clsx';
import { type ReactNode, useLayoutEffect } from 'react';
import { Deferred } from '../../ui/Deferred';
import { Loading } from '../../ui/states';
import { keepKeysForGame } from './pageKeys';

interface TheatreProps {
  /** A line above the screen, taken out of its height. */
  note?: ReactNode;
  screen: ReactNode;
  /** On a phone, a strip of buttons at the screen's edge, also taken out of its size. */
  dock?: ReactNode;
  /** Beside the screen on a desktop, and last on a phone. */
  aside: ReactNode;
  children: ReactNode;
}

function watchStage(stage: HTMLElement | null): (() => void) | undefined {
  return stage ? keepKeysForGame(stage) : undefined;
}

/** A page around a player, whose screen is always wholly above the fold. See theatre.css. */
export function Theatre({ note, screen, dock, aside, children }: TheatreProps): ReactNode {
  const hasDock = !!dock;
  // For the header. With `body:has()` instead, every change to the page would restyle all of it.
  useLayoutEffect(() => {
    const names = hasDock ? ['has-theatre', 'has-dock'] : ['has-theatre'];
    document.body.classList.add(...names);
    return () => document.body.classList.remove(...names);
  }, [hasDock]);

  return (
    <div className="theatre">
      <div ref={watchStage} className={clsx('theatre-stage', hasDock && 'theatre-docked')}>
        {note && <p className="theatre-note">{note}</p>}
        <div className="theatre-screen">{screen}</div>
        {dock && <div className="theatre-dock">{dock}</div>}
      </div>
      <Deferred>
        <div className="theatre-column">{children}</div>
      </Deferred>
      <Deferred>
        <div className="theatre-column">{aside}</div>
      </Deferred>
    </div>
  );
}

/** The shape of a game's page, while its data is on the way. */
export function TheatrePlaceholder(): ReactNode {
  return (
    <Theatre
      screen={
        <div className="theatre-waiting">
          <Loading />
        </div>
      }
      aside={null}
    >
      {null}
    </Theatre>
  );
}
