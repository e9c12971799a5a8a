/** The strike that the player is setting up. */
import { at, clamp, minBy, PI, type Vec, vec } from '@playloft/engine/rules';
import {
  type AtTable,
  centreOf,
  contains,
  type Drag,
  inset,
  type KeyInput,
  sounds,
  type Stage,
} from '@playloft/engine/stage';
import { FULL_POWER, toAngleSteps } from '../../kits/table/aiming';
import { BASE_REACH_MM, freePlaces, type Shot, sideOf } from '../board';
import type { Played } from '../match';
import type { State } from '../rules';
import { FULL_PULL, type Layout, layoutFor } from './layout';

/** A run also says who the rival is, and what it means to do. */
export type Shown = AtTable<Played & Partial<Pick<State, 'opponent' | 'thought'>>>;
export type CarromStage = Stage<Shown, Shot>;

export const layoutOf = ({ size, state }: CarromStage): Layout => layoutFor(size, state.party.near);

export interface Aim {
  place: number;
  /** In radians. */
  angle: number;
  /** Zero until the player begins to pull. */
  power: number;
}

/** Letting go within this distance of where the pull began calls the strike off. */
const SLACK = 12;
const KEYBOARD_POWER = 60;
const KEY_SLIDE_MM = 10;

function nearestFreePlace(state: Shown, wanted: number): number {
  return minBy(freePlaces(state.coins, sideOf(state), 2), (place) => Math.abs(place - wanted)) ?? 0;
}

export function freshAim(state: Shown): Aim {
  return {
    place: nearestFreePlace(state, 0),
    angle: at([-PI / 2, PI, PI / 2, 0], sideOf(state)),
    power: 0,
  };
}

function flick(stage: CarromStage, { place, angle, power }: Aim): void {
  stage.play({
    place,
    angle: toAngleSteps(angle),
    power: Math.round(power),
  });
}

export function press(stage: CarromStage, aim: Aim, start: Vec): Drag {
  const { slider, facing } = layoutOf(stage);
  if (contains(inset(slider, -20), start) && start.y > slider.y - 10) {
    const slide = ({ x }: Vec): void => {
      aim.place = nearestFreePlace(
        stage.state,
        ((x - centreOf(slider).x) / slider.width) * 2 * BASE_REACH_MM * facing,
      );
    };
    stage.sound(sounds.tap);
    slide(start);
    return { move: slide };
  }

  const pull = (point: Vec): void => {
    const stretch = vec.scale(vec.subtract(start, point), facing);
    const length = vec.length(stretch);
    aim.power = length < SLACK ? 0 : clamp((length / FULL_PULL) * FULL_POWER, 1, FULL_POWER);
    if (aim.power > 0) aim.angle = vec.angleOf(stretch);
  };
  return {
    move: pull,
    release(point) {
      pull(point);
      if (aim.power > 0) flick(stage, aim);
    },
    cancel: () => (aim.power = 0),
  };
}

export function key(
  stage: CarromStage,
  aim: Aim,
  { action, code, shift, repeat }: KeyInput,
): boolean {
  const { facing } = layoutOf(stage);
  const way = { KeyQ: -facing, KeyE: facing }[code];
  if (way === undefined && action === undefined) return false;
  aim.power ||= KEYBOARD_POWER;
  if (way !== undefined) {
    const onward = freePlaces(stage.state.coins, sideOf(stage.state), KEY_SLIDE_MM).filter(
      (place) => (place - aim.place) * way > 0,
    );
    aim.place = minBy(onward, (place) => place * way) ?? aim.place;
  }
  const turn = shift ? 0.002 : repeat ? 0.04 : 0.015;
  if (action === 'left' || action === 'right') aim.angle += action === 'left' ? -turn : turn;
  if (action === 'up' || action === 'down')
    aim.power = clamp(aim.power + (action === 'up' ? 5 : -5), 5, FULL_POWER);
  if (action === 'confirm' && !repeat) flick(stage, aim);
  return true;
}
