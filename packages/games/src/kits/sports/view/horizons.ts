/** What stands behind a ground. Each fills an area whose bottom edge is the horizon. */
import { createRng, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  fade,
  glow,
  lighten,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Placement,
  type Rect,
  rect,
  shape,
  type Stops,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../arcade/view/scenery';

const FROND = 'M0 0Q20-20 46 10L36 4 34 10 26 1 22 7 15-1 10 4z';

export const footOf = ({ y, height }: Rect): number => y + height;

/** The lowest part of an area. */
export function footing(area: Rect, height: number): Rect {
  return rect(area.x, footOf(area) - height, area.width, height);
}

export function drawWash(pen: Pen, area: Rect, colors: Stops): void {
  box(pen, area, 0, downward(pen, area, colors));
}

export function drawStars(pen: Pen, area: Rect): void {
  sprinkle(area, Math.round(area.width / 6), (spot, roll) =>
    disc(pen, xy(spot.x + 30 * roll, spot.y), 0.4 + roll ** 3, fade('#ffffff', 0.4 + 0.6 * roll)),
  );
}

export function drawSun(pen: Pen, centre: Vec, radius: number, color: string): void {
  glow(pen, centre, radius * 5, color, 0.7);
  disc(pen, centre, radius, lighten(color, 0.6));
}

export function drawCity(pen: Pen, area: Rect, color: string, windows: string): void {
  const rng = createRng(Math.round(area.height));
  for (let x = area.x; x < area.x + area.width;) {
    const columns = rng.int(3, 5);
    const height = area.height * rng.range(0.45, 1);
    const tower = rect(x, footOf(area) - height, columns * 7 + 5, height);
    if (rng.chance(0.4)) box(pen, rect(x + 7, tower.y - 6, 12, 7), 1, color);
    if (rng.chance(0.3)) box(pen, rect(x + 12, tower.y - 18, 1.4, 18), 0, color);
    box(pen, tower, 1, color);
    box(pen, { ...tower, width: 2.5 }, 0, lighten(color, 0.12));
    for (const pane of range(columns * Math.floor(height / 10))) {
      const y = tower.y + 5 + 10 * Math.floor(pane / columns);
      if (rng.chance(0.45)) box(pen, rect(x + 4.5 + 7 * (pane % columns), y, 3.5, 4.5), 0, windows);
    }
    x += tower.width + rng.range(-2, 5);
  }
}

export function drawPeaks(pen: Pen, area: Rect, rock: string, cap: string): void {
  const rng = createRng(Math.round(area.height));
  for (let x = area.x; x < area.x + area.width + 60; x += area.height * rng.range(0.8, 1.3)) {
    const scale = (area.height / 100) * rng.range(0.65, 1);
    placed(pen, { x, y: footOf(area), scale }, () => {
      shape(pen, 'M-110 0L-52-52-38-56 0-100 30-68 44-64 110 0z', rock);
      shape(pen, 'M0-100L-38-56-22-61-15-48-3-62 10-50 19-63 44-64 30-68z', cap);
      shape(pen, 'M0-100L30-68 44-64 110 0H22L4-34 11-56-2-74z', '#1a175030');
    });
  }
}

export function drawSea(pen: Pen, area: Rect, color: string, glint: string): void {
  drawWash(pen, area, [darken(color, 0.12), lighten(color, 0.25)]);
  sprinkle(area, Math.round(area.width / 9), (spot, roll) =>
    oval(pen, spot, 4 + 12 * roll, 0.7, fade(glint, 0.55)),
  );
}

/** It stands on the placement, about 110 units tall. */
export function drawPalm(pen: Pen, placement: Placement, leaf: string, trunk: string): void {
  placed(pen, placement, () => {
    shape(pen, 'M-4 0Q0-56 11-100h4Q5-56 4 0z', trunk);
    for (const side of [-1, 1]) {
      for (const angle of [0.9, 0.35, -0.25, -0.85]) {
        placed(pen, { x: 13, y: -100, scale: xy(side * 0.85, 0.85) }, () =>
          placed(pen, { angle }, () => shape(pen, FROND, darken(leaf, 0.15 + 0.16 * angle))),
        );
      }
    }
  });
}

/** Its beam falls to the left. */
export function drawFloodlight(pen: Pen, placement: Placement): void {
  placed(pen, placement, () => {
    const beam = downward(pen, rect(0, 0, 0, 330), ['#dff4ff40', '#dff4ff00']);
    shape(pen, 'M-24 0L-230 330H90L24 0z', beam);
    shape(pen, 'M-5 10V70M5 10V70M-5 14L5 28-5 42 5 56-5 70', { stroke: '#39447c', width: 2 });
    box(pen, rect(-27, -13, 54, 26), 5, '#26305f');
    for (const lamp of range(8))
      disc(pen, xy((lamp % 4) * 12 - 18, lamp < 4 ? -6 : 6), 4.6, '#ffffff');
    glow(pen, ORIGIN, 85, '#d5efff', 0.75);
  });
}
