/** The clues of the later visits, which take some reasoning. */
import { at, createRng, PI, range, sum, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  disc,
  divide,
  formatScore,
  inset,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rectAround,
  shape,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawLayers } from '../../kits/arcade/view/layers';
import { INK, outlined } from '../../kits/arcade/view/toon';
import type { Curio } from '../../kits/curios/names';
import { drawCurio } from '../../kits/curios/view/art';
import type { Box } from '../state';
import { CLUE } from './mounts';
import { drawFaceOf } from './seals';

/** Across a chart of three by three, from where the boat lies. None calls anywhere twice. */
const COURSES = [
  [0, 1, 4, 3, 6],
  [8, 5, 4, 7, 6],
  [4, 1, 2, 5, 8],
  [6, 7, 4, 5, 2],
  [2, 5, 4, 1, 0],
  [3, 6, 7, 4, 1],
];
/** The crank, and then the wheel of each dial. */
const WHEELS = [xy(-52, -29), xy(0, -29), xy(52, -29), xy(52, 29), xy(0, 29), xy(-52, 29)];
const WHEEL_RADIUS = 13;

export function drawSmall(pen: Pen, curio: Curio, x: number, y: number, scale = 0.55): void {
  placed(pen, { x, y, scale }, () => drawCurio(pen, curio, 1));
}

export function drawNumber(pen: Pen, number: number, spot: Vec, size: number, color = INK): void {
  text(pen, formatScore(number), spot, { size, weight: 700, color });
}

/** The same order for a box, every time. */
export function mixed<Item>({ answer }: Box, items: readonly Item[]): Item[] {
  return createRng(Number(answer.join(''))).shuffled(items);
}

export function drawThreads(pen: Pen, clue: Box): void {
  const ends = mixed(clue, range(4));
  const rowY = (row: number): number => 28 * row - 42;
  for (const kind of range(4)) {
    const [from, to] = [rowY(kind), rowY(at(ends, kind))];
    const [first, second] = [rowY(at([2, 3, 0, 1], kind)), rowY(at([1, 3, 2, 0], kind))];
    const thread = `M-48 ${from}C-32 ${from}-34 ${first}-18 ${first}S0 ${second} 16 ${second}S34 ${to} 50 ${to}`;
    // A pale edge shows which thread passes over which.
    shape(pen, thread, { stroke: '#fff3dc', width: 5 });
    shape(pen, thread, { stroke: '#b02a4a', width: 1.8 });
    drawSmall(pen, at(clue.curios, kind), -60, from);
    disc(pen, xy(61, to), 11, outlined('#ffffff', 1.2));
    drawNumber(pen, at(clue.answer, kind), xy(61, to + 1), 17);
  }
}

export function drawSeries(pen: Pen, { answer }: Box): void {
  const stride = 2 + (sum(answer) % 4);
  const rules = [
    (back: number) => stride * back,
    (back: number) => 7 * back,
    (back: number) => (back * (back + 1)) / 2,
  ];
  answer.forEach((digit, row) => {
    for (const back of range(5)) {
      const spot = xy(56 - 28 * back, 34 * (row - 1) + 3 - back);
      if (back === 0)
        box(pen, rectAround(spot, 18, 18), 4, { stroke: '#b02a4a', width: 2, dash: [4, 3] });
      else drawNumber(pen, digit + at(rules, row)(back), spot, 17);
    }
  });
}

export function drawGaps(pen: Pen, clue: Box): void {
  mixed(clue, range(9)).forEach((index, place) =>
    placed(pen, centreOf(at(divide(inset(CLUE, 8), 3, 3, 0), place)), () => {
      disc(pen, xy(0, -12), 2, outlined('#ffd04a', 0.8));
      if (clue.answer.includes(index + 1)) return;
      drawLayers(pen, [
        ['M0-10L12 4V13M12 9h4M12 13h4', '#d8dcea', 2],
        ['M-3-11L7-4V14H-13V-4z', '#ffd04a'],
      ]);
      drawNumber(pen, index + 1, xy(-3, 4), 17);
    }),
  );
}

export function drawVoyage(pen: Pen, clue: Box): void {
  const course = at(mixed(clue, COURSES), 0);
  const spare = mixed(
    clue,
    range(10).filter((digit) => !clue.answer.includes(digit)),
  );
  const spotOf = (cell: number): Vec => xy(36 * (cell % 3) - 54, 37 * Math.floor(cell / 3) - 36);
  const astray = range(9).filter((cell) => !course.includes(cell));
  for (const cell of range(9).filter((one) => one !== course[0])) {
    oval(pen, spotOf(cell), 14, 12, { fill: '#8fdc6a', stroke: '#f6e4bd', width: 3 });
    drawNumber(
      pen,
      clue.answer[course.indexOf(cell) - 1] ?? at(spare, astray.indexOf(cell)),
      spotOf(cell),
      18,
    );
  }
  drawSmall(pen, 'boat', spotOf(at(course, 0)).x, spotOf(at(course, 0)).y, 0.75);
  course.slice(1).forEach((cell, leg) => {
    const angle = vec.angleOf(vec.subtract(spotOf(cell), spotOf(at(course, leg))));
    placed(pen, { x: 58, y: 27 * leg - 40, angle, scale: 0.65 }, () =>
      drawFaceOf(pen, 'arrows', 0),
    );
  });
}

/** Each seesaw weighs two parcels that are next to each other in weight. */
export function drawScales(pen: Pen, clue: Box): void {
  mixed(clue, range(3)).forEach((lighter, row) => {
    const heavySide = at(clue.answer, row) % 2 ? 1 : -1;
    placed(pen, { x: 16 * (row % 2) - 8, y: 38 * row - 21 }, () => {
      drawLayers(pen, [['M0-9L8 0H-8z', '#6a7494']]);
      placed(pen, { y: -9, angle: 0.16 * heavySide }, () => {
        line(pen, [xy(-52, 0), xy(52, 0)], '#8a4f2f', 3);
        for (const side of [-1, 1]) {
          box(pen, rectAround(xy(40 * side, -11), 22, 19), 3, outlined('#fffaf0', 1.2));
          drawNumber(
            pen,
            at(clue.answer, lighter + Number(side === heavySide)),
            xy(40 * side, -10),
            16,
          );
        }
      });
    });
  });
}

export function drawBelts(pen: Pen, { answer }: Box): void {
  const ways = [sum(answer) % 2, ...answer];
  WHEELS.slice(1).forEach((to, belt) => {
    const from = at(WHEELS, belt);
    const aside = vec.rotate(
      vec.scale(vec.normalize(vec.subtract(to, from)), WHEEL_RADIUS),
      PI / 2,
    );
    const twist = ways[belt] === ways[belt + 1] ? 1 : -1;
    for (const side of [-1, 1])
      line(
        pen,
        [vec.add(from, vec.scale(aside, side)), vec.add(to, vec.scale(aside, side * twist))],
        INK,
        2.6,
      );
  });
  WHEELS.forEach((wheel, index) =>
    placed(pen, wheel, () => {
      disc(pen, ORIGIN, WHEEL_RADIUS, {
        fill: index === 0 ? '#fffaf0' : '#e0a83a',
        stroke: INK,
        width: 2.6,
      });
      if (index === 0)
        return placed(pen, { scale: 0.55 }, () => drawFaceOf(pen, 'belts', at(ways, 0)));
      star(pen, ORIGIN, 11, '#ffe9a8', { points: 8, waist: 0.7 });
      drawNumber(pen, index, xy(0, 1), 13);
    }),
  );
}
