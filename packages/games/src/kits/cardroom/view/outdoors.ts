/** Skies and land for what lies behind a card table. Each fills its part of `view`. */
import { createRng, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  fade,
  glow,
  line,
  oval,
  type Pen,
  placed,
  polygon,
  rect,
  type Rect,
  scatter,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';

export const PINE = 'M0-30L8-16H4L12-4H6L15 8H-15L-6-4H-12L-4-16H-8z';
export const CLOUD = 'M-26 6A9 9 0 0 1-16-6A13 13 0 0 1 8-8A10 10 0 0 1 26 6z';

export const yAt = (view: Rect, share: number): number => view.y + view.height * share;
export const across = (view: Rect, gap: number): number[] => {
  const half = Math.ceil(view.width / gap / 2);
  return range(2 * half + 1).map((index) => view.x + view.width / 2 + (index - half) * gap);
};

export function sky(pen: Pen, view: Rect, colors: string[]): void {
  box(pen, view, 0, downward(pen, { ...view, height: view.height * 0.6 }, colors));
}

/** Points with no rows in them, since flowers and stars that line up look planted by machine. */
export function strewn(area: Rect, count: number): Vec[] {
  const rng = createRng(count);
  return scatter(area, count).map(({ x, y }) => xy(x + rng.range(-14, 14), y + rng.range(0, 12)));
}

export function stars(pen: Pen, view: Rect): void {
  strewn(view, Math.round(view.width / 5)).forEach((spot, index) => {
    if (index % 7 === 0) star(pen, spot, 3.5, '#fff3c4', { points: 4, waist: 0.3 });
    else disc(pen, spot, 0.5 + (index % 3) * 0.3, fade('#ffffff', 0.7));
  });
}

export function hills(pen: Pen, view: Rect, share: number, swell: number, color: string): void {
  const crest = across(view, 8).map((x) =>
    xy(x, yAt(view, share) + swell * (Math.sin(x / 61 + share * 20) + 0.5 * Math.sin(x / 27))),
  );
  const foot = yAt(view, 1);
  polygon(pen, [...crest, xy(view.x + view.width, foot), xy(view.x, foot)], color);
}

/** Swags of cord along the top, with something hung from them at each step. */
export function garland(pen: Pen, view: Rect, gap: number, hang: (index: number) => void): void {
  const cordAt = (x: number): number =>
    view.y + 12 + 14 * Math.abs(Math.sin((x - view.x - view.width / 2) / 58));
  line(
    pen,
    across(view, 4).map((x) => xy(x, cordAt(x))),
    fade('#3a2418', 0.7),
    1.2,
  );
  across(view, gap).forEach((x, index) => placed(pen, { x, y: cordAt(x) }, () => hang(index)));
}

/** Paints something at each step across the view, with the origin at a share of its height. */
export function rowOf(
  pen: Pen,
  view: Rect,
  share: number,
  gap: number,
  paint: (index: number) => void,
): void {
  const spots = across(view, gap);
  // Counted from the middle, so that a wider stage only adds to the ends.
  const first = 60 - (spots.length - 1) / 2;
  spots.forEach((x, index) => placed(pen, { x, y: yAt(view, share) }, () => paint(first + index)));
}

/** Paints one thing, `offset` units right of the middle. */
export function standing(
  pen: Pen,
  view: Rect,
  offset: number,
  share: number,
  scale: number,
  paint: () => void,
): void {
  placed(pen, { x: view.x + view.width / 2 + offset, y: yAt(view, share), scale }, paint);
}

export const below = (view: Rect, share: number): Rect =>
  rect(view.x, yAt(view, share), view.width, view.height * (1 - share));

export function clouds(pen: Pen, view: Rect, color: string): void {
  rowOf(pen, view, 0.14, 118, (index) =>
    placed(pen, { x: 44, y: 14 * Math.sin(index * 2.4), scale: 0.8 + (index % 3) * 0.25 }, () =>
      shape(pen, CLOUD, color),
    ),
  );
}

/** The sun, or the moon. */
export function orb(pen: Pen, view: Rect, offset: number, share: number, color: string): void {
  standing(pen, view, offset, share, 1, () => {
    glow(pen, xy(0, 0), 80, color, 0.55);
    disc(pen, xy(0, 0), 16, color);
  });
}

export function pines(pen: Pen, view: Rect, share: number, color: string): void {
  rowOf(pen, view, share, 23, (index) =>
    placed(pen, { y: 5 * Math.sin(index * 1.9), scale: 0.8 + (index % 4) * 0.17 }, () =>
      shape(pen, PINE, darken(color, (index % 3) * 0.1)),
    ),
  );
}

export function peaks(pen: Pen, view: Rect, share: number, rock: string, snow: string): void {
  rowOf(pen, view, share, 96, (index) =>
    placed(pen, { x: 30, scale: 0.85 + 0.25 * Math.sin(index * 2.1) }, () => {
      shape(pen, 'M-110 40L-34-50L-22-44L0-82L26-48L36-54L110 40z', rock);
      shape(
        pen,
        'M-34-50L-22-44L0-82L26-48L36-54L50-36L30-40L20-28L6-44L-8-28L-22-36L-44-38z',
        snow,
      );
      shape(pen, 'M0-82L26-48L36-54L110 40H14L-4-20L8-46z', fade('#2a1b5d', 0.22));
    }),
  );
}

export function water(pen: Pen, view: Rect, share: number, colors: string[]): void {
  const area = below(view, share);
  box(pen, area, 0, downward(pen, area, colors));
  strewn(area, Math.round(view.width / 6)).forEach(({ x, y }, index) =>
    line(pen, [xy(x, y), xy(x + 6 + (index % 4) * 4, y)], fade('#ffffff', 0.3), 1),
  );
}

export function skyline(pen: Pen, view: Rect, share: number, color: string, lights: string): void {
  rowOf(pen, view, share, 34, (index) => {
    const height = 34 + 24 * Math.sin(index * 2.3 + share * 40);
    box(pen, rect(-16, -height, 31, height + view.height), 1, darken(color, (index % 3) * 0.09));
    if (index % 4 === 0) shape(pen, 'M0 0V-70', { stroke: color, width: 1.5 });
    for (const pane of range(30).filter((one) => Math.sin(one * 7 + index * 3) > 0.1))
      box(
        pen,
        rect(-12 + 9 * (pane % 3), 6 - height + 10 * Math.floor(pane / 3), 4.5, 5.5),
        1,
        lights,
      );
  });
}

export function snowfall(pen: Pen, view: Rect): void {
  strewn(view, Math.round(view.width / 3)).forEach((spot, index) =>
    disc(pen, spot, 0.8 + (index % 3) * 0.5, fade('#ffffff', 0.8)),
  );
}

export function bulbs(pen: Pen, view: Rect, color: string): void {
  garland(pen, view, 26, () => {
    glow(pen, xy(0, 6), 17, color, 0.7);
    oval(pen, xy(0, 6), 3, 4, '#fffbe6');
  });
}
