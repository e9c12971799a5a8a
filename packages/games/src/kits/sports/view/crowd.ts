/** Supporters who fidget, pass a wave along, and leap up with their scarves. */
import { at, createRng, range } from '@playloft/engine/rules';
import {
  blend,
  box,
  darken,
  disc,
  type Pen,
  placed,
  pulse,
  type Rect,
  rect,
  shape,
  shifted,
  type Stage,
  xy,
} from '@playloft/engine/stage';
import { SKINS } from './head';

export type Easel = Pick<Stage<unknown, unknown>, 'cached' | 'timeMs'>;

/** For a cover, which is painted only once. */
export const STILL: Easel = { timeMs: 0, cached: (pen, _name, _area, paint) => paint(pen) };

export interface Crowd {
  shirts: readonly string[];
  /** The colour of the stand, into which they sink so as not to rival the play. */
  haze: string;
  /** From 0, seated, to 1, all on their feet. */
  roar: number;
}

export const ROW_HEIGHT = 13;
const SEAT_WIDTH = 12;
/** Supporters move in benches, each a picture painted once. */
const BENCH = { seats: 5, kinds: 5, area: rect(-9, -13, 68, 32) };
const HAIR = ['#2b1d33', '#7a4420', '#e0a63a', '#2b1d33'];

function drawBench(pen: Pen, { shirts, haze }: Crowd, kind: number, risen: boolean): void {
  const rng = createRng(kind);
  const pick = (colors: readonly string[]): string => blend(rng.pick(colors), haze, 0.42);
  for (const seat of range(BENCH.seats)) {
    const [shirt, skin, hair, scarf] = [pick(shirts), pick(SKINS), pick(HAIR), pick(shirts)];
    const hasScarf = rng.chance(0.35);
    placed(pen, { x: seat * SEAT_WIDTH + rng.range(-1, 1), y: rng.range(-1.5, 1.5) }, () => {
      if (risen) shape(pen, 'M-4 6L-6-5M4 6L6-5', { stroke: skin, width: 2.2 });
      if (risen && hasScarf) box(pen, rect(-7, -9.5, 14, 4), 1, scarf);
      box(pen, rect(-5, 3, 10, 13), 4, { fill: shirt, stroke: darken(haze, 0.3), width: 0.7 });
      disc(pen, xy(0, 0), 3.6, skin);
      shape(pen, 'M-3.7 0a3.7 4 0 0 1 7.4 0Q0-3-3.7 0z', hair);
      if (risen) disc(pen, xy(0, 1.7), 1, darken(skin, 0.6));
    });
  }
}

/** Fills `area` with rows. The front row hangs below it, to be hidden by a wall. */
export function drawSupporters(easel: Easel, pen: Pen, area: Rect, crowd: Crowd): void {
  const { timeMs } = easel;
  const width = BENCH.seats * SEAT_WIDTH;
  const rows = Math.floor(area.height / ROW_HEIGHT);
  const crest = ((timeMs / 5) % 2400) - 200;
  const name = `bench ${crowd.haze} ${crowd.shirts.join()}`;
  for (const row of range(rows)) {
    const y = area.y + area.height - (rows - row) * ROW_HEIGHT + 5;
    for (const column of range(Math.ceil(area.width / width) + 1)) {
      const x = area.x + column * width - ((row * 29) % width);
      const kind = (row * row + column * 2 + row) % BENCH.kinds;
      const wave = Math.max(0, 1 - Math.abs(x - crest) / 90);
      const hop = pulse(timeMs + 170 * kind + 90 * row, 460);
      const rise = Math.max(5 * wave, (0.8 + 4.5 * crowd.roar) * hop);
      const risen = Math.max(wave, crowd.roar) > 0.2 + 0.1 * kind;
      const bench = shifted(BENCH.area, x, y - rise);
      easel.cached(pen, `${name} ${kind} ${risen}`, bench, (picture) =>
        placed(picture, { x, y: y - rise }, () => drawBench(picture, crowd, kind, risen)),
      );
    }
  }
  for (const flag of range(Math.ceil(area.width / 95))) {
    const spot = xy(area.x + 40 + flag * 95, area.y + area.height * (0.45 + ((flag * 0.37) % 0.5)));
    const swing = Math.sin(timeMs / 330 + flag * 2);
    placed(pen, { ...spot, angle: (0.15 + 0.3 * crowd.roar) * swing }, () => {
      const cloth = blend(at(crowd.shirts, flag % crowd.shirts.length), crowd.haze, 0.2);
      shape(pen, 'M0 0V-26', { stroke: '#e8e4f5', width: 1 });
      placed(pen, { y: -26, scale: xy(0.85 + 0.15 * swing, 1) }, () =>
        shape(pen, 'M0 0Q5-3 10 0T21 0V13Q15 16 10 13T0 13z', cloth),
      );
    });
  }
}
