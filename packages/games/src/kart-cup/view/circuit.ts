/** The road and the short cut, with their kerbs, fences and markings. */
import { createMesher, type Diorama, type Mesher, type Point } from '@playloft/engine/3d';
import { at, range } from '@playloft/engine/rules';
import { darken, lighten } from '@playloft/engine/stage';
import { flat } from '../../kits/outdoors/view/points';
import { CUT_FENCE, RAMP } from '../course';
import { placeOf } from '../../kits/racing/road';
import { FENCE, KERB } from '../widths';
import { type Ground } from './ground';
import type { Theme } from './theme';

type Surface = Ground['on'];

/** Stretches of road are separate meshes, so that those out of sight are skipped. */
const STRETCHES = 6;
/** The verge lies lowest, so the short cut shows on it and is hidden under the road. */
const LIFT = { verge: -0.16, cut: -0.08, paint: 0.05, skirt: -3 };
const BOOST = { dark: '#ff6a00', light: '#fff04a' };

/** A quad between two distances along, and two edges given as side and lift. */
function strip(
  on: Surface,
  from: number,
  to: number,
  [left, right]: readonly (readonly [number, number])[],
): Point[] {
  if (!left || !right) return [];
  return [on(from, ...left), on(from, ...right), on(to, ...right), on(to, ...left)];
}

function addFence(
  mesher: Mesher,
  on: Surface,
  [from, to]: [number, number],
  side: number,
  { fence }: Theme,
  isOdd: boolean,
): void {
  const color = at(fence.colors, Number(isOdd));
  const panel = (start: number, end: number, low: number, high: number, tint = color): void => {
    const face = strip(on, start, end, [
      [side, low],
      [side, high],
    ]);
    mesher.face(face, tint, fence.glow);
    mesher.face([...face].reverse(), tint, fence.glow);
  };
  if (fence.form === 'wall') {
    panel(from, to, -0.3, 0.95);
    mesher.face(
      strip(on, from, to, [
        [side - 0.3, 0.95],
        [side + 0.3, 0.95],
      ]),
      lighten(color, 0.2),
      fence.glow,
    );
    return;
  }
  panel(from, from + 0.4, -0.3, 1.35, fence.colors[0]);
  panel(from + 0.4, to, 0.62, 1.05);
}

function addRoad(mesher: Mesher, ground: Ground, theme: Theme, mark: number): void {
  const { road } = ground.course;
  const [from, to] = [mark * road.step, (mark + 1) * road.step];
  const isOdd = mark % 2 === 1;
  const isBand = mark % 6 < 3;
  const tarmac = isBand ? theme.road : lighten(theme.road, 0.05);
  const paint = lighten(theme.road, 0.8);
  const bands = [
    [0.16, 0, mark % 4 < 2 ? paint : tarmac],
    [KERB - 0.6, 0, tarmac],
    [KERB - 0.3, 0, paint],
    [KERB + 1, LIFT.verge, at(theme.kerbs, Number(isOdd))],
    [FENCE + 0.6, LIFT.verge, isBand ? theme.verge : darken(theme.verge, 0.06)],
    [FENCE + 5, LIFT.skirt, theme.land.colors[0]],
  ] as const;

  for (const sign of [-1, 1]) {
    bands.forEach(([side, lift, color], band) => {
      const [innerSide, innerLift] = bands[band - 1] ?? [0, 0];
      const edges = [
        [sign * innerSide, innerLift],
        [sign * side, lift],
      ] as const;
      const face = strip(ground.on, from, to, edges);
      mesher.face(sign > 0 ? face : face.reverse(), color, band === 3 ? 0.35 : 0);
    });
    const isOpening = ground.gapToCut(flat(ground.on((from + to) / 2, sign * FENCE))) < CUT_FENCE;
    if (!isOpening) addFence(mesher, ground.on, [from, to], sign * FENCE, theme, isOdd);
  }
}

