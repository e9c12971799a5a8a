import { at, range, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  chip,
  clipped,
  disc,
  drawBackdrop,
  easeIn,
  fade,
  glow,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  progress,
  pulse,
  rect,
  rectAround,
  text,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import {
  CELLS,
  CHUTE,
  COLUMNS,
  dropPair,
  EMPTY,
  halvesOf,
  heightOf,
  poppingIn,
  SHELL,
  STAR,
} from '../heap';
import { t } from '../messages';
import { rivalAt } from '../rivals';
import type { State, Well } from '../state';
import { pairAt, POP_TICKS, SETTLE_TICKS } from '../well';
import { drawDragon, type Mood, OWN_LOOKS, rivalLooks } from './dragons';
import { colorOf, drawGem } from './gems';
import { drawLair, drawShaft, hueOf } from './lair';
import { type DuelStage, type Layout, layoutFor, SHOWN_ROWS } from './layout';

const CELL = 40;
const FALL_TICKS = SETTLE_TICKS * 0.6;
const WORRYING_ROWS = 9;

/** In a well's own units, from its bottom left corner. */
const spotAt = (column: number, row: number): Vec => xy((column + 0.5) * CELL, -(row + 0.5) * CELL);
const spotOf = (cell: number): Vec => spotAt(cell % COLUMNS, Math.floor(cell / COLUMNS));

function stampGem(stage: DuelStage, pen: Pen, gem: number): void {
  stage.cached(pen, `gem ${gem}`, rectAround(ORIGIN, 48), (own) => drawGem(own, gem));
}

function drawHeap(
  stage: DuelStage,
  pen: Pen,
  { heap, falls, part, popping }: Well,
  ticks: number,
): void {
  const isMoving = (cell: number): boolean => part === 'settling' && at(falls, cell) > 0;
  for (const cell of CELLS.filter(
    (one) => heap[one] !== EMPTY && at(heap, one) < STAR && !isMoving(one),
  )) {
    const kin = [cell + COLUMNS, ...((cell + 1) % COLUMNS ? [cell + 1] : [])].filter(
      (next) => heap[next] === heap[cell] && !isMoving(next),
    );
    for (const next of kin)
      line(pen, [spotOf(cell), spotOf(next)], fade(colorOf(at(heap, cell)), 0.6), 22);
  }
  heap.forEach((gem, cell) => {
    if (gem === EMPTY) return;
    const { x, y } = spotOf(cell);
    const lift = isMoving(cell)
      ? at(falls, cell) * CELL * (1 - easeIn(progress(ticks, 0, FALL_TICKS)))
      : 0;
    const squash = isMoving(cell)
      ? 0.2 * thereAndBack(progress(ticks, FALL_TICKS, SETTLE_TICKS - FALL_TICKS))
      : 0;
    const swell = popping.includes(cell) ? progress(ticks, 0, POP_TICKS) : 0;
    const scale = vec.scale(xy(1 + squash, 1 - squash), 1 + 0.25 * swell);
    placed(
      pen,
      { x, y: y - lift + squash * 18, scale, angle: 0.14 * swell * Math.sin(ticks) },
      () => {
        stampGem(stage, pen, gem);
        if (swell > 0) glow(pen, ORIGIN, 28, '#ffffff', swell);
      },
    );
  });
}

/** Shows where the pair would land, and lights what would pop. */
function drawLanding(stage: DuelStage, pen: Pen, { heap, pair }: Well): void {
  const after = [...heap];
  const cells = dropPair(after, pair).map(({ cell }) => cell);
  for (const cell of poppingIn(after, cells))
    disc(pen, spotOf(cell), 20, {
      fill: '#ffffff28',
      stroke: fade('#ffffff', 0.5 + 0.5 * pulse(stage.timeMs, 600)),
      width: 2,
    });
  for (const cell of cells)
    placed(pen, { ...spotOf(cell), scale: 0.6, opacity: 0.5 }, () =>
      stampGem(stage, pen, at(after, cell)),
    );
}

function drawPair(stage: DuelStage, pen: Pen, { pair, heap, dealt }: Well, side: number): void {
  const halves = halvesOf(pair);
  // It is shown wholly within the well, and never sunk into the heap.
  const shownRow = Math.max(
    Math.min(pair.row, SHOWN_ROWS - 2),
    ...halves.map(({ column, row }) => heightOf(heap, column) + pair.row - row),
  );
  halves.forEach(({ gem, column, row }, half) => {
    const offset = stage.tweens.point(`pair ${side} ${dealt} ${half}`, xy(column, row - pair.row), {
      durationMs: 70,
    });
    placed(pen, spotAt(offset.x, shownRow + offset.y), () => {
      if (half === 0) glow(pen, ORIGIN, 32, '#ffffff', 0.45);
      stampGem(stage, pen, gem);
    });
  });
}

function drawWell(
  stage: DuelStage,
  pen: Pen,
  { wells }: Layout,
  side: number,
  blend: number,
): void {
  const [area, well] = [at(wells, side), at(stage.state.wells, side)];
  const scale = area.width / COLUMNS / CELL;
  if (heightOf(well.heap, CHUTE) >= WORRYING_ROWS)
    box(pen, inset(area, -2), 7, { stroke: fade('#ff3557', pulse(stage.timeMs, 700)), width: 6 });
  clipped(pen, area, 5, () =>
    placed(pen, { x: area.x, y: area.y + SHOWN_ROWS * CELL * scale, scale }, () => {
      drawHeap(stage, pen, well, well.ticks + blend);
      if (well.part !== 'aiming') return;
      if (side === 0) drawLanding(stage, pen, well);
      drawPair(stage, pen, well, side);
    }),
  );
  const rocks = Math.min(well.threat, Math.floor(area.width / 16) - 2);
  for (const rock of range(rocks))
    placed(
      pen,
      {
        x: area.x + 9 + rock * 16,
        y: area.y - 17 + Math.sin(stage.timeMs / 60 + rock),
        scale: 0.48,
      },
      () => stampGem(stage, pen, SHELL + 1 + (rock % 3)),
    );
  if (well.threat > 0)
    chip(pen, String(well.threat), xy(area.x + area.width - 12, area.y - 17), {
      size: 13,
      background: '#e0304a',
    });
}

function moodOf({ wells, phase }: State, side: number): Mood {
  const { chain, part, heap, threat } = at(wells, side);
  if (phase === 'won' || phase === 'lost')
    return (phase === 'won') === (side === 0) ? 'roaring' : 'worried';
  if (chain > 0 && part !== 'aiming') return 'roaring';
  return threat > 3 || heightOf(heap, CHUTE) >= WORRYING_ROWS ? 'worried' : 'calm';
}

function drawNext(stage: DuelStage, pen: Pen): void {
  box(pen, rect(-36, -44, 72, 100), 14, { fill: '#140a2eb0', stroke: '#e8b04a', width: 2 });
  text(pen, t('Next'), xy(0, -32), { size: 13, color: '#ffe9b0' });
  for (const [ahead, x, scale] of [
    [1, -12, 0.8],
    [2, 19, 0.5],
  ] as const) {
    const { gems } = pairAt(stage.state, stage.state.wells[0].dealt + ahead);
    gems.forEach((gem, half) =>
      placed(pen, { x, y: 16 + (0.5 - half) * CELL * scale, scale }, () =>
        stampGem(stage, pen, gem),
      ),
    );
  }
}

export function drawScene(stage: DuelStage, pen: Pen, blend: number): void {
  const { state, size, timeMs } = stage;
  const layout = layoutFor(size);
  const hue = hueOf(state.level);
  drawBackdrop(stage, pen, (own, area) => {
    drawLair(own, area, hue);
    for (const well of layout.wells) drawShaft(own, well, hue);
  });
  placed(pen, layout.next, () => drawNext(stage, pen));
  layout.dragons.forEach(({ x, y, scale }, side) => {
    const mood = moodOf(state, side);
    const looks = side === 0 ? OWN_LOOKS[state.dragon] : rivalLooks(state.level);
    const swell = stage.tweens.value(`roar ${side}`, mood === 'roaring' ? 1.1 : 1);
    const breath = 0.025 * pulse(timeMs + side * 700, 1800);
    placed(pen, { x, y: y - breath * 60, scale: xy(scale * swell, scale * (swell + breath)) }, () =>
      stage.cached(pen, `dragon ${side} ${mood}`, rectAround(ORIGIN, 140), (own) =>
        drawDragon(own, looks, mood),
      ),
    );
    if (!size.portrait)
      chip(pen, side === 0 ? t('You') : rivalAt(state.level).name, xy(x, y - 100), {
        size: 14,
        maxWidth: 110,
      });
  });
  for (const side of [0, 1]) drawWell(stage, pen, layout, side, blend);
}
