/** Draws what moves in the case, and the count of moves and stars. */
import { at, clamp, lerp, range, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  chip,
  disc,
  easeBack,
  fade,
  type Frame,
  type Grid,
  inset,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  rectAround,
  star,
} from '@playloft/engine/stage';
import { routeOn, type Tile } from '../board';
import { STARS } from '../deal';
import { t } from '../messages';
import { type State, tilesRolled } from '../rules';
import { drawDial, drawMarble, drawStar, drawTile, PALETTE, TILE_UNITS } from './art';
import type { TrayStage } from './hand';
import { worldOf } from './worlds';

const TILE_AREA = rectAround(ORIGIN, TILE_UNITS);

/** A dial that has just turned is drawn as it now lies, swinging in from a quarter turn back. */
function drawTurning(stage: TrayStage, pen: Pen, { id, openings }: Tile): void {
  const from = stage.fresh ? 0 : -Math.PI / 2;
  const angle = stage.tweens.value(`dial ${id} ${openings.join()}`, 0, { from, easing: easeBack });
  placed(pen, { angle }, () =>
    stage.cached(pen, `dial ${openings.join()}`, TILE_AREA, (sprite) => drawDial(sprite, openings)),
  );
}

export function drawTiles(stage: TrayStage, pen: Pen, grid: Grid, held: number | undefined): void {
  const { board } = stage.state;
  const route = routeOn(board);
  board.forEach((tile, cell) => {
    if (!tile) return;
    const spot = stage.tweens.point(`tile ${tile.id}`, grid.centre(cell), { durationMs: 130 });
    placed(pen, { ...spot, scale: grid.cellSize / TILE_UNITS }, () => {
      stage.cached(pen, `${tile.role} ${tile.openings.join()} ${tile.rail}`, TILE_AREA, (sprite) =>
        drawTile(sprite, tile, worldOf(stage.state).tiles),
      );
      if (tile.role === 'turntable') drawTurning(stage, pen, tile);
      if (cell === held) box(pen, inset(TILE_AREA, 2), 9, { stroke: '#ffffff', width: 3 });
      // Lights run along as much of the groove as is joined to the start.
      const shine = route.includes(cell)
        ? pulse(stage.timeMs - 130 * route.indexOf(cell), 1100)
        : 0;
      if (tile.role !== 'start')
        disc(pen, vec.scale(grooveMiddle(tile.openings), TILE_UNITS), 5, fade('#8fe3ff', shine));
      if (tile.star)
        placed(
          pen,
          {
            ...vec.scale(grooveMiddle(tile.openings), TILE_UNITS),
            scale: 0.92 + 0.1 * pulse(stage.timeMs, 1300),
          },
          () => drawStar(pen),
        );
    });
  });
}

/** A bend cuts its corner, so its middle is off the tile's. In tiles. */
function grooveMiddle(openings: readonly number[]): Vec {
  if (openings.length < 2) return ORIGIN;
  return openings.reduce<Vec>(
    (middle, way) => vec.add(middle, vec.fromAngle(((way - 1) * Math.PI) / 2, 1 / 8)),
    ORIGIN,
  );
}

export function drawBall(
  { state }: TrayStage,
  pen: Pen,
  grid: Grid,
  { previous, blend }: Frame<State>,
): void {
  const cells = routeOn(state.board);
  const route = cells.map(grid.centre);
  const travelled = tilesRolled(lerp(previous.rolled ?? 0, state.rolled ?? 0, blend));
  const centreAt = (index: number): Vec => at(route, clamp(index, 0, route.length - 1));
  const tile = Math.round(travelled);
  const share = travelled - tile + 0.5;
  const [entry, exit] = [
    vec.mix(centreAt(tile - 1), centreAt(tile), 0.5),
    vec.mix(centreAt(tile), centreAt(tile + 1), 0.5),
  ];
  const atEnd = state.board[cells[tile] ?? -1]?.openings.length === 1;
  const mouth = cells.findIndex((cell) => state.board[cell]?.role === 'tunnel');
  const showing = mouth < 0 ? 1 : clamp(2 * Math.abs(travelled - mouth - 0.5) - 1, 0, 1);
  const curved = vec.mix(
    vec.mix(entry, centreAt(tile), share),
    vec.mix(centreAt(tile), exit, share),
    share,
  );
  const spot = atEnd
    ? vec.mix(centreAt(Math.floor(travelled)), centreAt(Math.ceil(travelled)), travelled % 1)
    : curved;
  placed(pen, { ...spot, scale: (showing * grid.cellSize) / TILE_UNITS }, () =>
    drawMarble(pen, 3 * travelled),
  );
}

export function drawTallies(
  { state, size }: TrayStage,
  pen: Pen,
  { area }: Grid,
  par: number | undefined,
): void {
  const { slides } = state;
  const spot = size.portrait
    ? { x: area.x + 72, y: area.y - 46 }
    : { x: area.x - 94, y: area.y + 14 };
  const first = size.portrait
    ? { x: area.x + area.width - 88, y: spot.y }
    : { x: spot.x - 34, y: spot.y + 44 };
  chip(
    pen,
    par ? t('Moves {slides} · Par {par}', { slides, par }) : t('Moves {slides}', { slides }),
    spot,
    { size: 15 },
  );
  box(pen, rectAround({ x: first.x + 34, y: first.y }, 116, 38), 19, '#120d2ec4');
  for (const index of range(STARS)) {
    star(pen, { x: first.x + 34 * index, y: first.y + 1 }, 14, {
      fill: index < state.stars ? PALETTE.gold : fade('#04211f', 0.4),
      stroke: fade('#ffffff', 0.5),
      width: 1.5,
    });
  }
}
