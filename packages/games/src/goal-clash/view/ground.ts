/** A venue's sky, stand, hoardings and pitch. */
import { at, createRng, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  fade,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  shape,
  text,
} from '@playloft/engine/stage';
import { drawSupporters, type Easel, ROW_HEIGHT } from '../../kits/sports/view/crowd';
import { drawWash } from '../../kits/sports/view/horizons';
import type { Lens } from '../../kits/perspective/view/lens';
import { t } from '../messages';
import { GOAL } from '../shot';
import { PALETTE } from './layout';
import type { Venue } from './venues';

const HOARDING = { z: 15, height: 0.84 };
const ADVERTS = [
  [t('BIG BOOTS'), '#0f8f8a'],
  [t('GOAL CLASH'), '#1d4ed8'],
  [t('FIZZ POP'), '#d92b5a'],
] as const;

function drawPitch(pen: Pen, lens: Lens, { grass, chalk }: Venue): void {
  const across = (z: number): Vec[] => [-30, 30].map((x) => lens.project({ x, y: 0, z }));
  for (const band of range(13)) {
    const shade = 0.07 * (band % 2) + Math.max(0, 0.16 - band * 0.04);
    polygon(
      pen,
      [...across(HOARDING.z - band * 1.5), ...across(-5).reverse()],
      darken(grass, shade),
    );
  }
  const rng = createRng(2);
  const blades = [fade(lighten(grass, 0.45), 0.5), fade(darken(grass, 0.4), 0.3)];
  for (const blade of range(320)) {
    lens.at(pen, { x: rng.range(-4.5, 4.5), y: 0, z: rng.range(-1.5, 8) }, () =>
      shape(pen, 'M-.02 0l-.015-.04M.01 0l.015-.05', {
        stroke: at(blades, blade % 2),
        width: 0.012,
      }),
    );
  }
  const worn = fade(darken(grass, 0.35), 0.25);
  lens.at(pen, { x: 0, y: 0, z: GOAL.z - 0.4 }, () => oval(pen, ORIGIN, 1.6, 0.16, worn));
  line(pen, across(GOAL.z), chalk, 2);
  line(pen, across(5.5), chalk, 2.8);
  lens.at(pen, { x: 0, y: 0, z: 0 }, () => {
    oval(pen, ORIGIN, 0.5, 0.17, worn);
    oval(pen, ORIGIN, 0.24, 0.08, chalk);
  });
}

function drawHoardings(pen: Pen, lens: Lens): void {
  lens.at(pen, { x: 0, y: HOARDING.height / 2, z: HOARDING.z }, () => {
    for (const panel of range(9)) {
      const [words, color] = at(ADVERTS, panel % ADVERTS.length);
      const paint = { fill: darken(color, 0.25), stroke: PALETTE.night, width: 2 };
      placed(pen, { x: (panel - 4) * 3.6, scale: 0.03 }, () => {
        box(pen, rect(-60, -14, 120, 28), 0, paint);
        text(pen, words, ORIGIN, { size: 14, weight: 700, color: '#ffffff68' });
      });
    }
  });
}

export interface Occasion {
  venue: Venue;
  shirts: readonly string[];
  roar: number;
}

export function drawGround(
  easel: Easel,
  pen: Pen,
  area: Rect,
  lens: Lens,
  occasion: Occasion,
): void {
  const { venue, shirts, roar } = occasion;
  const wall = lens.project({ x: 0, y: HOARDING.height, z: HOARDING.z }).y;
  const height = ROW_HEIGHT * Math.round((wall * venue.standShare) / ROW_HEIGHT);
  const stand = rect(area.x, wall - height, area.width, height);
  const hoardings = rect(
    area.x,
    wall - 2,
    area.width,
    HOARDING.height * lens.scaleAt(HOARDING.z) + 4,
  );
  easel.cached(pen, venue.name, area, (picture) => {
    const sky = { ...area, height: stand.y - area.y };
    drawWash(picture, { ...sky, height: sky.height + 2 }, venue.sky);
    drawPitch(picture, lens, venue);
    venue.paint(picture, sky);
    drawWash(picture, stand, [darken(venue.stand, 0.3), venue.stand]);
    box(picture, { ...stand, y: stand.y - 1, height: 3 }, 0, lighten(venue.stand, 0.3));
  });
  drawSupporters(easel, pen, stand, { shirts, roar, haze: venue.stand });
  easel.cached(pen, 'hoardings', hoardings, (picture) => drawHoardings(picture, lens));
}
