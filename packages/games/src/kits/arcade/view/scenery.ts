/** Skies, hills and trees, and strips of them that scroll by. */
import { createRng, range, TAU, type Vec } from '@playloft/engine/rules';
import {
  type Camera,
  darken,
  downward,
  lighten,
  linear,
  type Pen,
  placed,
  type Placement,
  polygon,
  rect,
  type Rect,
  scatter,
  shadow,
  shape,
  type Stage,
  xy,
} from '@playloft/engine/stage';

type Easel = Pick<Stage<unknown, unknown>, 'size' | 'cached'>;

const CLOUD = 'M-38 12a12 12 0 0 1 3-24a17 17 0 0 1 31-9a15 15 0 0 1 25 8a13 13 0 0 1 14 25z';
const CROWN = 'M-20-28a15 15 0 0 1-4-28a20 20 0 0 1 36-13a16 16 0 0 1 15 21a12 12 0 0 1-10 20z';
const FIR = 'M0-84L15-58H8L22-35H13L28-11Q0-5-28-11L-13-35H-22L-8-58H-15z';
/** A shaking stage shows this much beyond its edges. */
const BLEED = 10;

/** Repeats a strip, whose left edge is at 0, across the stage as it scrolls by. */
export function drawStrip(
  stage: Easel,
  pen: Pen,
  name: string,
  strip: Rect,
  scroll: Vec,
  paint: (pen: Pen) => void,
): void {
  // Tiles overlap a little, or a seam would show between them.
  const pitch = strip.width - 1;
  const first = -BLEED - (((scroll.x % pitch) + pitch) % pitch);
  for (let x = first; x < stage.size.width + BLEED; x += pitch) {
    placed(pen, { x, y: scroll.y }, () => stage.cached(pen, name, strip, paint));
  }
}

export function drawCloud(pen: Pen, placement: Placement, color = '#ffffff'): void {
  const stops = [color, color, darken(color, 0.1)];
  placed(pen, placement, () =>
    shape(pen, CLOUD, linear(pen, { x: -4, y: -30 }, { x: 0, y: 12 }, stops)),
  );
}

/** Rolling hills that fill `area` from below, and whose two ends meet when tiled. */
export function drawHills(pen: Pen, area: Rect, color: string, swell: number, humps = 2): void {
  const skyline = range(97).map((step) => {
    const turn = (step / 96) * TAU;
    const wave = 0.65 * Math.sin(turn * humps + swell) + 0.35 * Math.sin(turn * (2 * humps + 1));
    return { x: area.x + (area.width * step) / 96, y: area.y + (swell * (1 + wave)) / 2 };
  });
  const bottom = area.y + area.height;
  const feet = [
    { x: area.x + area.width, y: bottom },
    { x: area.x, y: bottom },
  ];
  polygon(
    pen,
    [...skyline, ...feet],
    downward(pen, area, [lighten(color, 0.12), darken(color, 0.1)]),
  );
}

/** It stands on the placement, about 80 units tall. */
export function drawTree(
  pen: Pen,
  placement: Placement,
  color: string,
  kind: 'round' | 'fir' = 'round',
): void {
  const stops = [lighten(color, 0.35), color, darken(color, 0.3)];
  placed(pen, placement, () => {
    shadow(pen, { x: 4, y: 0 }, 24, 5, 0.25);
    shape(pen, 'M-6 1Q-3-14-4-34H4Q3-14 6 1z', darken('#94603a', 0.15));
    shape(
      pen,
      kind === 'fir' ? FIR : CROWN,
      linear(pen, { x: -22, y: -76 }, { x: 18, y: -18 }, stops),
    );
    if (kind === 'fir') return;
    shape(pen, 'M-15-54q5-9 13-8M6-42q7 1 10-5', { stroke: lighten(color, 0.4), width: 2 });
  });
}

/** Paints stars, tufts or grain all over an area. `roll` runs from 0 to 1, the same every time. */
export function sprinkle(
  area: Rect,
  count: number,
  paint: (spot: Vec, roll: number) => void,
): void {
  const rng = createRng(count);
  for (const spot of scatter(area, count)) paint(spot, rng.next());
}

/** The part of the world that an upright camera shows in an area of the stage. */
export function sightOf(camera: Camera, area: Rect): Rect {
  const { x, y } = camera.toWorld(area);
  const far = camera.toWorld(xy(area.x + area.width, area.y + area.height));
  return rect(x, y, far.x - x, far.y - y);
}
