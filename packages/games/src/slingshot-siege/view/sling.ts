import { DEGREE, range, type Vec, vec } from '@playloft/engine/rules';
import { darken, disc, line, oval, type Pen, placed, shape, xy } from '@playloft/engine/stage';
import { drawLimb, lit, outlined } from '../../kits/arcade/view/toon';
import { launchVelocity, POUCH } from '../bugs';
import { GRAVITY } from '../fort';
import { levelAt } from '../levels';
import type { Bug, State } from '../state';
import { drawBug } from './bug-art';

export interface Aim {
  angle: number;
  power: number;
  isDrawn: boolean;
}

const WOODS: Record<string, string> = {
  twig: '#b0753a',
  reed: '#8fc04a',
  oak: '#7a4a2c',
  gilded: '#ffc933',
};
const BAND = '#c2383a';
const STRETCH = 46;

/** The fork stands round the origin, and `load` is painted between its two bands. */
export function drawFork(pen: Pen, sling: string, pouch: Vec, load?: () => void): void {
  const wood = WOODS[sling] ?? BAND;
  drawLimb(pen, [xy(0, 46), xy(17, 24), xy(21, -6)], darken(wood, 0.15), 10);
  line(pen, [xy(21, -1), pouch], darken(BAND, 0.3), 5);
  load?.();
  line(pen, [xy(-19, 0), pouch], BAND, 5);
  drawLimb(pen, [xy(2, 88), xy(0, 46), xy(-16, 26), xy(-19, -6)], wood, 11);
  shape(pen, 'M-6 56h13M-6 61h13M-6 66h13M-25 0h12', { stroke: '#fff0c9', width: 2.6 });
  shape(pen, 'M22 16q16-4 20-18q-17 0-20 18z', outlined('#6cc24a', 1.5));
}

export function drawSlingPortrait(pen: Pen, sling: string): void {
  placed(pen, { y: -30, scale: 0.85 }, () => drawFork(pen, sling, xy(0, 12)));
}

function drawToadstool(pen: Pen): void {
  shape(pen, 'M-15-40Q-13-12-22 3H24Q15-12 17-40z', lit(pen, '#fff0d4', 40, 2));
  shape(
    pen,
    'M-52-34Q-44-68 0-68Q46-68 54-34Q0-24-52-34z',
    lit(pen, '#ee4b3e', 60, 2.4, xy(0, -48)),
  );
  for (const spot of [xy(-30, -45), xy(-6, -40), xy(20, -54), xy(36, -40)])
    oval(pen, spot, 7, 4.5, '#fff6e6');
}

function drawGuide(pen: Pen, { angle, power }: Aim, wind: number, dots: number): void {
  const velocity = launchVelocity(angle, power);
  for (const dot of range(dots)) {
    const seconds = (dot + 1) * 0.035;
    const place = vec.add(
      POUCH,
      xy(
        velocity.x * seconds + (wind * seconds ** 2) / 2,
        velocity.y * seconds + (GRAVITY * seconds ** 2) / 2,
      ),
    );
    disc(pen, place, 6 - (3 * dot) / dots, { fill: '#ffffff', stroke: '#251a3f80', width: 1.5 });
  }
}

export function drawSling(
  pen: Pen,
  { level, sling, volley }: State,
  aim: Aim,
  loaded: Bug | undefined,
): void {
  const isDrawn = aim.isDrawn && !volley;
  const angle = isDrawn ? (-aim.angle / 10) * DEGREE : 0;
  const twang = volley ? 22 * Math.sin(volley.ticks * 0.9) * 0.88 ** volley.ticks : 0;
  const seat = isDrawn ? vec.fromAngle(angle, (-STRETCH * aim.power) / 100) : xy(twang, 0);
  const rider = volley ? undefined : loaded;
  drawToadstool(pen);
  if (isDrawn) drawGuide(pen, aim, levelAt(level).wind, sling === 'reed' ? 20 : 10);
  placed(pen, POUCH, () =>
    drawFork(pen, sling, vec.add(seat, vec.fromAngle(angle, rider ? -20 : 0)), () => {
      if (rider) placed(pen, { ...seat, angle, scale: 1.15 }, () => drawBug(pen, rider));
    }),
  );
}
