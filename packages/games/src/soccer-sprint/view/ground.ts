/** A venue in perspective: the horizon, the pitch and the scenery that rushes by. */
import { clamp, type Vec } from '@playloft/engine/rules';
import {
  blend,
  darken,
  fade,
  inset,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  type Size,
  wholeOf,
} from '@playloft/engine/stage';
import { UNITS_A_METRE } from '../../kits/sports/view/athlete';
import { drawSupporters, type Easel } from '../../kits/sports/view/crowd';
import { drawWash } from '../../kits/sports/view/horizons';
import type { Lens } from '../../kits/perspective/view/lens';
import { LANE_WIDTH } from '../things';
import { clarityAt, edgeOf, SIGHT_METRES } from './camera';
import { FANS, PROP_AREA } from './props';
import { LOOKS, STAND, type Venue } from './venues';

const STRIPE_METRES = 4;
const TOUCHLINE = 1.65 * LANE_WIDTH;
const BOX = { halfWidth: 5.6, length: 15, inner: 4.6, innerLength: 4 };
const PROP_SPACING = 5;
const PROP_WIDTH = 4.4;
/** How far from the middle the near and the far props stand, beside the lanes and beside the box. */
const PROP_X = { lanes: [4.1, 6.4], box: [6.4, 8.2] } as const;

export interface Course {
  venue: Venue;
  runnerZ: number;
  goalZ: number;
}

export function drawHorizon(easel: Easel, pen: Pen, size: Size, venue: Venue, roar: number): void {
  const area = inset(wholeOf(size), -10);
  const edge = edgeOf(size);
  const sky: Rect = { ...area, height: edge - area.y };
  easel.cached(pen, venue.name, area, (picture) => {
    const haze = blend(venue.verge, venue.sky.at(-1) ?? venue.verge, 0.3);
    drawWash(picture, sky, venue.sky);
    drawWash(picture, rect(area.x, edge - 1, area.width, area.height - sky.height + 1), [
      haze,
      darken(venue.verge, 0.08),
    ]);
    venue.paint(picture, sky);
  });
  if (venue !== LOOKS.stadium) return;
  const stand = rect(area.x, edge - STAND.height, area.width, STAND.height - 8);
  drawSupporters(easel, pen, stand, { shirts: FANS, haze: STAND.color, roar });
  drawWash(pen, rect(area.x, edge - 10, area.width, 11), ['#4cc9f0', '#2f4fd6']);
}

export function drawPitch(pen: Pen, lens: Lens, { venue, runnerZ, goalZ }: Course): void {
  const [near, far] = [runnerZ - 6, runnerZ + SIGHT_METRES];
  const boxZ = goalZ - BOX.length;
  const chalk = fade(venue.chalk, 0.85);
  const patch = (
    middle: number,
    halfWidth: number,
    from: number,
    to: number,
    color: string,
  ): void => {
    const [start, end] = [clamp(from, near, far), clamp(to, near, far)];
    const corner = (side: number, z: number): Vec =>
      lens.project({ x: middle + side * halfWidth, y: 0, z });
    if (end > start)
      polygon(pen, [corner(-1, start), corner(1, start), corner(1, end), corner(-1, end)], color);
  };
  patch(0, TOUCHLINE + 0.25, near, goalZ, venue.pitch);
  patch(0, BOX.halfWidth + 0.25, boxZ - 0.3, goalZ + 2.5, venue.pitch);
  for (
    let z = 2 * STRIPE_METRES * Math.floor(near / STRIPE_METRES / 2);
    z < far;
    z += 2 * STRIPE_METRES
  ) {
    patch(0, 60, z, z + STRIPE_METRES, '#1a0a300e');
    for (const side of [-1, 1])
      patch(
        (side * LANE_WIDTH) / 2,
        0.035,
        z,
        Math.min(z + STRIPE_METRES, boxZ),
        fade(venue.chalk, 0.5),
      );
  }
  for (const side of [-1, 1]) {
    patch(side * TOUCHLINE, 0.06, near, boxZ, chalk);
    patch(side * BOX.halfWidth, 0.06, boxZ, goalZ, chalk);
    patch(side * BOX.inner, 0.06, goalZ - BOX.innerLength, goalZ, chalk);
  }
  patch(0, BOX.halfWidth, boxZ, boxZ + 0.16, chalk);
  patch(0, BOX.inner, goalZ - BOX.innerLength, goalZ - BOX.innerLength + 0.2, chalk);
  patch(0, BOX.halfWidth, goalZ, goalZ + 0.2, chalk);
}

export function drawProps(
  easel: Easel,
  pen: Pen,
  lens: Lens,
  { venue, runnerZ, goalZ }: Course,
): void {
  const last = Math.floor((runnerZ + SIGHT_METRES) / PROP_SPACING);
  for (let index = last; index * PROP_SPACING > runnerZ; index -= 1) {
    const z = index * PROP_SPACING;
    const row = index % 2 === 0 ? 0 : 1;
    const across = PROP_X[z > goalZ - BOX.length - 2 ? 'box' : 'lanes'][row];
    const ranks = row === 0 ? [across] : [across + PROP_WIDTH, across];
    for (const [place, x] of ranks.flatMap((out) => [-out, out]).entries()) {
      const spot = lens.project({ x, y: 0, z });
      const scale = lens.scaleAt(z) / UNITS_A_METRE;
      const variant = (index + place) % 3;
      const isOffStage = Math.abs(spot.x - lens.horizon.x) + PROP_AREA.x * scale > lens.horizon.x;
      if (isOffStage) continue;
      placed(pen, { ...spot, scale, opacity: clarityAt(z, runnerZ) }, () =>
        easel.cached(pen, `${venue.name} ${row} ${variant}`, PROP_AREA, (picture) =>
          venue.props[row](picture, variant),
        ),
      );
    }
  }
}
