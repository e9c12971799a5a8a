/** Looks up and down the mine: dragged, flung, or sent to a place. */
import { clamp } from '@playloft/engine/rules';
import { shaftCount } from '../mine';
import { floorTop, layoutFor, SKY_HEIGHT } from './layout';
import type { MineStage } from './sight';

const HALF_LIFE_MS = 90;

export interface Scroll {
  /** The mine's y at the top of the window. */
  top(): number;
  advance(elapsedMs: number): void;
  drag(distance: number): void;
  glide(distance: number): void;
  /** Goes only as far as it must to show this stretch. */
  reveal(from: number, to: number): void;
}

export function createScroll(stage: MineStage): Scroll {
  const height = (): number => layoutFor(stage.size).window.height;
  const within = (y: number): number => {
    const lowest = floorTop(shaftCount(stage.state) + 1) + 24 - height();
    return clamp(y, -SKY_HEIGHT, Math.max(-SKY_HEIGHT, lowest));
  };
  // A deep mine opens at its working end.
  let top = within(shaftCount(stage.state) > 3 ? Infinity : -Infinity);
  let goal = top;

  return {
    top: () => top,
    advance(elapsedMs) {
      goal = within(goal);
      const isThere = stage.calm || Math.abs(top - goal) < 0.3;
      top = isThere ? goal : goal + (top - goal) * 0.5 ** (elapsedMs / HALF_LIFE_MS);
    },
    drag(distance) {
      top = within(top + distance);
      goal = top;
    },
    glide: (distance) => void (goal = within(goal + distance)),
    reveal: (from, to) => void (goal = within(Math.min(from, Math.max(goal, to - height())))),
  };
}
