/** Where every tile is on the stage, and how it gets there. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  centreOf,
  inset,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  type Stage,
  text,
  xy,
} from '@playloft/engine/stage';
import { rackLayout, rackPlate } from '../../kits/board/view/racks';
import { extended, HIDDEN, type Line, openAt, pipsIn, tileOf } from '../line';
import type { Seen } from '../match';
import type { Lay, Move } from '../round';
import { type Pose, posesOf } from './snake';
import { drawDomino, HALF, TILE } from './terrace';

export type TerraceStage = Stage<AtTable<Seen>, Move>;
/** `half` is the side of half of the tile. */
export type Placing = Pose & { half: number };

const UPRIGHT = Math.PI / 2;

function posesIn({ size }: TerraceStage, line: Line, origin: number): Pose[] {
  return posesOf(line, origin, size.portrait ? 4.5 : 8);
}

/** Fits the line to the table, with room for a tile more at each end. */
function fitted(stage: TerraceStage): (pose: Pose) => Placing {
  const { line, origin } = stage.state.position;
  const room = inset(rackLayout(stage.size, 1).table, 12);
  const poses =
    line.length > 0 ? posesIn(stage, [[0, 1], ...line, [0, 1]], origin + 1) : [{ x: 0, y: 0 }];
  const [xs, ys] = [poses.map(({ x }) => x), poses.map(({ y }) => y)];
  const [left, right, top, bottom] = [
    Math.min(...xs),
    Math.max(...xs),
    Math.min(...ys),
    Math.max(...ys),
  ];
  const half = Math.min(38, room.width / (right - left + 2), room.height / (bottom - top + 3));
  const middle = centreOf(room);
  return ({ x, y, angle }) => ({
    x: middle.x + half * (x - (left + right) / 2),
    y: middle.y + half * (y - (top + bottom) / 2),
    angle,
    half,
  });
}

/** Where a tile would land. With none named, one that is no double. */
export function landing(stage: TerraceStage, end: number, tile?: number): Placing {
  const { line, origin } = stage.state.position;
  const open = line.length > 0 ? openAt(line, end) : 0;
  const longer = extended(line, tile ?? tileOf([open, (open + 1) % 7]), end);
  const poses = posesIn(stage, longer, line.length > 0 ? origin + 1 - end : 0);
  return fitted(stage)(at(poses, end * (poses.length - 1)));
}

export function handPlacings({ size, state }: TerraceStage): (Placing & { tile: number })[] {
  const hand = at(state.position.hands, state.party.near).toSorted((one, other) => other - one);
  const rack = inset(rackLayout(size, 1).rack, 6);
  const rows = size.portrait && hand.length > 10 ? 2 : 1;
  const columns = Math.ceil(hand.length / rows);
  const half = Math.min(rack.height / rows / 2, rack.width / columns - 3, 46);
  return hand.map((tile, index) => ({
    tile,
    x: centreOf(rack).x + (half + 3) * ((index % columns) - (columns - 1) / 2),
    y: centreOf(rack).y + 2 * half * (Math.floor(index / columns) - (rows - 1) / 2),
    angle: UPRIGHT,
    half,
  }));
}

export function areaOf({ x, y, angle, half }: Placing): Rect {
  const isUpright = Math.abs(Math.sin(angle)) > 0.5;
  return rectAround(xy(x, y), isUpright ? half : 2 * half, isUpright ? 2 * half : half);
}

export function boneyardSpot({ size }: TerraceStage): Vec {
  const { x, y } = rackLayout(size, 1).table;
  return xy(x + 34, y + 28);
}

function drawPlaced(
  stage: TerraceStage,
  pen: Pen,
  tile: number,
  { x, y, angle, half }: Placing,
  dim = false,
): void {
  const scale = half / HALF;
  placed(pen, { x: x + 2 * scale, y: y + 6 * scale, angle, scale }, () =>
    box(pen, TILE, 7, '#04202860'),
  );
  placed(pen, { x, y: y + 3 * scale, angle, scale }, () => box(pen, TILE, 6, '#b89a68'));
  placed(pen, { x, y, angle, scale }, () => {
    stage.cached(pen, `domino ${tile}`, inset(TILE, -2), (sprite) => drawDomino(sprite, tile));
    if (dim) box(pen, TILE, 6, '#3a1c1060');
  });
}