function addCut(mesher: Mesher, ground: Ground, theme: Theme): void {
  const { road, cut } = ground.course;
  const count = Math.round(cut.length / 3);
  const rut = darken(theme.dirt, 0.14);
  const edges = [
    [-8, LIFT.skirt],
    ...[-CUT_FENCE, -1.6, -0.8, 0.8, 1.6, CUT_FENCE].map((side) => [side, LIFT.cut] as const),
    [8, LIFT.skirt],
  ] as const;
  for (const piece of range(count)) {
    const [from, to] = [(piece * cut.length) / count, ((piece + 1) * cut.length) / count];
    const dirt = piece % 4 < 2 ? theme.dirt : lighten(theme.dirt, 0.06);
    const colors = [theme.land.colors[0], dirt, rut, dirt, rut, dirt, theme.land.colors[0]];
    colors.forEach((color, band) =>
      mesher.face(strip(ground.onCut, from, to, edges.slice(band)), color),
    );
    for (const side of [-CUT_FENCE, CUT_FENCE]) {
      const post = flat(ground.onCut((from + to) / 2, side));
      const isOnRoad =
        Math.abs(placeOf(road, post, piece < count / 2 ? cut.from : cut.to).side) < FENCE;
      if (!isOnRoad) addFence(mesher, ground.onCut, [from, to], side, theme, piece % 2 === 1);
    }
  }
}

/** An arrowhead that points along the road. */
function addChevron(
  mesher: Mesher,
  on: Surface,
  along: number,
  side: number,
  lift: (along: number) => number,
): void {
  for (const sign of [-1, 1]) {
    const corners = [
      [0.9, 0],
      [0, 2 * sign],
      [0.9, 2 * sign],
      [1.8, 0],
    ] as const;
    const face = corners.map(([ahead, across]) =>
      on(along + ahead, side + across, lift(along + ahead)),
    );
    mesher.face(sign > 0 ? face : face.reverse(), BOOST.light, 1);
  }
}

function addMarkings(mesher: Mesher, { on, course }: Ground): void {
  const patch = (from: number, to: number, left: number, right: number): Point[] =>
    strip(on, from, to, [
      [left, LIFT.paint],
      [right, LIFT.paint],
    ]);
  for (const row of range(3)) {
    for (const column of range(2 * KERB)) {
      const color = (row + column) % 2 === 0 ? '#ffffff' : '#1d1b2e';
      mesher.face(patch(row - 1.5, row - 0.5, column - KERB, column + 1 - KERB), color);
    }
  }
  for (const { along, side } of course.features.filter(({ kind }) => kind === 'pad')) {
    for (const ahead of [-3, -1, 1]) {
      mesher.face(patch(along + ahead, along + ahead + 2, side - 2.4, side + 2.4), BOOST.dark, 0.9);
      addChevron(mesher, on, along + ahead + 0.1, side, () => 2 * LIFT.paint);
    }
  }
  for (const lip of course.ramps) {
    const foot = lip - RAMP.length;
    const lift = (along: number): number => (RAMP.height * (along - foot)) / RAMP.length;
    for (const lane of range(5)) {
      const [left, right] = [((lane - 2.5) * 2 * FENCE) / 5, ((lane - 1.5) * 2 * FENCE) / 5];
      const top = [on(lip, right, RAMP.height), on(lip, left, RAMP.height)];
      mesher.face([on(foot, left), on(foot, right), ...top], lane % 2 ? '#1f7bf0' : '#35a6ff', 0.6);
      mesher.face([on(lip, right, -0.3), on(lip, left, -0.3), ...top.reverse()], '#1a3f8f');
      for (const ahead of [1, 4]) {
        addChevron(
          mesher,
          on,
          foot + ahead,
          (left + right) / 2,
          (along) => lift(along) + 2 * LIFT.paint,
        );
      }
    }
  }
}

export function addCircuit(diorama: Diorama, ground: Ground, theme: Theme): void {
  const { marks } = ground.course.road;
  const stretches = range(STRETCHES).map(createMesher);
  for (const mark of marks.keys()) {
    addRoad(at(stretches, Math.floor((mark * STRETCHES) / marks.length)), ground, theme, mark);
  }
  const extras = createMesher();
  addCut(extras, ground, theme);
  addMarkings(extras, ground);
  for (const mesher of [...stretches, extras]) diorama.add(mesher.geometry(), { finish: 'grainy' });
}
