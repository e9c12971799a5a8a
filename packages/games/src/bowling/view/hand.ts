/** Placing and bowling the ball, by a swipe or by keys. */
import type { Diorama } from '@playloft/engine/3d';
import { clamp, vec, type Vec } from '@playloft/engine/rules';
import { type AtTable, disc, type Pen, type Stage, type View } from '@playloft/engine/stage';
import { heldAxis } from '../../kits/arcade/view/stick';
import { createSwipe, type Stroke } from '../../kits/swipe/view/swipe';
import { BACK_ROW, glide, thrown } from '../lane';
import type { Move, State } from '../match';
import { pointAt } from './dairy';

/** A finger that has risen this far is bowling, and no longer placing. */
const RISE = 22;
const LEAST_STROKE = 40;
const KEY_POWER = 65;
const SWING = { aim: 55, periodMs: 2600 };
const GUIDE_SHARE = 0.6;

export interface Hand extends Pick<View, 'press' | 'key' | 'steer'> {
  place(): number;
  drawGuide(pen: Pen, diorama: Diorama): void;
}

// Adding zero turns -0, which JSON cannot hold, into 0.
const within = (value: number): number => Math.round(clamp(value, -100, 100)) + 0;

export function createHand(stage: Stage<AtTable<State>, Move>): Hand {
  let place = 0;
  let keys: { bend: number; swingMs: number | undefined } | undefined;
  let lastMs = 0;

  /** A stroke that bows out to the right hooks back to the left, and sets off to the right to allow for it. */
  function moveOf({ from, to, bulge, durationMs }: Stroke): Move | undefined {
    const rise = from.y - to.y;
    if (rise < LEAST_STROKE) return undefined;
    const bow = bulge / rise;
    const bend = within(-700 * Math.sign(bow) * Math.max(0, Math.abs(bow) - 0.025));
    const power = Math.round(clamp((70 * rise) / Math.max(60, durationMs), 25, 100));
    return {
      place: within(place),
      aim: within((130 * (to.x - from.x)) / rise - 0.3 * bend),
      power,
      bend,
    };
  }

  function keyedMove(): Move | undefined {
    if (!keys) return undefined;
    const swing =
      keys.swingMs === undefined
        ? 0
        : Math.sin((2 * Math.PI * (stage.timeMs - keys.swingMs)) / SWING.periodMs + Math.PI / 2);
    return {
      place: within(place),
      aim: within(SWING.aim * swing - 0.3 * keys.bend),
      power: KEY_POWER,
      bend: within(keys.bend),
    };
  }

  const swipe = createSwipe(stage, (stroke) => {
    const move = moveOf(stroke);
    if (move && stage.state.party.canMove) stage.play(move);
  });

  return {
    place: () => place,
    press(start) {
      if (!stage.state.party.canMove) return undefined;
      keys = undefined;
      let low = start;
      let stroke: ReturnType<typeof swipe.press>;
      const move = (point: Vec): void => {
        if (!stroke && low.y - point.y > RISE) stroke = swipe.press(low);
        if (stroke) return stroke.move?.(point);
        if (Math.abs(point.x - low.x) < low.y - point.y) return;
        place = clamp(place + 0.8 * (point.x - low.x), -100, 100);
        low = point;
      };
      return {
        move,
        cancel: () => stroke?.cancel?.(),
        release(point) {
          if (!stroke) move(point);
          stroke?.release?.(point);
        },
      };
    },
    key({ action, repeat }) {
      if (!stage.state.party.canMove || !action) return false;
      keys ??= { bend: 0, swingMs: undefined };
      if (action === 'back') keys.swingMs = undefined;
      if (action !== 'confirm' || repeat) return true;
      const move = keys.swingMs === undefined ? undefined : keyedMove();
      keys.swingMs = move ? undefined : stage.timeMs;
      if (move) stage.play(move);
      return true;
    },
    steer() {
      const elapsedMs = Math.min(50, stage.timeMs - lastMs);
      lastMs = stage.timeMs;
      if (!keys || !stage.state.party.canMove) return;
      place = clamp(place + 0.11 * elapsedMs * heldAxis(stage), -100, 100);
      keys.bend = clamp(keys.bend + 0.11 * elapsedMs * heldAxis(stage, 'up', 'down'), -100, 100);
    },
    drawGuide(pen, diorama) {
      const stroke = swipe.current();
      const move = stage.state.party.canMove && (stroke ? moveOf(stroke) : keyedMove());
      swipe.draw(pen);
      if (!move) return;
      const ball = thrown(move);
      // With keys there is no feel for the hook, so the guide runs on to show it.
      while (ball.y < BACK_ROW * (stroke ? GUIDE_SHARE : 0.88) && !ball.isGuttered) {
        glide(ball, stage.state, 0.05);
        const spot = diorama.onStage(pointAt(ball, 0.05));
        if (spot)
          disc(pen, spot, 1.6 + 30 / (7 + vec.length(ball)), {
            fill: '#2f56d9',
            stroke: '#ffffff',
            width: 1.2,
          });
      }
    },
  };
}
