/** What a landscape adds to the hills: a roof, vents or wind. In metres. */
import { range } from '@playloft/engine/rules';
import {
  darken,
  disc,
  fade,
  glow,
  lighten,
  oval,
  type Pen,
  placed,
  polygon,
  type Rect,
  shape,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { draughtAt, groundAt, roofAt, type Track, VENT } from '../tracks';
import { grain, marksBetween, PALETTES } from './land';

function drawRoof(pen: Pen, track: Track, { x, y, width }: Rect): void {
  const { soil, turf } = PALETTES.cavern;
  const teeth = marksBetween(x, x + width, 0.7).map((mark) =>
    xy(
      mark,
      roofAt(track, mark) - (Math.round(mark / 0.7) % 2 ? 0.5 + 0.7 * grain(Math.round(mark)) : 0),
    ),
  );
  polygon(pen, [...teeth, xy(x + width + 1, y - 9), xy(x - 1, y - 9)], {
    fill: darken(soil, 0.15),
    stroke: turf,
    width: 0.08,
  });
  for (const mark of marksBetween(x, x + width, 1)) {
    const size = 0.12 + 0.24 * grain(mark + 0.5);
    oval(
      pen,
      xy(mark, roofAt(track, mark) - 1.6 - 5 * grain(mark)),
      1.4 * size,
      size,
      lighten(soil, 0.05),
    );
  }
}

function drawVents(pen: Pen, track: Track, { x, width }: Rect, timeMs: number): void {
  for (const mark of marksBetween(x - VENT.first, x + width, VENT.spacing)) {
    const vent = xy(mark + VENT.first, groundAt(track, mark + VENT.first));
    if (vent.x < 0) continue;
    glow(pen, vent, 3, '#ffd23f', 0.8);
    for (const puff of range(16)) {
      const age = (timeMs / 900 + puff / 16) % 1;
      const aside = VENT.halfWidth * (1.6 * grain(puff + 1) - 0.8);
      disc(
        pen,
        xy(vent.x + aside, groundAt(track, vent.x + aside) - age * VENT.height),
        0.35 + 0.9 * age,
        fade('#fff1e6', 0.55 * (1 - age)),
      );
    }
  }
}

function drawWind(pen: Pen, track: Track, { x, width }: Rect, timeMs: number): void {
  for (const mark of marksBetween(x, x + width, 2)) {
    const wind = draughtAt(track, xy(mark, 0))?.x ?? 0;
    const age = (timeMs / 700 + grain(mark + 3)) % 1;
    const spot = xy(mark + wind * age, groundAt(track, mark) - 1 - 6 * grain(mark + 1));
    placed(pen, { ...spot, scale: xy(wind / 130, 1 / 50), opacity: thereAndBack(age) }, () =>
      shape(pen, 'M-50 0H20a9 9 0 1 0-9-9M-30 9H36', { stroke: '#ffffff', width: 3 }),
    );
  }
}

export function drawHazards(pen: Pen, track: Track, sight: Rect, timeMs: number): void {
  if (track.terrain === 'cavern') drawRoof(pen, track, sight);
  if (track.terrain === 'volcano') drawVents(pen, track, sight, timeMs);
  if (track.terrain === 'desert') drawWind(pen, track, sight, timeMs);
}
