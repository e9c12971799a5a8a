import { at, PI, type Vec, vec } from '@playloft/engine/rules';
import {
  type Camera,
  disc,
  drawBackdrop,
  easeIn,
  type Easing,
  line,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  rect,
  type Stage,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { cameraFitting } from '../../kits/arcade/view/framing';
import { drawLimb } from '../../kits/arcade/view/toon';
import { deskFor } from '../../kits/puzzles/view/desk';
import { coveredIn, freeIn, placeOf, SIDE, spanOf, swingOf } from '../board';
import type { Move } from '../rules';
import type { State } from '../state';
import {
  drawDoor,
  drawHole,
  drawPlate,
  drawScrew,
  drawWood,
  ENAMELS,
  PLATE_WIDTH,
} from './joinery';
import { drawWoodpecker } from './woodpecker';

export type WorksStage = Stage<State, Move>;

const WORLD = rect(-0.62, -0.62, SIDE + 0.24, SIDE + 0.24);
const FALL = { depth: 9, durationMs: 650 };
/** It overshoots and swings back, less each time. */
const pendulum: Easing = (share) => 1 - (1 - share) ** 2 * Math.cos(share * 3 * PI);

export function cameraFor(size: StageSize): Camera {
  return cameraFitting(WORLD, deskFor(size).board);
}

/** Where each plate last hung, so that it falls from there. */
export type Hangings = Map<number, { pivot: Vec; swing: number }>;

function drawPlates({ state, tweens }: WorksStage, pen: Pen, hangings: Hangings): void {
  for (const [index, plate] of state.plates.entries()) {
    const isHeld = plate.screws.length > 0;
    if (plate.screws.length === 1)
      hangings.set(index, { pivot: placeOf(at(plate.screws, 0)), swing: swingOf(plate) });
    const { pivot, swing } = hangings.get(index) ?? { pivot: ORIGIN, swing: 0 };
    const angle = tweens.value(`swing ${index}`, plate.screws.length > 1 ? 0 : swing, {
      durationMs: 1100,
      easing: pendulum,
    });
    const drop = tweens.value(`drop ${index}`, Number(!isHeld), {
      durationMs: FALL.durationMs,
      easing: easeIn,
    });
    if (drop === 1) continue;
    const fromPivot = (cell: number): Vec => vec.subtract(placeOf(cell), pivot);
    placed(pen, { x: pivot.x, y: pivot.y + FALL.depth * drop, angle: angle + 0.5 * drop }, () =>
      drawPlate(
        pen,
        plate.bends.map(fromPivot),
        plate.eyes.map(fromPivot),
        at(ENAMELS, index % ENAMELS.length),
      ),
    );
  }
}

function drawScrews(
  { state, tweens, timeMs }: WorksStage,
  pen: Pen,
  lifted: number | undefined,
): void {
  const covered = coveredIn(state);
  for (const [index, screw] of state.screws.entries()) {
    const lift = tweens.value(`lift ${index}`, Number(screw === lifted));
    const spot = tweens.point(`screw ${index}`, placeOf(screw), { durationMs: 200 });
    // A covered screw shows faintly, so that she can plan for it.
    placed(
      pen,
      {
        x: spot.x,
        y: spot.y - 0.2 * lift,
        scale: 1 + 0.3 * lift,
        opacity: covered.includes(screw) ? 0.25 : 1,
      },
      () => {
        if (lift > 0) line(pen, [ORIGIN, xy(0, 0.3 * lift)], '#7d86a8', 0.17);
        drawScrew(pen, index + 4 * lift + 2 * (spot.x + spot.y));
      },
    );
  }
  if (lifted === undefined) return;
  for (const cell of freeIn(state).holes)
    disc(pen, placeOf(cell), 0.3 + 0.03 * pulse(timeMs, 700), { stroke: '#1fae6a', width: 0.07 });
}

export function drawScene(
  stage: WorksStage,
  pen: Pen,
  lifted: number | undefined,
  hangings: Hangings,
): void {
  const { state, size, timeMs } = stage;
  const { board, host } = deskFor(size);
  drawBackdrop(stage, pen, (easel, area) => {
    drawWood(easel, area, rect(board.x - 34, area.y, board.width + 68, area.height));
    if (!size.portrait)
      drawLimb(
        easel,
        [xy(host.x - 70, host.y + 6), xy(host.x + 30, host.y + 8), xy(board.x - 30, host.y + 24)],
        '#a56c44',
        14,
      );
    drawDoor(easel, board);
  });
  placed(pen, host, () =>
    drawWoodpecker(
      pen,
      state.look,
      lifted === undefined ? 0.08 * Math.sin(timeMs / 600) : 0.5 * pulse(timeMs, 360),
    ),
  );
  cameraFor(size).look(pen, () => {
    for (const cell of state.holes) placed(pen, placeOf(cell), () => drawHole(pen));
    drawPlates(stage, pen, hangings);
    for (const plate of state.plates) {
      const screws = plate.screws.filter((screw) => screw !== lifted);
      if (screws.length === 1 && plate.screws.length === 2)
        line(pen, spanOf({ ...plate, screws }), '#251a3f50', PLATE_WIDTH);
    }
    drawScrews(stage, pen, lifted);
  });
}
