/** The peg board: a lane for each player, which winds to and fro from the top left. */
import { at, lerp, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  fade,
  inset,
  line,
  type Pen,
  placed,
  type Rect,
  shape,
  shifted,
  sphere,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { SKUNK_MARGIN } from '../scoring';
import { SEATS } from '../state';
import type { CribStage } from './sheets';

export const PEG_COLORS = ['#e5383b', '#1f7ae0'];

const MARGIN = 24;
const GROUP = 5;
/** Between groups, in holes. */
const GROUP_GAP = 0.6;

export interface Board {
  area: Rect;
  target: number;
  streets: number;
}

/** Hole 0 is the start. Lane 0 is the near player's. */
function holeAt({ area, target, streets }: Board, hole: number, lane: number): Vec {
  const length = (target - 1) / streets;
  const street = Math.min(streets - 1, Math.max(0, Math.floor((hole - 1) / length)));
  const along = hole - 1 - street * length;
  const span = length - 1 + (length / GROUP - 1) * GROUP_GAP;
  const share = (along + Math.floor(along / GROUP) * GROUP_GAP) / span;
  const x = area.x + MARGIN + (area.width - 2 * MARGIN) * (street % 2 ? 1 - share : share);
  const y = area.y + 4 + ((street + 0.5) * (area.height - 8)) / streets;
  return xy(x, hole === target ? y : y + (lane ? -4 : 4));
}

export function paintBoard(pen: Pen, board: Board): void {
  const { area, target } = board;
  box(pen, shifted(area, 2, 5), 14, fade('#0a0618', 0.35));
  box(pen, shifted(area, 0, 3), 14, '#8a5a2b');
  box(pen, area, 14, {
    fill: downward(pen, area, ['#f7dfae', '#e6bd7c']),
    stroke: '#6b4226',
    width: 1.2,
  });
  box(pen, inset(area, 2.5), 12, { stroke: fade('#ffffff', 0.45), width: 1 });
  for (const lane of SEATS) {
    const holes = range(target).map((hole) => holeAt(board, hole, lane));
    line(pen, holes, fade(at(PEG_COLORS, lane), 0.3), 7);
    for (const hole of holes) disc(pen, hole, 1.7, '#4a2a14');
  }
  const skunk = holeAt(board, target - SKUNK_MARGIN, 0.5);
  text(pen, 'S', xy(skunk.x, skunk.y + 4), {
    size: 9,
    weight: 700,
    color: '#4a2a14',
    outline: '#f7dfae',
  });
  star(pen, holeAt(board, target, 0), 8, { fill: '#ffd23f', stroke: '#8a5a12', width: 1 });
}

export function drawPeg(pen: Pen, color: string): void {
  shape(pen, 'M0 0L7 3', { stroke: fade('#0a0618', 0.35), width: 3 });
  shape(pen, 'M-1.6 0L-2.8-9H2.8L1.6 0z', { fill: color, stroke: darken(color, 0.6), width: 0.8 });
  sphere(pen, xy(0, -11), 4.2, color);
}

/** The front peg hops from hole to hole. */
export function drawPegs(stage: CribStage, pen: Pen, board: Board): void {
  const { scores, backPegs, party } = stage.state;
  for (const lane of [1, 0]) {
    const seat = (party.near + lane) % 2;
    const color = at(PEG_COLORS, lane);
    const reached = stage.tweens.value(`peg ${seat}`, at(scores, seat), { durationMs: 650 });
    const share = reached % 1;
    const from = holeAt(board, Math.floor(reached), lane);
    const to = holeAt(board, Math.ceil(reached), lane);
    const spot = xy(
      lerp(from.x, to.x, share),
      lerp(from.y, to.y, share) - 5 * Math.sin(share * Math.PI),
    );
    placed(pen, { ...holeAt(board, at(backPegs, seat), lane), scale: 0.72 }, () =>
      drawPeg(pen, color),
    );
    placed(pen, spot, () => drawPeg(pen, color));
  }
}
