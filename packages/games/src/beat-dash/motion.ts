/** How she moves. Time is in beats, so a jump covers the same ground at any tempo. */
import { clamp, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { BEAT, columnAt, HALL, propsNear, type Track } from './course';
import { levelAt } from './levels';
import type { Body } from './state';

/** A jump is 2.2 tiles high and just under a beat long, so that she can jump on every beat. */
const GRAVITY = 21.7;
export const JUMP_CLIMB = 9.8;
export const DRUM_CLIMB = 9.1;
const FLIGHT = { lift: 13, fastest: 4.6 };
export const TALL = 0.9;
const HALF_WIDTH = 0.3;
/** She scrambles on to a ledge that she misses by less than this, and jumps from a little past its edge. */
const SCRAMBLE = 0.45;
const OVERHANG = 0.55;
const SPIKE = { reach: 0.42, height: 0.62 };
/** The drum's throw hangs in the air, to last two beats without reaching the ceiling. */
const FLOATING = 0.45;

export function beatsATickOn(level: number): number {
  return levelAt(level).beatsPerMinute / 60 / TICKS_PER_SECOND;
}

export function standingAt(x: number): Body {
  return { x, height: 0, climb: 0, isGrounded: true, isFlipped: false };
}

/** The climb that takes her to a place in one arc. */
export function climbTo(body: Body, x: number, height: number): number {
  const beats = (x - body.x) / BEAT;
  return (height - body.height) / beats + (GRAVITY * beats) / 2;
}

/** Gives false if she has hit a wall, or fallen down a gap. */
export function advance(body: Body, track: Track, beats: number, isDown: boolean): boolean {
  body.x += BEAT * beats;
  const { isFlipped, isFlight } = columnAt(track, body.x);
  if (isFlipped !== body.isFlipped)
    Object.assign(body, { isFlipped, height: HALL - TALL - body.height, climb: -body.climb });

  const isThrown = propsNear(track, body.x - BEAT / 2).some(
    ({ kind, x }) => kind === 'drum' && body.x > x && body.x < x + 2 * BEAT,
  );
  const pull = isFlight ? FLIGHT.lift * (isDown ? -1 : 1) : GRAVITY * (isThrown ? FLOATING : 1);
  const climb = isFlight
    ? clamp(body.climb - pull * beats, -FLIGHT.fastest, FLIGHT.fastest)
    : body.climb - pull * beats;
  body.height += ((body.climb + climb) / 2) * beats;
  body.climb = climb;

  const under = [
    columnAt(track, body.x - (isFlight ? 0 : OVERHANG)),
    columnAt(track, body.x + HALF_WIDTH),
  ];
  const floor = Math.max(...under.map((column) => column.floor));
  const roof = Math.min(...under.map((column) => column.roof)) - TALL;
  const give = SCRAMBLE + Math.abs(body.climb) * beats;
  if (body.height < floor - give || body.height > roof + give || body.height < -2) return false;
  body.isGrounded = body.height <= floor && body.climb <= 0;
  if (body.isGrounded || body.height > roof) body.climb = 0;
  body.height = clamp(body.height, floor, roof);
  return true;
}

export function isPricked({ x, height }: Body, track: Track): boolean {
  return propsNear(track, x).some((prop) => {
    if (Math.abs(prop.x - x) > SPIKE.reach) return false;
    return prop.kind === 'spike'
      ? height < prop.height + SPIKE.height
      : prop.kind === 'hanging' && height + TALL > prop.height + 0.2;
  });
}
