/** The target close up, as the archer sees it, and the wind beside it. */
import { at, range, vec, type Vec } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  clipped,
  disc,
  downward,
  line,
  ORIGIN,
  type Pen,
  placed,
  rectAround,
  shape,
  type Stage,
  type StageSize,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { formatNumber } from '@playloft/engine/words';
import { mirrored, outlined } from '../../kits/arcade/view/toon';
import { VERSUS_HEIGHT } from '../../kits/cups/view/versus';
import { t } from '../messages';
import { FACE_RADIUS, RING } from '../range';
import type { Duel, Loose } from '../state';
import { BANDS, FLETCHINGS } from './models';

export type Shown = AtTable<Duel>;
export type RangeStage = Stage<Shown, Loose>;

/** Millimetres from the middle to the rim. */
export const SCOPE_REACH = 880;

export function scopeFor({ width, height, portrait }: StageSize): { centre: Vec; radius: number } {
  const radius = portrait ? Math.min(0.4 * width, 0.24 * height) : 0.37 * height;
  return {
    centre: portrait
      ? xy(width / 2, VERSUS_HEIGHT + 8 + radius)
      : xy(radius + 20, VERSUS_HEIGHT + 6 + radius),
    radius,
  };
}

/** In millimetres. */
export function drawFace(pen: Pen): void {
  disc(pen, ORIGIN, FACE_RADIUS + 90, { fill: '#e3b85e', stroke: '#b58538', width: 20 });
  for (const ring of range(10)) {
    const color = at(BANDS, Math.floor(ring / 2));
    disc(pen, ORIGIN, FACE_RADIUS - RING * ring, {
      fill: color,
      stroke: ring === 3 ? '#ffffff70' : '#2b274090',
      width: 5,
    });
  }
  disc(pen, ORIGIN, RING / 2, { stroke: '#2b274070', width: 4 });
}

export function drawScope(stage: RangeStage, pen: Pen, targetX: number): void {
  const { centre, radius } = scopeFor(stage.size);
  const { ends, seat } = stage.state;
  const frame = rectAround(centre, 2 * radius);
  clipped(pen, frame, radius, () => {
    box(pen, frame, 0, downward(pen, frame, ['#bfe6ffe0', [0.55, '#e6f4e0e0'], '#6cb45ae0']));
    placed(
      pen,
      { x: centre.x + (targetX * radius) / SCOPE_REACH, y: centre.y, scale: radius / SCOPE_REACH },
      () => {
        mirrored(pen, () => line(pen, [xy(300, 300), xy(460, 1000)], '#8a5a34', 70));
        drawFace(pen);
        for (const arrow of at(ends, seat))
          star(pen, arrow, 46, outlined(at(FLETCHINGS, seat), 8), { points: 3, waist: 0.3 });
      },
    );
  });
  disc(pen, centre, radius, { stroke: '#17113a', width: 7 });
  disc(pen, centre, radius, { stroke: '#ffd98a', width: 2 });
}

export function drawWind(pen: Pen, centre: Vec, wind: Vec): void {
  const speed = vec.length(wind);
  box(pen, rectAround(centre, 112, 36), 18, { fill: '#17113ad8', stroke: '#ffffff50', width: 1.5 });
  if (speed === 0) return text(pen, t('No wind'), centre, { size: 16, maxWidth: 96 });
  placed(pen, { x: centre.x - 28, y: centre.y, angle: vec.angleOf(wind) }, () =>
    shape(pen, 'M-15-4H2V-11L16 0L2 11V4H-15z', '#7fe8ff'),
  );
  text(pen, formatNumber(speed, 1), xy(centre.x + 20, centre.y + 1), { size: 22, weight: 700 });
}
