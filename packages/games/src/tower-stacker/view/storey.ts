/** The tower is seen from a corner: x runs down to the right, and z down to the left. */
import { at, range, sum, type Vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  darken,
  lighten,
  line,
  type Pen,
  placed,
  polygon,
  rect,
  shape,
  type Stage,
  xy,
} from '@playloft/engine/stage';
import { INK } from '../../kits/arcade/view/toon';
import type { Move } from '../rules';
import type { Axis, Plan, Span, State, Style } from '../state';

export type TowerStage = Stage<State, Move>;

export const STOREY = 27;
const SLANT = xy(0.87, 0.5);
const BAY = 20;

const STYLES: Record<Style, { walls: readonly string[]; trim: string; arch: number[] }> = {
  brick: {
    walls: ['#f0604a', '#ffa23c', '#ffd04d', '#7fcf6a', '#4fb8e0', '#b07cf0', '#ff7fae'],
    trim: '#fff6e2',
    arch: [5, 5, 0, 0],
  },
  seaside: { walls: ['#8fe8dc', '#fff0c2', '#ffb8c8', '#a8d4ff'], trim: '#ffffff', arch: [6] },
  lantern: { walls: ['#d9293a', '#f05a28', '#8f1f4a'], trim: '#ffc93f', arch: [0] },
  glass: { walls: ['#2f6fd8', '#22b0d0', '#6a5ae0'], trim: '#d8f4ff', arch: [1] },
};
const TENANTS = ['#8a5636', '#f2efe8', '#ff8f3a', '#6f6a8a'];

export function project(x: number, z: number, height: number): Vec {
  return xy((x - z) * SLANT.x, (x + z) * SLANT.y - height);
}

export function outlineOf({ x, z }: Plan, height: number): Vec[] {
  return [
    project(x[0], z[0], height),
    project(x[1], z[0], height),
    project(x[1], z[1], height),
    project(x[0], z[1], height),
  ];
}

export function middleOf(plan: Plan, height: number): Vec {
  return project(sum(plan.x) / 2, sum(plan.z) / 2, height);
}

function wallOf(style: Style, storey: number): string {
  const { walls } = STYLES[style];
  const step = Math.floor(storey / 4);
  return blend(
    at(walls, step % walls.length),
    at(walls, (step + 1) % walls.length),
    (storey % 4) / 4,
  );
}

function drawWindow(pen: Pen, x: number, style: Style, home: number, isLived: boolean): void {
  const { trim, arch } = STYLES[style];
  const isHome = isLived && home % 3 !== 0;
  box(pen, rect(x - 5.5, 7, 11, 14), arch, {
    fill: isHome ? '#ffe98a' : '#3a4a8a',
    stroke: trim,
    width: 1.4,
  });
  if (!isHome || home % 2) return line(pen, [xy(x, 7), xy(x, 21)], trim, 1);
  const fur = at(TENANTS, (home / 2) % TENANTS.length);
  placed(pen, { x, y: 17 }, () => {
    shape(pen, 'M-4 3.5V-6l2.5 2.5h3L4-6V3.5z', fur);
    shape(pen, 'M-1.7-1v.5M1.7-1v.5', { stroke: INK, width: 1.3 });
  });
}

/** The wall that runs along one axis, at the near end of the other. */
function drawWall(
  pen: Pen,
  plan: Plan,
  axis: Axis,
  storey: number,
  style: Style,
  isLived: boolean,
): void {
  const [from, to] = plan[axis];
  const height = (storey + 1) * STOREY;
  const start = axis === 'x' ? project(0, plan.z[1], height) : project(plan.x[1], 0, height);
  const wall = rect(from, 0, to - from, STOREY);
  pen.save();
  pen.transform(axis === 'x' ? SLANT.x : -SLANT.x, SLANT.y, 0, 1, start.x, start.y);
  box(pen, wall, 0, wallOf(style, storey));
  box(pen, { ...wall, height: 3 }, 0, STYLES[style].trim);
  const bays = Math.floor((to - from + 4) / BAY);
  for (const bay of range(bays)) {
    const x = from + ((bay + 0.5) * (to - from)) / bays;
    if (storey === 0 && bay === 2)
      box(pen, rect(x - 6.5, 7, 13, 20), [6, 6, 0, 0], {
        fill: '#2f6f5a',
        stroke: '#fff6e2',
        width: 1.5,
      });
    else
      drawWindow(
        pen,
        x,
        style,
        7 * storey + bay * (storey % 4) + bay + Number(axis === 'x'),
        isLived,
      );
  }
  if (axis === 'z') box(pen, wall, 0, '#2a145045');
  pen.restore();
}

export function drawStorey(
  pen: Pen,
  plan: Plan,
  storey: number,
  style: Style,
  isLived: boolean,
): void {
  const height = (storey + 1) * STOREY;
  drawWall(pen, plan, 'x', storey, style, isLived);
  drawWall(pen, plan, 'z', storey, style, isLived);
  polygon(pen, outlineOf(plan, height), STYLES[style].trim);
  const within = ([from, to]: Span): Span => [
    from + Math.min(4, (to - from) / 3),
    to - Math.min(4, (to - from) / 3),
  ];
  polygon(
    pen,
    outlineOf({ x: within(plan.x), z: within(plan.z) }, height),
    lighten(wallOf(style, storey), 0.42),
  );
}

/** Without its windows, for a tower seen from afar. */
export function drawBlock(pen: Pen, plan: Plan, storey: number, style: Style): void {
  const [top, foot] = [outlineOf(plan, (storey + 1) * STOREY), outlineOf(plan, storey * STOREY)];
  const wall = wallOf(style, storey);
  for (const [corner, color] of [
    [3, wall],
    [1, darken(wall, 0.25)],
  ] as const)
    polygon(pen, [at(top, corner), at(top, 2), at(foot, 2), at(foot, corner)], color);
  polygon(pen, top, lighten(wall, 0.42));
}

export function drawStylePortrait(pen: Pen, value: string): void {
  placed(pen, { y: 26, scale: 0.68 }, () => {
    for (const storey of range(3))
      drawStorey(pen, { x: [-28, 28], z: [-28, 28] }, storey, value as Style, true);
  });
}
