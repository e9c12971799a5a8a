/** Where things are on the stage, and what a finger or a key can do to them. */
import { at, range, type Vec, vec } from '@playloft/engine/rules';
import { type Camera, type Size, type Stage, wholeOf, xy } from '@playloft/engine/stage';
import { broadened } from '../../kits/arcade/view/breadth';
import { cameraFitting } from '../../kits/arcade/view/framing';
import { isTappable } from '../gadgets';
import { t } from '../messages';
import type { Move } from '../rules';
import { dumplingOf, FIELD, type Gadget, isAnchor, type State, tetherOf } from '../state';

export type MarketStage = Stage<State, Move>;

export interface Handle {
  id: string;
  label: string;
  place: Vec;
  move: Move;
}

const ROPE_STEPS = 12;
const TAP_LABELS: Partial<Record<Gadget['kind'], string>> = {
  bubble: t('Pop the bubble'),
  fan: t('Puff the fan'),
  hook: t('Tie to the hook'),
  pulley: t('Work the pulley'),
  trolley: t('Start the trolley'),
  wok: t('Toss the wok'),
};

/** The dumpling may swing beyond the field, so the stall is wider. */
export const CLOTH_WIDTH = FIELD.width + 100;

export function cameraFor(size: Size): Camera {
  return broadened(cameraFitting(wholeOf(FIELD), wholeOf(size)), size, CLOTH_WIDTH);
}

/** A parabola of about that length. */
export function sagging(from: Vec, to: Vec, length: number): Vec[] {
  const span = vec.distance(from, to);
  const sag = Math.sqrt((3 * span * Math.max(0, length - span)) / 8);
  return range(ROPE_STEPS + 1).map((index) => {
    const share = index / ROPE_STEPS;
    return vec.add(vec.mix(from, to, share), xy(0, 4 * sag * share * (1 - share)));
  });
}

export function ropeOf(state: State, gadget: Gadget, end: Vec = dumplingOf(state)): Vec[] {
  const tether = isAnchor(gadget) && tetherOf(state, gadget);
  return tether ? sagging(gadget, end, tether.length) : [];
}

function straddles(from: Vec, to: Vec, one: Vec, other: Vec): boolean {
  const sideOf = (point: Vec): boolean =>
    vec.cross(vec.subtract(to, from), vec.subtract(point, from)) > 0;
  return sideOf(one) !== sideOf(other);
}

/** The gadgets whose ropes a stroke crosses. A finger that slips on an anchor cuts nothing. */
export function ropesAcross(state: State, from: Vec, to: Vec): number[] {
  return range(state.gadgets.length).filter((index) => {
    const rope = ropeOf(state, at(state.gadgets, index)).slice(1);
    return rope
      .slice(1)
      .some(
        (end, link) =>
          straddles(from, to, at(rope, link), end) && straddles(at(rope, link), end, from, to),
      );
  });
}

export function handlesOf(state: State): Handle[] {
  if (state.ending) return [];
  return state.gadgets.flatMap((gadget, index) => {
    const handles: Handle[] = [];
    const label = TAP_LABELS[gadget.kind];
    const middle = ropeOf(state, gadget)[ROPE_STEPS / 2];
    if (label && isTappable(state, gadget)) {
      const place = gadget.kind === 'bubble' ? dumplingOf(state) : gadget;
      handles.push({ id: `gadget ${index}`, label, place, move: { tap: index } });
    }
    // A hook's rope takes over its name, so the keys stay on it from the tying to the cutting.
    const id = handles.length > 0 ? `rope ${index}` : `gadget ${index}`;
    if (middle)
      handles.push({
        id,
        label: t('Cut rope {number}', { number: index + 1 }),
        place: middle,
        move: { cut: index },
      });
    return handles;
  });
}