function eased(
  { tweens, state }: TerraceStage,
  tile: number,
  placing: Placing,
  from: Vec,
  delayMs = 0,
): Placing {
  const name = `${state.position.rounds} ${tile}`;
  const durationMs = 280;
  return {
    ...tweens.point(name, placing, { from, durationMs, delayMs }),
    angle: tweens.value(`${name} angle`, placing.angle, { durationMs }),
    half: tweens.value(`${name} half`, placing.half, { from: 14, durationMs }),
  };
}

export function drawLine(stage: TerraceStage, pen: Pen, lastSide: number): void {
  const { line, origin } = stage.state.position;
  const fit = fitted(stage);
  const from = rackPlate(stage.size, stage.state, lastSide);
  posesIn(stage, line, origin).forEach((pose, index) => {
    const halves = at(line, index);
    const angle = pose.angle - (halves[0] < halves[1] ? Math.PI : 0);
    drawPlaced(
      stage,
      pen,
      tileOf(halves),
      eased(stage, tileOf(halves), fit({ ...pose, angle }), from),
    );
  });
}

export function drawHand(
  stage: TerraceStage,
  pen: Pen,
  lays: readonly Lay[],
  held: number | undefined,
): void {
  const { party, position } = stage.state;
  handPlacings(stage).forEach(({ tile, ...placing }, index) => {
    if (tile === HIDDEN) return drawPlaced(stage, pen, tile, placing);
    const fits = lays.some((lay) => lay.tile === tile);
    const raised = { ...placing, y: placing.y - (tile === held ? 16 : fits ? 5 : 0) };
    const delayMs = position.line.length === 0 && !party.canMove ? 50 * index : 0;
    drawPlaced(
      stage,
      pen,
      tile,
      eased(stage, tile, raised, boneyardSpot(stage), delayMs),
      party.canMove && !fits,
    );
  });
}

/** The rivals' tiles, which are turned up and enlarged when a round ends, and the boneyard. */
export function drawOthers(stage: TerraceStage, pen: Pen): void {
  const { position, party, sides } = stage.state;
  const { table } = rackLayout(stage.size, 1);
  if (position.variant !== 'block' && position.boneyard.length > 0 && !position.ending) {
    const { x, y } = boneyardSpot(stage);
    for (const layer of range(Math.min(3, position.boneyard.length)))
      drawPlaced(stage, pen, HIDDEN, {
        x,
        y: y + 2 - 3 * layer,
        angle: 0.12 * (layer - 1),
        half: 19,
      });
    text(pen, String(position.boneyard.length), xy(x + 34, y), { size: 17, weight: 700 });
  }
  position.hands.forEach((hand, side) => {
    if (side === party.near) return;
    const plate = rackPlate(stage.size, stage.state, side);
    const row = (side + sides - party.near - 1) % sides;
    const shown = position.ending && hand.length > 0;
    const half = Math.min(
      shown ? 21 : stage.size.portrait ? 9 : 6,
      (shown ? table.width - 110 : 100) / hand.length,
    );
    const below = xy(plate.x, plate.y + (stage.size.portrait ? 34 : 26));
    const middle = shown ? xy(centreOf(table).x + 30, table.y + 34 + 54 * row) : below;
    if (shown) box(pen, rect(table.x + 10, middle.y - 25, table.width - 20, 52), 12, '#04303ad0');
    hand.forEach((tile, index) => {
      const spot = xy(middle.x + (half + 1) * (index - (hand.length - 1) / 2), middle.y);
      const place = stage.tweens.point(`held ${side} ${index}`, spot, {
        from: boneyardSpot(stage),
        durationMs: 280,
      });
      drawPlaced(stage, pen, tile, { ...place, angle: UPRIGHT, half });
    });
    if (shown)
      text(pen, String(pipsIn(hand)), xy(table.x + 44, middle.y), {
        size: 24,
        weight: 700,
        color: '#ffd23f',
      });
  });
}
