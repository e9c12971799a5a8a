/** How the miner runs and jumps. Its place is the point between its feet; speeds are for one tick. */
import { approach, vec, type Vec } from '@playloft/engine/rules';
import {
  type Cave,
  CAVE_HEIGHT,
  isSolid,
  placeAt,
  RAFT_HALF_WIDTH,
  solidityOf,
  tileAt,
} from './cave';

export const BODY = { halfWidth: 0.3, height: 0.9 };
const RUN = { speed: 0.118, grip: 0.022 };
const JUMP = { speed: 0.31, spring: 0.45, stomp: 0.26, gravity: 0.0155, cutGravity: 0.036 };
/** Under half a tile, so that no floor can be fallen through. */
const TOP_FALL_SPEED = 0.38;
/** A jump still counts this long after leaving an edge, or before landing. */
const GRACE_TICKS = 7;
const FOE_REACH = 0.55;
const SNAP = 0.12;
const ICE_GRIP = 0.005;
const BELTS: Partial<Record<string, number>> = { '<': -0.055, '>': 0.055 };
const DRAUGHT = { lift: 0.06, topSpeed: 0.22 };

export interface Controls {
  run: number;
  jump: boolean;
}

export interface Miner extends Vec {
  vx: number;
  vy: number;
  facing: number;
  airTicks: number;
  /** Ticks for which Jump has been held. Once it has been used, it counts as held for long. */
  heldTicks: number;
  /** Letting go of Jump cuts a jump short, but not a bounce. */
  isJumping: boolean;
  /** Indexes of the foes that have been landed on. */
  stomped: number[];
}

export type Happening = 'jump' | 'land' | 'spring' | 'stomp' | 'mishap';

export function minerAt({ x, y }: Vec, stomped: number[] = []): Miner {
  return { x, y, vx: 0, vy: 0, facing: 1, airTicks: 0, heldTicks: 0, isJumping: false, stomped };
}

function isInRock(cave: Cave, x: number, y: number): boolean {
  return [-BODY.halfWidth, BODY.halfWidth].some(
    (side) =>
      isSolid(tileAt(cave, x + side, y - 0.01)) || isSolid(tileAt(cave, x + side, y - BODY.height)),
  );
}

/** What the feet come down on in this tick, if anything, and how far it carries them. */
function footingOf(
  cave: Cave,
  { x, y, vy }: Miner,
  ticks: number,
): { y: number; carry: number } | undefined {
  const row = Math.ceil(y - 1e-6);
  const bears = (mark: string): boolean =>
    isSolid(mark) ||
    mark === '-' ||
    ((mark === 'x' || mark === 'y') && solidityOf(mark, ticks) > 0);
  if (
    y + vy >= row &&
    [-BODY.halfWidth, BODY.halfWidth].some((side) => bears(tileAt(cave, x + side, row)))
  )
    return { y: row, carry: BELTS[tileAt(cave, x, row)] ?? 0 };
  for (const raft of cave.rafts.filter((near) => Math.abs(near.x - x) < 4)) {
    const [before, deck] = [placeAt(raft, ticks - 1), placeAt(raft, ticks)];
    const isOver = Math.abs(deck.x - x) < RAFT_HALF_WIDTH + BODY.halfWidth;
    if (isOver && y <= before.y + SNAP && y + vy >= deck.y - SNAP)
      return { y: deck.y, carry: deck.x - before.x };
  }
  return undefined;
}

function meetHazards(cave: Cave, miner: Miner, ticks: number): Happening | undefined {
  const underfoot = tileAt(cave, miner.x, miner.y - 0.05);
  const isLow = miner.y - 0.05 - Math.floor(miner.y - 0.05) > 0.55;
  if (miner.y > CAVE_HEIGHT + 1 || (isLow && (underfoot === '^' || underfoot === '~')))
    return 'mishap';
  if (underfoot === 'S' && miner.vy >= 0) {
    Object.assign(miner, { vy: -JUMP.spring, isJumping: false, airTicks: GRACE_TICKS });
    return 'spring';
  }
  const middle = { x: miner.x, y: miner.y - BODY.height / 2 };
  const index = cave.foes.findIndex(
    (foe, which) =>
      Math.abs(foe.x - miner.x) < 3 &&
      !miner.stomped.includes(which) &&
      vec.distance(placeAt(foe, ticks), middle) < FOE_REACH + (miner.vy > 0 ? 0.1 : 0),
  );
  const foe = cave.foes[index];
  if (!foe) return undefined;
  if (!'bv'.includes(foe.mark) || miner.vy <= 0 || middle.y > placeAt(foe, ticks).y)
    return 'mishap';
  Object.assign(miner, { vy: -JUMP.stomp, isJumping: false, stomped: [...miner.stomped, index] });
  return 'stomp';
}

/** One tick, and the most notable thing in it. */
export function stepMiner(
  cave: Cave,
  miner: Miner,
  { run, jump }: Controls,
  ticks: number,
): Happening | undefined {
  let happening: Happening | undefined;
  miner.heldTicks = jump ? miner.heldTicks + 1 : 0;
  miner.facing = run || miner.facing;
  const isOnIce = miner.airTicks === 0 && tileAt(cave, miner.x, miner.y + 0.5) === 'I';
  miner.vx = approach(miner.vx, run * RUN.speed, isOnIce ? ICE_GRIP : RUN.grip);
  if (jump && miner.heldTicks <= GRACE_TICKS && miner.airTicks < GRACE_TICKS) {
    Object.assign(miner, {
      vy: -JUMP.speed,
      isJumping: true,
      airTicks: GRACE_TICKS,
      heldTicks: GRACE_TICKS,
    });
    happening = 'jump';
  }
  const isCut = miner.isJumping && !jump && miner.vy < 0;
  miner.vy = Math.min(TOP_FALL_SPEED, miner.vy + (isCut ? JUMP.cutGravity : JUMP.gravity));
  if (tileAt(cave, miner.x, miner.y - 0.05) === 'w' && miner.vy > -DRAUGHT.topSpeed) {
    Object.assign(miner, { vy: miner.vy - DRAUGHT.lift, isJumping: false });
  }
  const footing = miner.vy > 0 ? footingOf(cave, miner, ticks) : undefined;
  if (footing && miner.airTicks > 2 * GRACE_TICKS) happening = 'land';
  miner.airTicks = footing ? 0 : miner.airTicks + 1;
  if (footing) miner.y = footing.y;
  if (footing || isInRock(cave, miner.x, miner.y + miner.vy)) miner.vy = 0;
  miner.y += miner.vy;

  const x = miner.x + miner.vx + (footing?.carry ?? 0);
  if (isInRock(cave, x, miner.y)) miner.vx = 0;
  else miner.x = x;
  return meetHazards(cave, miner, ticks) ?? happening;
}

export const isOut = ({ exit }: Cave, { x, y }: Miner): boolean =>
  x > exit.x - 0.3 && y > exit.y - 1;
