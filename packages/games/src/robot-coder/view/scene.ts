import { at, PI, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  disc,
  divide,
  drawBackdrop,
  inset,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  shape,
  type Stage,
  type StageSize,
  star,
  xy,
} from '@playloft/engine/stage';
import { cameraFitting } from '../../kits/arcade/view/framing';
import { INK, outlined } from '../../kits/arcade/view/toon';
import { boundsOf, cardsAt, slotsOf } from '../levels';
import { isAt } from '../machine';
import { beatsShown, bloomsIn, isPlaying, type Move } from '../rules';
import { CARDS, type Program, type Row, ROWS, type State } from '../state';
import { drawBud, drawCard, drawStone, drawWater, STONE } from './pond';
import { drawRobot } from './robot';

export type PondStage = Stage<State, Move>;

/** The program as it is being written, and the row that takes the next card. */
export interface Draft {
  program: Program;
  row: Row;
}

interface Layout {
  water: Rect;
  panel: Rect;
  slots: Record<Row, Rect[]>;
  palette: Rect[];
  run: Rect;
}

const PANEL = { width: 356, height: 214 };
const LINE = 50;

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  const panel = rectAround(
    portrait
      ? xy(width / 2, height - PANEL.height / 2 - 2)
      : xy(width - PANEL.width / 2 - 12, height / 2),
    PANEL.width,
    PANEL.height,
  );
  const lineAt = (index: number): Rect =>
    rect(panel.x + 4, panel.y + 8 + LINE * index, PANEL.width - 8, 44);
  const cellsAt = (index: number): Rect[] => divide(lineAt(index), CARDS.length, 1, 0);
  return {
    water: inset(portrait ? rect(0, 0, width, panel.y) : rect(0, 0, panel.x, height), 14),
    panel,
    slots: { main: cellsAt(0).slice(1), routine: cellsAt(1).slice(1) },
    palette: cellsAt(2),
    run: rectAround(centreOf(lineAt(3)), 200, 46),
  };
}

function drawPond(stage: PondStage, pen: Pen, water: Rect): void {
  const { state, tweens } = stage;
  const bounds = boundsOf(state.stones);
  const room = rectAround(
    xy(bounds.x + (bounds.width - 1) / 2, bounds.y + (bounds.height - 1) / 2),
    Math.max(4, bounds.width),
    Math.max(4, bounds.height),
  );
  const camera = cameraFitting(room, water);
  const paintAt = (place: Vec, paint: () => void): void =>
    placed(pen, { ...camera.toStage(place), scale: camera.zoom / STONE }, paint);
  const blooms = bloomsIn(state);
  for (const stone of state.stones.toSorted((one, other) => one.y - other.y))
    paintAt(stone, () => drawStone(pen));
  for (const [index, bud] of state.buds.entries()) {
    paintAt(bud, () =>
      drawBud(
        pen,
        tweens.value(`bloom ${index}`, Number(blooms.includes(bud)), { durationMs: 400 }),
      ),
    );
  }
  const robot = beatsShown(state).at(-1)?.robot ?? state.start;
  const sunk = tweens.value('sunk', Number(!state.stones.some((stone) => isAt(stone, robot))), {
    durationMs: 400,
  });
  paintAt(tweens.point('robot', robot, { durationMs: 220 }), () => {
    if (sunk > 0) disc(pen, ORIGIN, 40 * sunk, { stroke: '#ffffff', width: 4 });
    placed(pen, { scale: 1 - 0.4 * sunk, opacity: 1 - 0.5 * sunk }, () =>
      drawRobot(
        pen,
        state.look,
        (tweens.value('facing', robot.facing, { durationMs: 220 }) * PI) / 2,
      ),
    );
  });
}

function drawRow(
  { state }: PondStage,
  pen: Pen,
  draft: Draft,
  row: Row,
  areas: readonly Rect[],
): void {
  const beat = isPlaying(state) ? beatsShown(state).at(-1) : undefined;
  const slots = areas.slice(0, slotsOf(state, row));
  placed(
    pen,
    { ...vec.add(centreOf(at(areas, 0)), xy(-43, 0)), opacity: slots.length > 0 ? 1 : 0.15 },
    () => {
      if (row === 'main') shape(pen, 'M-8-11L11 0L-8 11z', outlined('#2fb56a', 2));
      else star(pen, ORIGIN, 14, outlined('#f0783c', 2));
    },
  );
  for (const [slot, area] of slots.entries()) {
    const card = draft.program[row][slot];
    const isNext = row === draft.row && slot === draft.program[row].length && !beat;
    box(pen, inset(area, 3), 9, {
      fill: '#5a3a2028',
      stroke: isNext ? '#1f8a55' : '#5a3a2060',
      width: isNext ? 3 : 1.5,
      dash: isNext ? [] : [4, 4],
    });
    if (card) placed(pen, centreOf(area), () => drawCard(pen, card));
    if (beat?.row === row && beat.slot === slot) box(pen, area, 11, { stroke: INK, width: 3.5 });
  }
}

export function drawScene(stage: PondStage, pen: Pen, draft: Draft): void {
  const { water, panel, slots, palette } = layoutFor(stage.size);
  drawBackdrop(stage, pen, (easel, area) => {
    drawWater(easel, area);
    box(easel, panel, 16, outlined('#fbefd0', 2.5));
    box(easel, rect(panel.x + 1.5, panel.y + 105, panel.width - 3, 50), 0, '#e5c898');
  });
  drawPond(stage, pen, water);
  for (const row of ROWS) drawRow(stage, pen, draft, row, slots[row]);
  for (const [index, card] of cardsAt(stage.state.level).entries())
    placed(pen, centreOf(at(palette, index)), () => drawCard(pen, card));
}
