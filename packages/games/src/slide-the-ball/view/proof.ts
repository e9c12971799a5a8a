import { levelOf } from '../levels';
import { provePar } from '../par';
import type { State } from '../rules';

export interface Proof {
  /** Works on it for this long at most, and gives par once it is known. */
  par(mostMs: number): number | undefined;
}

export function beginProof(state: State): Proof {
  const steps = provePar(state.dealt, levelOf(state).shuffles);
  let par: number | undefined;
  return {
    par(mostMs) {
      const untilMs = performance.now() + mostMs;
      while (par === undefined && performance.now() < untilMs) {
        const step = steps.next();
        if (step.done) par = step.value;
      }
      return par;
    },
  };
}
