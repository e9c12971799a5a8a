/** Who sits where, their cups and their bids. */
import { at, range, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  type Pen,
  placed,
  progress,
  type Rect,
  rect,
  rectAround,
  shadow,
  type StageSize,
  text,
  xy,
} from '@playloft/engine/stage';
import type { BoardStage } from '../../kits/board/view/board-view';
import type { PlateSpot } from '../../kits/board/view/plates';
import { drawDie, drawFace, TUMBLE_MS } from '../../kits/dice/view/die';
import { type Bid, counts, HIDDEN, type Move, type Position } from '../match';
import { drawBubble, drawCup } from './hold';

export type HoldStage = BoardStage<Position, Move>;

export interface Layout {
  table: Rect;
  controls: Rect;
}

/** By the number of players: each place round the table after her own, from -1 to 1 each way. */
const PLACES = [
  [xy(0, -1)],
  [xy(-0.75, -0.85), xy(0.75, -0.85)],
  [xy(-1, -0.1), xy(0, -1), xy(1, -0.1)],
  [xy(-1, 0.15), xy(-0.6, -1), xy(0.6, -1), xy(1, 0.15)],
  [xy(-1, 0.25), xy(-1, -0.85), xy(0, -1), xy(1, -0.85), xy(1, 0.25)],
];

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  if (!portrait)
    return {
      table: rect(width / 2 - 352, 50, 400, height - 76),
      controls: rect(width / 2 + 62, height / 2 - 60, 290, 120),
    };
  return {
    table: rect(width / 2 - 188, 44, 376, height - 180),
    controls: rect(width / 2 - 172, height - 118, 344, 110),
  };
}

export function cupSpot({ size, state }: HoldStage, side: number): Vec {
  const { table } = layoutFor(size);
  const place =
    at(PLACES, state.sides - 2)[(side + state.sides - state.party.near - 1) % state.sides] ??
    xy(0, 1);
  return vec.add(centreOf(table), xy(place.x * 120, place.y * (table.height / 2 - 46)));
}

export function plateSpot(stage: HoldStage, side: number): PlateSpot {
  const { party, sides } = stage.state;
  const spot = vec.add(cupSpot(stage, side), side === party.near ? xy(0, 38) : xy(0, -66));
  return { ...spot, scale: sides > 3 || side === party.near ? 0.7 : 0.92 };
}

export function drawBid(pen: Pen, { count, face }: Bid): void {
  text(pen, `${count} ×`, xy(-14, 0), { size: 19, weight: 700, color: '#3a1c0c' });
  box(pen, rectAround(xy(18, 0), 24), 5, '#3a1c0c');
  placed(pen, { x: 18, scale: 11 }, () => drawFace(pen, face));
}

export function drawCups(stage: HoldStage, pen: Pen, shakenMs: number): void {
  const { position, party } = stage.state;
  const { cups, bids, showdown } = position;
  const shaking = 1 - progress(stage.timeMs, shakenMs, TUMBLE_MS);
  cups.forEach((cup, side) => {
    const [spot, isNear] = [cupSpot(stage, side), side === party.near];
    const [size, face] = [isNear ? 40 : 21, bids.at(-1)?.face ?? HIDDEN];
    cup.forEach((value, die) => {
      const place = vec.add(spot, xy((size + 2) * (die - (cup.length - 1) / 2), isNear ? -10 : 8));
      if (value === HIDDEN) return;
      const color = !showdown ? undefined : counts(position, value, face) ? '#ffe14d' : '#9a8f86';
      drawDie(pen, { ...place, value, size, color, twist: die, landed: 1 - shaking });
    });
    if (cup.length === 0 || (isNear && !cup.includes(HIDDEN))) return;
    const lift = stage.tweens.value(`cup ${side}`, Number(!cup.includes(HIDDEN)), {
      durationMs: 350,
    });
    if (lift < 0.5) shadow(pen, vec.add(spot, xy(4, 16)), 32, 11);
    placed(
      pen,
      {
        x: spot.x + 7 * shaking * Math.sin(stage.timeMs / 28),
        y: spot.y + 12 - 18 * lift,
        scale: 1 - 0.25 * lift,
        opacity: 1 - 0.7 * lift,
      },
      () =>
        stage.cached(pen, `cup ${side}`, rect(-28, -54, 56, 64), (sprite) => drawCup(sprite, side)),
    );
  });
  for (const side of range(showdown ? 0 : cups.length)) {
    const bid = bids.findLast((one) => one.side === side);
    if (!bid || bid === bids.at(-1)) continue;
    placed(
      pen,
      { ...vec.add(cupSpot(stage, side), xy(0, side === party.near ? -48 : 26)), scale: 0.7 },
      () => {
        drawBubble(pen, 76, '#e0cfae');
        drawBid(pen, bid);
      },
    );
  }
}

/** The bid to beat, which flies from its maker to the middle. */
export function drawStandingBid(stage: HoldStage, pen: Pen): void {
  const { bids, showdown } = stage.state.position;
  const bid = bids.at(-1);
  if (!bid) return;
  const middle = vec.add(centreOf(layoutFor(stage.size).table), xy(0, 6));
  const spot = stage.tweens.point(`bid ${bids.length}`, middle, {
    from: cupSpot(stage, bid.side),
    durationMs: 300,
  });
  placed(pen, { ...spot, scale: 1.45 }, () => {
    drawBubble(
      pen,
      80,
      !showdown ? undefined : showdown.found >= bid.count ? '#a8f0b4' : '#ffb3a8',
    );
    drawBid(pen, bid);
  });
}
