/** Steers a hero along one line: to where a finger or the mouse is, or else by keys or a stick. */
import { clamp, type Vec } from '@playloft/engine/rules';
import type { Stage, View } from '@playloft/engine/stage';
import { heldAxis } from './stick';

export interface Rail {
  /** It runs this far to either side of nought. */
  reach: number;
  /** How far ahead of the hero a held key sends her. */
  keyLead: number;
  /** Where she is, and where she was last sent. */
  place(): { x: number; target: number };
  placeOf(point: Vec): number;
  /** Whether the game stands still, in which case only a press or a key sends her. */
  isWaiting(): boolean;
  send(x: number): void;
}

type Slider = Required<Pick<View, 'press' | 'hover' | 'steer'>>;

export function createSlider(
  stage: Pick<Stage<unknown, unknown>, 'held' | 'stick'>,
  rail: Rail,
): Slider {
  let pointed: number | undefined;
  const pointAt = (point: Vec): void => void (pointed = rail.placeOf(point));
  const within = (x: number): number => Math.round(clamp(x, -rail.reach, rail.reach));

  return {
    press(point) {
      rail.send(within(rail.placeOf(point)));
      return { move: pointAt };
    },
    hover(point) {
      if (!rail.isWaiting()) pointAt(point);
      return false;
    },
    steer() {
      const { x, target } = rail.place();
      const way = stage.stick().x || heldAxis(stage);
      const wanted = way === 0 ? pointed : x + way * rail.keyLead;
      pointed = undefined;
      if (wanted !== undefined && within(wanted) !== target) rail.send(within(wanted));
    },
  };
}
