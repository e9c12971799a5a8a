/** A sight that sways with the player's breath, for throwing and shooting at a mark. */
import { clamp, lerp, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  blend,
  disc,
  line,
  ORIGIN,
  type Pen,
  pulse,
  sounds,
  type Stage,
  type View,
  xy,
} from '@playloft/engine/stage';
import { heldAxis } from '../../arcade/view/stick';

const BREATH_MS = 2600;
/** The share of the sway that is left at the bottom of a breath. */
const CALMEST = 0.22;
const KEY_UNITS_A_MS = 0.11;

/** All in the game's own units. */
interface SightPlan {
  sway(): number;
  /** How far from the origin it may point. */
  reach: number;
  /** What lies under a point of the stage, for a sight that a mouse can simply point. */
  under?(point: Vec): Vec;
  /** How far it moves for each stage unit that a finger does. */
  gain(): number;
  canLoose(): boolean;
  loose(spot: Vec): void;
}

export interface Sight extends Pick<View, 'press' | 'hover' | 'key'> {
  /** Where it points now, sway and all. */
  spot(): Vec;
  /** Where she has put it, without the sway. */
  aim(): Vec;
  isHeld(): boolean;
  /** Puts it somewhere, at the start of a turn. */
  rest(spot: Vec): void;
  /** Call it in every frame. `zoom` is stage units to one of the game's. */
  draw(pen: Pen, centre: Vec, zoom: number, elapsedMs: number): void;
}

export function createSight(stage: Stage<unknown, never>, plan: SightPlan): Sight {
  let aim: Vec = ORIGIN;
  let isHeld = false;
  const unrest = (): number => lerp(CALMEST, 1, pulse(stage.timeMs, BREATH_MS));
  const rest = ({ x, y }: Vec): void => {
    aim = xy(clamp(x, -plan.reach, plan.reach), clamp(y, -plan.reach, plan.reach));
  };
  const nudge = (shift: Vec): void => rest(vec.add(aim, vec.scale(shift, plan.gain())));

  function spot(): Vec {
    const wander = xy(Math.sin(stage.timeMs / 190), Math.sin(stage.timeMs / 143 + 1));
    return vec.add(aim, vec.scale(wander, plan.sway() * unrest()));
  }

  function loose(): void {
    isHeld = false;
    if (plan.canLoose()) plan.loose(spot());
  }

  function hover(point: Vec): boolean {
    if (plan.under) rest(plan.under(point));
    return false;
  }

  return {
    spot,
    rest,
    hover,
    aim: () => aim,
    isHeld: () => isHeld,
    press(start) {
      if (isHeld || !plan.canLoose()) return undefined;
      let last = start;
      isHeld = true;
      if (!stage.size.touch) hover(start);
      stage.sound(sounds.pick);
      return {
        move(point) {
          nudge(vec.subtract(point, last));
          last = point;
        },
        release: loose,
        cancel: () => void (isHeld = false),
      };
    },
    key({ action, repeat }) {
      if (action === 'confirm' && !repeat) loose();
      return action !== undefined;
    },
    draw(pen, centre, zoom, elapsedMs) {
      const keys = xy(heldAxis(stage), heldAxis(stage, 'up', 'down'));
      const lean = vec.length(stage.stick()) > 0 ? stage.stick() : keys;
      nudge(vec.scale(lean, KEY_UNITS_A_MS * elapsedMs));
      const radius = 7 + 1.2 * plan.sway() * unrest() * zoom;
      const color = blend('#6dffb0', '#ffffff', clamp(3 * (unrest() - CALMEST), 0, 1));
      for (const [stroke, width] of [['#140a26b0', 5] as const, [color, 2.2] as const]) {
        disc(pen, centre, radius, { stroke, width });
        for (const quarter of range(4)) {
          const ends = [radius, radius + 8].map((out) =>
            vec.add(centre, vec.fromAngle((quarter * TAU) / 4, out)),
          );
          line(pen, ends, stroke, width);
        }
        disc(pen, centre, width * 0.7, stroke);
      }
    },
  };
}
