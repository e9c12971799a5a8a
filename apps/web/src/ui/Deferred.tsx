import { type ReactNode, startTransition, useEffect, useState } from 'react';
import { whenIdle } from './idle';

const PATIENCE_MS = 1000;

/** For what can wait until the first screen, or a game, is up. It must push nothing aside. */
export function Deferred({ children }: { children: ReactNode }): ReactNode {
  const [isDue, setDue] = useState(false);
  useEffect(() => whenIdle(() => startTransition(() => setDue(true)), PATIENCE_MS), []);
  return isDue && children;
}
