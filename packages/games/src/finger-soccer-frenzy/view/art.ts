/** The palette, the table in its stadium, and the two teams' discs. */
import { PI, range, TAU } from '@playloft/engine/rules';
import {
  arc,
  blend,
  box,
  darken,
  disc,
  inset,
  lighten,
  line,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  radial,
  type Rect,
  rect,
  rectAround,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import { lit, mirrored } from '../../kits/arcade/view/toon';
import { drawCrowd, drawHoardings } from '../../kits/football/view/stadium';
import { type Build, BUILDS } from '../builds';
import { t } from '../messages';
import { OUTLINE, PITCH, PLAYER_RADIUS } from '../pitch';
import { SIDES, type Team } from '../teams';

export const PALETTE = {
  grass: '#3fb950',
  chalk: '#ffffffd0',
  board: '#f2f4ff',
  stands: '#2a2260',
  chrome: '#cfd6e6',
};
export const BLUES: Team = { name: t('Blues'), color: '#2f7df5', build: 'even' };
const BADGES: Record<Build, string> = {
  even: 'M0-9.5L2.8-3.2 9-2.9 4.3 1.5 5.6 7.7 0 4.5-5.6 7.7-4.3 1.5-9-2.9-2.8-3.2z',
  heavy: 'M-9-8Q-8-3-4-3H4Q8-3 9-8Q12 1 5 1L3 9H-3L-5 1Q-12 1-9-8z',
  broad: 'M-9 7V-6L-4-1 0-9 4-1 9-6V7z',
  slight: 'M3-10L-6 2H-1L-3 10 6-3H1z',
};
const STRIPES = 12;

/** Seat 0 wears the badge of its build, and seat 1 stripes. It is drawn at the size of an even build. */
export function drawPlayer(pen: Pen, seat: number, { color, build }: Team): void {
  shadow(pen, { x: 3, y: 5 }, PLAYER_RADIUS + 5, PLAYER_RADIUS + 5, 0.55);
  disc(pen, ORIGIN, PLAYER_RADIUS - 0.5, lit(pen, PALETTE.chrome, PLAYER_RADIUS, 1));
  disc(pen, ORIGIN, 13.8, lit(pen, color, 16, 1));
  if (seat === 0) shape(pen, BADGES[build], '#ffffff');
  else shape(pen, 'M-7-8V8M0-10.5V10.5M7-8V8', { stroke: '#ffffff', width: 3 });
  shape(pen, 'M-12 3A12.5 12.5 0 0 1 7-10Q-5-7-12 3z', '#ffffff55');
}

function drawEnd(pen: Pen): void {
  const { halfLength, goalHalfWidth, goalDepth } = PITCH;
  const chalk = { stroke: PALETTE.chalk, width: 2 };
  box(pen, rect(-88, halfLength - 72, 176, 72), 0, chalk);
  box(pen, rect(-goalHalfWidth, halfLength - 28, 2 * goalHalfWidth, 28), 0, chalk);
  arc(pen, { x: 0, y: halfLength - 52 }, 36, [PI + 0.6, TAU - 0.6], chalk);
  disc(pen, { x: 0, y: halfLength - 52 }, 2.5, PALETTE.chalk);
  box(pen, rect(-goalHalfWidth, halfLength + 1, 2 * goalHalfWidth, goalDepth), 0, '#0a2a1880');
}

export function drawTurf(pen: Pen): void {
  const { halfWidth, halfLength } = PITCH;
  const band = (2 * halfLength) / STRIPES;
  pen.save();
  polygon(
    pen,
    OUTLINE,
    radial(pen, ORIGIN, 300, [lighten(PALETTE.grass, 0.12), darken(PALETTE.grass, 0.14)]),
  );
  pen.clip();
  for (const stripe of range(STRIPES / 2))
    box(pen, rect(-halfWidth, 2 * band * stripe - halfLength, 2 * halfWidth, band), 0, '#ffffff16');
  line(pen, [xy(-halfWidth, 0), xy(halfWidth, 0)], PALETTE.chalk, 2);
  disc(pen, ORIGIN, 42, { stroke: PALETTE.chalk, width: 2 });
  for (const angle of [0, PI]) placed(pen, { angle }, () => drawEnd(pen));
  polygon(pen, OUTLINE, { stroke: '#0a061830', width: 9 });
  pen.restore();
}

/** The table and its hoardings, in the table's own units. */
export function drawTable(pen: Pen): void {
  const surround = rectAround(ORIGIN, 2 * PITCH.halfWidth + 46, 2 * PITCH.halfLength + 92);
  box(pen, inset(surround, -4), 26, '#0a061880');
  box(pen, surround, 22, '#17603a');
  mirrored(pen, () =>
    placed(pen, { x: PITCH.halfWidth + 22, angle: PI / 2 }, () =>
      drawHoardings(pen, rect(-182, 0, 364, 13)),
    ),
  );
  polygon(pen, OUTLINE, { stroke: darken(PALETTE.board, 0.6), width: 14 });
  polygon(pen, OUTLINE, { stroke: PALETTE.board, width: 11 });
  drawTurf(pen);
}

export function drawStands(pen: Pen, area: Rect): void {
  drawCrowd(pen, area, 15, PALETTE.stands);
}

/** Drawn over the discs, at the end that `seat` defends. */
export function drawNet(pen: Pen, seat: number, color: string): void {
  const { halfLength, goalHalfWidth, goalDepth } = PITCH;
  placed(pen, { angle: seat * PI }, () => {
    const mouth = [xy(-goalHalfWidth, halfLength), xy(goalHalfWidth, halfLength)];
    for (let x = -goalHalfWidth; x <= goalHalfWidth; x += 8)
      line(pen, [xy(x, halfLength), xy(x, halfLength + goalDepth)], '#ffffff70', 0.8);
    for (let y = 8; y < goalDepth; y += 8)
      line(
        pen,
        mouth.map((post) => xy(post.x, post.y + y)),
        '#ffffff70',
        0.8,
      );
    line(pen, mouth, '#ffffff', 5);
    line(pen, mouth, color, 3, [7, 12]);
  });
}

/** Points right, from the rim of a disc at the origin. `share` is of full power. */
export function drawArrow(pen: Pen, share: number): void {
  const tip = PLAYER_RADIUS + 22 + 70 * share;
  const half = [xy(PLAYER_RADIUS + 3, 3), xy(tip - 16, 6), xy(tip - 16, 13)];
  const outline = [...half, xy(tip, 0), ...half.map(({ x, y }) => xy(x, -y)).reverse()];
  disc(pen, ORIGIN, PLAYER_RADIUS + 50 * share, '#0a061830');
  polygon(pen, outline, {
    fill: blend('#ffe45e', '#ff6a2b', share),
    stroke: '#ffffff',
    width: 1.5,
  });
}

export const drawTeamCard = cardsOf(SIDES, (pen, side) =>
  placed(pen, { scale: BUILDS[SIDES[side].build].radius / 10 }, () =>
    drawPlayer(pen, 0, SIDES[side]),
  ),
);
