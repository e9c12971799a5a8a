/** The two seas: a large one in which she acts, and on a phone a small one below it. */
import { at, type Vec } from '@playloft/engine/rules';
import {
  easeBack,
  type Grid,
  gridIn,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rect,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import type { BoardStage } from '../../kits/board/view/board-view';
import { type Berth, LENGTHS, SIZE } from '../fleet';
import type { Move, Position, Sea } from '../match';
import { drawFire, drawFoam, drawShip, SQUARE } from './art';

export type SeaStage = BoardStage<Position, Move>;

export interface Layout {
  large: Grid;
  small: Grid;
  /** For her rival's fleet, or the buttons. */
  side: Rect;
}

export const FLIGHT_MS = 380;
export const SALVO_GAP_MS = 140;

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  if (portrait) {
    const span = Math.min(width - 24, height - 190);
    const low = rect((width - span) / 2, 76 + span, span, Math.min(170, height - span - 84));
    const small = gridIn({ ...low, width: low.height }, SIZE);
    const side = rect(low.x + low.height + 12, low.y, span - low.height - 12, low.height);
    return { large: gridIn(rect(low.x, 66, span, span), SIZE), small, side };
  }
  const span = Math.min(height - 78, width / 2 - 24);
  const left = width / 2 - span + 10;
  const smallSpan = span - 112;
  return {
    large: gridIn(rect(width / 2 - 10, 68, span, span), SIZE),
    small: gridIn(rect(left + 20, 68, smallSpan, smallSpan), SIZE),
    side: rect(left + 8, 78 + smallSpan, smallSpan + 24, 102),
  };
}

export function stampShip(stage: SeaStage, pen: Pen, ship: number, side: number): void {
  const length = at(LENGTHS, ship);
  stage.cached(pen, `ship ${length} ${side}`, rect(-22, -25, SQUARE * length + 6, 50), (sprite) =>
    drawShip(sprite, length, side),
  );
}

export function drawFleet(
  stage: SeaStage,
  pen: Pen,
  grid: Grid,
  fleet: readonly (Berth | null)[],
  side: number,
  sunk: readonly number[],
): void {
  fleet.forEach((berth, ship) => {
    if (!berth) return;
    const name = `ship ${side} ${ship}`;
    const spot = stage.tweens.point(name, grid.centre(berth.cell));
    const turn = stage.tweens.value(`${name} turn`, berth.upright ? Math.PI / 2 : 0);
    const scale = stage.tweens.value(`${name} size`, grid.cellSize / SQUARE);
    const opacity = stage.tweens.value(`${name} sunk`, sunk.includes(ship) ? 0.55 : 1, {
      from: sunk.includes(ship) ? 0 : 1,
      delayMs: FLIGHT_MS,
      durationMs: 600,
    });
    const sway = stage.calm ? 0 : 0.012 * Math.sin(stage.timeMs / 800 + ship);
    placed(pen, { ...spot, angle: turn + sway, scale, opacity }, () =>
      stampShip(stage, pen, ship, side),
    );
  });
}

export function drawShots(
  stage: SeaStage,
  pen: Pen,
  grid: Grid,
  sea: Sea,
  side: number,
  wounds: readonly number[],
): void {
  const { last } = stage.state.position;
  for (const cell of sea.shots) {
    const order = last?.side === 1 - side ? last.cells.indexOf(cell) : -1;
    const style = {
      from: 0,
      delayMs: FLIGHT_MS + SALVO_GAP_MS * Math.max(0, order),
      easing: easeBack,
    };
    const scale =
      (Math.max(0.001, stage.tweens.value(`shot ${side} ${cell}`, 1, style)) * grid.cellSize) /
      SQUARE;
    const spot: Vec = grid.centre(cell);
    if (!sea.hits.includes(cell))
      placed(pen, { ...spot, scale }, () =>
        stage.cached(pen, 'foam', rect(-16, -16, 32, 32), drawFoam),
      );
    else
      placed(pen, { ...spot, scale: scale * (wounds.includes(cell) ? 1 : 0.5) }, () =>
        drawFire(pen, stage.calm ? 0 : stage.timeMs + 90 * cell),
      );
  }
}

/** Her rival's five, faint once they have sunk. */
export function drawRoll(
  stage: SeaStage,
  pen: Pen,
  area: Rect,
  side: number,
  sunk: readonly number[],
): void {
  const scale = Math.min(area.width / 300, area.height / 150);
  const places = [ORIGIN, xy(0, 50), xy(0, 100), xy(150, 100), xy(190, 50)];
  places.forEach(({ x, y }, ship) => {
    const opacity = stage.tweens.value(`roll ${ship}`, sunk.includes(ship) ? 0.2 : 1, {
      delayMs: FLIGHT_MS,
    });
    placed(
      pen,
      { x: area.x + (x + 28) * scale, y: area.y + (y + 26) * scale, scale, opacity },
      () => stampShip(stage, pen, ship, side),
    );
  });
}
