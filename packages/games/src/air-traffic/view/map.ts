/** The sea, the land and the strips, in the sky's own units. `upright` is the angle that undoes the camera's turn. */
import { range, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  fade,
  glow,
  lighten,
  line,
  ORIGIN,
  type Pen,
  placed,
  radial,
  rect,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { MIDDLE } from '../flying';
import type { Island, IslandName, Strip } from '../islands';
import { COLORS, drawSign } from './aircraft';

export const RUNWAY_LENGTH = 125;

export interface Climate {
  sea: string;
  shore: string;
  land: string;
  tree: string;
  peak: string;
}

export const CLIMATES: Record<IslandName, Climate> = {
  palm: { sea: '#1fa5d9', shore: '#ffe9b0', land: '#7fd05f', tree: '#2a9a4f', peak: '#ffffff' },
  atoll: { sea: '#14b0bf', shore: '#fff3d0', land: '#a0dc6b', tree: '#1f9560', peak: '#ffffff' },
  fjord: { sea: '#2f72b0', shore: '#9fb0c9', land: '#eef6fc', tree: '#2f7a6b', peak: '#ffffff' },
  volcano: { sea: '#2385b5', shore: '#6b5a66', land: '#6bb05a', tree: '#1f7a45', peak: '#ff6a2a' },
};

function isLong({ kind }: Strip): boolean {
  return kind !== 'copter' && kind !== 'airship';
}

export function endOf(strip: Strip): Vec {
  return vec.add(strip, vec.scale(strip.ahead, isLong(strip) ? RUNWAY_LENGTH - 18 : 0));
}

export function drawSea(pen: Pen, { sea }: Climate): void {
  const area = rect(-300, -300, 1260, 1040);
  box(pen, area, 0, radial(pen, MIDDLE, 520, [lighten(sea, 0.12), sea, darken(sea, 0.22)]));
  sprinkle(area, 260, (spot) =>
    placed(pen, spot, () => shape(pen, 'M-9 0q4.5-5 9 0t9 0', { stroke: '#ffffff2c', width: 1.6 })),
  );
}

/** Its coast wavers, so that it does not look like discs. */
function drawShelf(pen: Pen, { lobes }: Island, margin: number, color: string): void {
  for (const lobe of lobes) {
    disc(pen, lobe, lobe.radius + margin, color);
    for (const bay of range(6))
      disc(
        pen,
        vec.add(lobe, vec.fromAngle(bay * 1.13 + lobe.x, lobe.radius * 0.62)),
        lobe.radius * (0.38 + (bay % 3) * 0.05) + margin,
        color,
      );
  }
}

function drawTree(pen: Pen, color: string): void {
  shadow(pen, xy(3, 4), 13, 11, 0.35);
  for (const frond of range(6))
    placed(pen, { angle: (frond * TAU) / 6 }, () =>
      shape(pen, 'M0 0Q6-6 12 1Q6 3 0 0z', {
        fill: lighten(color, (frond % 2) * 0.15),
        stroke: darken(color, 0.3),
        width: 0.7,
      }),
    );
}

function drawCottage(pen: Pen, color: string): void {
  shadow(pen, xy(2, 3), 13, 10, 0.4);
  box(pen, rect(-8, -6, 16, 12), 1.5, outlined(color, 0.8));
  box(pen, rect(-7.5, -5.5, 15, 5.5), 1, lighten(color, 0.3));
}

export function drawLand(pen: Pen, island: Island, { sea, shore, land, tree }: Climate): void {
  const shelves = [
    [34, lighten(sea, 0.2)],
    [19, lighten(sea, 0.42)],
    [10, '#ffffff'],
    [7, shore],
    [-5, darken(land, 0.14)],
    [-8, land],
  ] as const;
  for (const [margin, color] of shelves) drawShelf(pen, island, margin, color);
  sprinkle(rect(100, 40, 500, 380), 330, (spot, roll) => {
    const isInland = island.lobes.some((lobe) => vec.distance(lobe, spot) < lobe.radius - 11);
    const isClear = island.strips.every(
      (strip) =>
        vec.distance(vec.nearestOnSegment(spot, strip, vec.add(endOf(strip), strip.ahead)), spot) >
        36,
    );
    if (isInland && isClear && island.peaks.every((peak) => vec.distance(peak, spot) > 50))
      placed(pen, { ...spot, angle: roll * 20, scale: 0.8 + roll * 0.3 }, () =>
        roll < 0.72 ? drawTree(pen, tree) : drawCottage(pen, '#e8825c'),
      );
  });
}

export function drawPeaks(pen: Pen, { peaks }: Island, { peak }: Climate, upright: number): void {
  for (const place of peaks) {
    placed(pen, { ...place, angle: upright }, () => {
      disc(pen, ORIGIN, 40, { stroke: '#ff4a45c0', width: 2, dash: [6, 6] });
      shape(pen, 'M-36 22Q-18-4-10-28H10Q18-4 36 22Q0 36-36 22z', lit(pen, '#857a94', 36, 1.5));
      shape(pen, 'M-10-28H10L16-10 8-15 3-3-4-14-15-9z', outlined(peak, 1));
      glow(pen, xy(0, -28), 22, peak, 0.6);
    });
  }
}

export function drawStrip(pen: Pen, strip: Strip): void {
  const color = COLORS[strip.kind];
  placed(pen, { x: strip.x, y: strip.y, angle: vec.angleOf(strip.ahead) }, () => {
    if (!isLong(strip))
      return disc(pen, ORIGIN, 25, { fill: '#565a73', stroke: '#ffffff', width: 2 });
    const isWater = strip.kind === 'seaplane';
    box(
      pen,
      rect(-16, -15, RUNWAY_LENGTH + 10, 30),
      7,
      isWater ? '#ffffff30' : { fill: '#565a73', stroke: '#e9eef7', width: 2 },
    );
    if (!isWater) line(pen, [xy(52, 0), xy(RUNWAY_LENGTH - 14, 0)], '#ffffff', 2, [8, 8]);
    for (const x of [24, 36]) line(pen, [xy(x, -7), xy(x + 7, 0), xy(x, 7)], color, 3.5);
    for (const lamp of range(10)) {
      const spot = xy(24 + (lamp >> 1) * 22, lamp % 2 ? 15 : -15);
      glow(pen, spot, 8, color, 0.7);
      disc(pen, spot, isWater ? 3 : 2, { fill: color, stroke: '#ffffff', width: 1 });
    }
  });
}

/** Where a path must end. */
export function drawGate(pen: Pen, strip: Strip, upright: number): void {
  const color = COLORS[strip.kind];
  disc(pen, strip, 22, fade(color, 0.35));
  disc(pen, strip, 16, { fill: color, stroke: '#ffffff', width: 2.5 });
  placed(pen, { x: strip.x, y: strip.y, angle: upright, scale: 1.7 }, () =>
    drawSign(pen, strip.kind, '#ffffff'),
  );
}
