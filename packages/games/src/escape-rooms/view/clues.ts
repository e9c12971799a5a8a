/** Each clue hangs in a frame of 150 by 120 round the origin. */
import { at, PI, range, sum, TAU, vec } from '@playloft/engine/rules';
import {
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
  text,
  xy,
} from '@playloft/engine/stage';
import { drawLayers, slab } from '../../kits/arcade/view/layers';
import { INK, outlined } from '../../kits/arcade/view/toon';
import { CURIO_PAINTS } from '../../kits/curios/names';
import { drawCurio } from '../../kits/curios/view/art';
import { isCode, visitOf } from '../plans';
import type { Box, Code, State } from '../state';
import { CLUE, drawMounted } from './mounts';
import {
  drawBelts,
  drawGaps,
  drawScales,
  drawSeries,
  drawSmall,
  drawThreads,
  drawVoyage,
  mixed,
} from './riddles';
import { drawSeal, drawSpots } from './seals';

const CHALK = '#fff8e8';

const CLUES: Record<Code, (pen: Pen, box: Box, state: State) => void> = {
  colours(pen, clue) {
    const order = mixed(clue, range(clue.answer.length));
    order.forEach((rank, place) => {
      const [x, height, face] = [
        27 * (place - (order.length - 1) / 2),
        30 + 14 * rank,
        at(clue.answer, rank),
      ];
      glow(pen, xy(x, 42 - height), 24, '#ffd98a', 0.7);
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
        drawSmall(
          pen,
          at(things, index),
          centreOf(at(slots, slot)).x,
          centreOf(at(slots, slot)).y,
          0.58,
        ),
    );
  },
  arrows(pen, { answer }) {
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
    disc(pen, ORIGIN, 53, outlined('#fffaf0', 2));
    for (const mark of range(12))
      text(pen, formatScore(mark + 1), vec.fromAngle(((mark - 2) * TAU) / 12, 43), {
        size: 12,
        color: INK,
      });
    hand((hour + (10 * tens + units) / 60) / 12, 22, 5);
    hand((10 * tens + units) / 60, 35, 2.6);
    disc(pen, ORIGIN, 4, outlined('#ffd04a', 1));
  },
  cipher(pen, clue) {
    const spare = range(10).filter((digit) => !clue.answer.includes(digit));
    mixed(clue, range(6)).forEach((kind, place) => {
      const { x, y } = centreOf(at(divide(inset(CLUE, 6), 2, 3, 0), place));
      drawSmall(pen, at(clue.curios, kind), x - 14, y, 0.68);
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
        drawSmall(pen, at(curios, kind), 35 * place - 56, y);
        text(pen, place < kinds.length - 1 ? '+' : '=', xy(35 * place - 38.5, y), {
          size: 13,
          color: CHALK,
        });
      });
      text(
        pen,
        formatScore(sum(kinds.map((kind) => at(answer, kind)))),
        xy(35 * kinds.length - 52, y),
        { size: 21, weight: 700, color: CHALK },
      );
    });
  },
  threads: drawThreads,
  series: drawSeries,
  gaps: drawGaps,
  voyage: drawVoyage,
  scales: drawScales,
  belts: drawBelts,
  dark(pen, { answer, isOpen }, { bag }) {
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
  drawMounted(pen, lock, () => CLUES[lock](pen, clue, state));
  placed(pen, { y: -68 }, () => drawSeal(pen, lock));
}
