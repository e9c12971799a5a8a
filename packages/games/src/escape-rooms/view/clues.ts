/** Each clue hangs in a frame of 150 by 120 round the origin. */
import { at, createRng, PI, range, sum, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  disc,
  divide,
  formatScore,
  glow,
  inset,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rectAround,
  shape,
  shifted,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawLayers, slab } from '../../kits/arcade/view/layers';
import { INK, outlined } from '../../kits/arcade/view/toon';
import { type Curio, CURIO_PAINTS } from '../../kits/curios/names';
import { drawCurio } from '../../kits/curios/view/art';
import { isCode, visitOf } from '../plans';
import { type Box, type Code, CODES, type State } from '../state';

export const CLUE = rectAround(ORIGIN, 150, 120);

/** Colours carry a number of spots too, so that none need be told by hue alone. */
export function drawFaceOf(pen: Pen, code: Code, face: number): void {
  if (code === 'arrows')
    return placed(pen, { angle: (face * PI) / 2 }, () =>
      shape(pen, 'M-15-5H1V-13L16 0L1 13V5H-15z', outlined('#3f97f0', 1.5)),
    );
  if (code !== 'colours')
    return text(pen, formatScore(face), xy(0, 1), { size: 32, weight: 700, color: INK });
  disc(pen, ORIGIN, 16, outlined(at(CURIO_PAINTS, face), 1.5));
  drawSpots(pen, face, 8);
}

function drawSpots(pen: Pen, face: number, radius: number): void {
  for (const spot of range(face + 1))
    disc(
      pen,
      vec.fromAngle((spot * TAU) / (face + 1), face === 0 ? 0 : radius),
      radius / 3.4,
      '#ffffff',
    );
}

export function drawSeal(pen: Pen, code: Code): void {
  const index = CODES.indexOf(code);
  disc(pen, ORIGIN, 11, outlined('#b02a4a', 1.4));
  star(pen, ORIGIN, 8, '#ffe9a8', {
    points: 3 + Math.floor(index / 2),
    waist: index % 2 ? 0.85 : 0.4,
  });
}

function small(pen: Pen, curio: Curio, x: number, y: number, scale = 0.55): void {
  placed(pen, { x, y, scale }, () => drawCurio(pen, curio, 1));
}

/** The same order for a box, every time. */
function mixed<Item>({ answer }: Box, items: readonly Item[]): Item[] {
  return createRng(Number(answer.join(''))).shuffled(items);
}

