/** The painted pitch and what lies round the cage, in metres. */
import { at, clamp, PI, range, vec, type Vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  type Camera,
  centreOf,
  contains,
  createCamera,
  darken,
  disc,
  divide,
  fade,
  inset,
  line,
  ORIGIN,
  type Pen,
  rect,
  rectAround,
  shadow,
  shifted,
  sphere,
  type Stage,
  type StageSize,
  star,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { mirrored } from '../../kits/arcade/view/toon';
import { GOAL_DEPTH, GOAL_HALF_WIDTH, HALF_LENGTH, HALF_WIDTH } from '../cage';
import type { Move } from '../rules';
import type { State } from '../state';

export type CageStage = Stage<State, Move>;

const YARDS = [
  { court: '#2aa58f', paint: '#ffd23f', street: '#5a5f7d', leaf: '#4cb85a' },
  { court: '#4a63c9', paint: '#ff8a5e', street: '#3f4266', leaf: '#ff9fc0' },
  { court: '#e09a4a', paint: '#22b8cf', street: '#f0d9a0', leaf: '#2fa866' },
  { court: '#2f9e48', paint: '#ffffff', street: '#2a2456', leaf: '#ffd23f' },
] as const;
const CAGE = rectAround(ORIGIN, 2 * HALF_LENGTH, 2 * HALF_WIDTH);
const GRAFFITI = ['#ff5d8f', '#ffd23f', '#3de0ff', '#b14ef0', '#ff8a1f'];
export const YARD = inset(CAGE, -6);

/** An upright screen has her attack up it. */
export function turnOf({ portrait }: StageSize): number {
  return portrait ? -PI / 2 : 0;
}

export function cameraOn(size: StageSize, spot: Vec): Camera {
  const [along, across] = size.portrait ? [size.height, size.width] : [size.width, size.height];
  const zoom = Math.max(along / 27, across / 17);
  const within = (wanted: number, half: number, seen: number): number =>
    clamp(wanted, -1 * Math.max(0, half - seen / 2 / zoom), Math.max(0, half - seen / 2 / zoom));
  const focus = xy(
    within(spot.x, HALF_LENGTH + 5.5, along),
    within(spot.y, HALF_WIDTH + (size.portrait ? 1.5 : 4), across),
  );
  return createCamera({ focus, at: centreOf(wholeOf(size)), zoom, angle: turnOf(size) });
}

function drawEnd(pen: Pen, paint: string): void {
  const chalk = { stroke: '#ffffffd0', width: 0.14 };
  const mouth = rect(HALF_LENGTH, -GOAL_HALF_WIDTH, GOAL_DEPTH, 2 * GOAL_HALF_WIDTH);
  arc(pen, xy(HALF_LENGTH, 0), 5.5, [PI / 2, (3 * PI) / 2], { ...chalk, fill: fade(paint, 0.45) });
  disc(pen, xy(HALF_LENGTH - 7, 0), 0.16, '#ffffff');
  box(pen, shifted(mouth, -0.05, 0), 0, '#151233');
  for (const mesh of divide(mouth, 4, 14, 0))
    box(pen, mesh, 0, { stroke: '#ffffff70', width: 0.04 });
  box(pen, mouth, 0.1, { stroke: '#ffffff', width: 0.18 });
}

export function drawYard(pen: Pen, cup: number): void {
  const { court, paint, street, leaf } = at(YARDS, cup);
  const chalk = { stroke: '#ffffffd0', width: 0.14 };
  box(pen, YARD, 0, street);
  for (const slab of divide(YARD, 23, 15, 0))
    box(pen, slab, 0, { stroke: darken(street, 0.15), width: 0.06 });
  sprinkle(YARD, 70, (spot, roll) => {
    if (contains(inset(CAGE, -2.6), spot)) return;
    shadow(pen, vec.add(spot, xy(0.4, 0.4)), 2, 2, 0.4);
    for (const lobe of range(6))
      sphere(
        pen,
        vec.add(spot, vec.fromAngle(lobe * 1.26 + roll, lobe < 5 ? 0.7 : 0)),
        0.6 + 0.3 * roll,
        leaf,
      );
  });
  box(pen, inset(CAGE, -0.7), 0.5, '#221c45');
  divide(inset(CAGE, -0.55), 22, 13, 0.12).forEach((board, index) =>
    box(pen, board, 0.1, at(GRAFFITI, (index * 7) % GRAFFITI.length)),
  );
  box(pen, CAGE, 0, court);
  divide(CAGE, 10, 1, 0).forEach((band, index) =>
    box(pen, band, 0, index % 2 ? '#ffffff0e' : '#00000008'),
  );
  sprinkle(CAGE, 900, (spot, roll) =>
    disc(pen, spot, 0.03 + 0.04 * roll, roll > 0.5 ? '#ffffff22' : '#00000022'),
  );
  disc(pen, ORIGIN, 3, { ...chalk, fill: fade(paint, 0.45) });
  star(pen, ORIGIN, 2.3, '#ffffff40');
  line(pen, [xy(0, -HALF_WIDTH), xy(0, HALF_WIDTH)], chalk.stroke, chalk.width);
  box(pen, inset(CAGE, 0.15), 0, { stroke: '#0a041840', width: 0.3 });
  mirrored(pen, () => drawEnd(pen, paint));
}