const CLUES: Record<Code, (pen: Pen, box: Box, state: State) => void> = {
  colours(pen, clue) {
    const order = mixed(clue, range(clue.answer.length));
    order.forEach((rank, place) => {
      const [x, height, face] = [
        27 * (place - (order.length - 1) / 2),
        30 + 14 * rank,
        at(clue.answer, rank),
      ];
      drawLayers(pen, [
        [slab(x - 11, 50 - height, 22, height), at(CURIO_PAINTS, face)],
        [`M${x} ${34 - height}q7 10 0 14q-7-4 0-14`, '#ffb02e'],
      ]);
      placed(pen, { x, y: 37 }, () => drawSpots(pen, face, 6));
    });
  },
  count(pen, clue) {
    const things = clue.curios.flatMap((curio, kind) =>
      range(clue.answer[kind] ?? 1).map(() => curio),
    );
    const slots = divide(inset(CLUE, 6), 5, 4, 0);
    mixed(clue, range(slots.length)).forEach(
      (slot, index) =>
        things[index] &&
        small(
          pen,
          at(things, index),
          centreOf(at(slots, slot)).x,
          centreOf(at(slots, slot)).y,
          0.58,
        ),
    );
  },
  arrows(pen, { answer }) {
    box(pen, inset(CLUE, 4), 4, '#bfeaf7');
    answer.forEach((face, place) =>
      placed(
        pen,
        {
          x: 28 * (place - (answer.length - 1) / 2),
          y: place % 2 ? 20 : -18,
          angle: (face * PI) / 2,
          scale: xy(-0.75, 0.75),
        },
        () => placed(pen, { y: -8 }, () => drawCurio(pen, 'fish', place)),
      ),
    );
  },
  clock(pen, { answer: [hour = 0, tens = 0, units = 0] }) {
    const hand = (turn: number, length: number, width: number): void =>
      line(pen, [ORIGIN, vec.fromAngle(turn * TAU - PI / 2, length)], INK, width);
    disc(pen, ORIGIN, 53, outlined('#ffffff', 3));
    for (const mark of range(12))
      text(pen, formatScore(mark + 1), vec.fromAngle(((mark - 2) * TAU) / 12, 43), {
        size: 12,
        color: INK,
      });
    hand((hour + (10 * tens + units) / 60) / 12, 22, 5);
    hand((10 * tens + units) / 60, 35, 2.6);
  },
  cipher(pen, clue) {
    const spare = range(10).filter((digit) => !clue.answer.includes(digit));
    mixed(clue, range(6)).forEach((kind, place) => {
      const { x, y } = centreOf(at(divide(inset(CLUE, 6), 2, 3, 0), place));
      small(pen, at(clue.curios, kind), x - 14, y, 0.68);
      text(pen, formatScore(clue.answer[kind] ?? at(spare, kind - 3)), xy(x + 18, y), {
        size: 22,
        weight: 700,
        color: INK,
      });
    });
  },
  sums(pen, { answer, curios }, { level }) {
    const rows =
      visitOf(level) > 0
        ? [
            [0, 1, 1],
            [0, 1],
            [0, 1, 2],
          ]
        : [
            [0, 0],
            [0, 1],
            [1, 2],
          ];
    rows.forEach((kinds, row) => {
      const y = 36 * (row - 1);
      kinds.forEach((kind, place) => {
        small(pen, at(curios, kind), 35 * place - 56, y);
        text(pen, place < kinds.length - 1 ? '+' : '=', xy(35 * place - 38.5, y), {
          size: 13,
          color: INK,
        });
      });
      text(
        pen,
        formatScore(sum(kinds.map((kind) => at(answer, kind)))),
        xy(35 * kinds.length - 52, y),
        { size: 21, weight: 700, color: INK },
      );
    });
  },
  threads(pen, clue) {
    const ends = mixed(clue, range(4));
    const rowY = (row: number): number => 28 * row - 42;
    for (const kind of range(4)) {
      const [from, to] = [rowY(kind), rowY(at(ends, kind))];
      const [first, second] = [rowY(at([2, 3, 0, 1], kind)), rowY(at([1, 3, 2, 0], kind))];
      const thread = `M-48 ${from}C-32 ${from}-34 ${first}-18 ${first}S0 ${second} 16 ${second}S34 ${to} 50 ${to}`;
      // A pale edge shows which thread passes over which.
      shape(pen, thread, { stroke: '#fff3dc', width: 5 });
      shape(pen, thread, { stroke: '#b02a4a', width: 1.8 });
      small(pen, at(clue.curios, kind), -58, from);
      text(pen, formatScore(at(clue.answer, kind)), xy(61, to), {
        size: 20,
        weight: 700,
        color: INK,
      });
    }
  },
  series(pen, { answer }) {
    const stride = 2 + (sum(answer) % 4);
    const rules = [
      (back: number) => stride * back,
      (back: number) => 7 * back,
      (back: number) => (back * (back + 1)) / 2,
    ];
    answer.forEach((digit, row) => {
      for (const back of range(5)) {
        const spot = xy(56 - 28 * back, 34 * (row - 1));
        if (back === 0)
          box(pen, rectAround(spot, 22, 26), 4, { stroke: '#b02a4a', width: 2, dash: [4, 3] });
        else
          text(pen, formatScore(digit + at(rules, row)(back)), spot, {
            size: 17,
            weight: 700,
            color: INK,
          });
      }
    });
  },
  gaps(pen, clue) {
    mixed(clue, range(9)).forEach((index, place) => {
      const hook = centreOf(at(divide(inset(CLUE, 8), 3, 3, 0), place));
      disc(pen, xy(hook.x, hook.y - 14), 2.4, '#8a5528');
      if (clue.answer.includes(index + 1)) return;
      box(pen, rectAround(xy(hook.x, hook.y + 2), 24, 26), 8, outlined('#ffd04a', 1.2));
      text(pen, formatScore(index + 1), xy(hook.x, hook.y + 3), {
        size: 19,
        weight: 700,
        color: INK,
      });
    });
  },
  dark(pen, { answer, isOpen }, { bag }) {
    box(pen, inset(CLUE, 4), 4, '#0f0b24');
    if (!bag.includes('torch') && !isOpen)
      return [-7, 7].forEach((x) => oval(pen, xy(x, 8), 3, 4, '#ffe680'));
    glow(pen, ORIGIN, 70, '#fff3a8', 0.7);
    // They were written on the other side of the glass.
    placed(pen, { scale: xy(-1, 1) }, () =>
      text(pen, answer.join(' '), ORIGIN, { size: 34, weight: 700 }),
    );
  },
};

export function drawClue(pen: Pen, clue: Box, state: State): void {
  if (!isCode(clue.lock)) return;
  const { lock } = clue;
  box(pen, shifted(CLUE, 4, 6), 8, '#0a041840');
  box(pen, CLUE, 6, { fill: '#fff3dc', stroke: '#d9a53a', width: 7 });
  CLUES[lock](pen, clue, state);
  placed(pen, { y: -62 }, () => drawSeal(pen, lock));
}
