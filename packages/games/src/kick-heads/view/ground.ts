/** The stadium, the goals, the prizes and the cup. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  disc,
  divide,
  downward,
  glow,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  rectAround,
  shape,
  sphere,
  star,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { drawLimb, lit, outlined } from '../../kits/arcade/view/toon';
import { drawCrowd, drawHoardings } from '../../kits/football/view/stadium';
import { drawCity, drawSun } from '../../kits/sports/view/horizons';
import { t } from '../messages';
import { PITCH, type Power, PRIZE } from '../tuning';

export const PALETTE = {
  night: '#141a5c',
  haze: '#232b78',
  floodlight: '#dff3ff',
  grass: '#3dbb4e',
  gold: '#ffc928',
};
export const BALL_COLORS = ['#ffffff', '#ff9ad0', '#ffd84d'];
export const PRIZE_LOOKS: Record<Power, { name: string; color: string; emblem: string }> = {
  giant: { name: t('Giant head!'), color: '#3ddc97', emblem: 'M0-12L11 0H5V10H-5V0H-11z' },
  frost: {
    name: t('Frozen rival!'),
    color: '#4cc9f0',
    emblem: 'M0-13L3-5 11-6 6 0 11 6 3 5 0 13-3 5-11 6-6 0-11-6-3-5z',
  },
  fire: {
    name: t('Fire boots!'),
    color: '#ff6a2b',
    emblem: 'M0-13Q13 1 7 8T-7 8Q-12 1-5-6Q-4 0-1-1Q2-6 0-13z',
  },
  wall: {
    name: t('Goal boarded up!'),
    color: '#b266ff',
    emblem: 'M-10-9H-1V-1H-10zM1-9H10V-1H1zM-7 1H7V9H-7z',
  },
};

/** In the pitch's own units, filling `area`. */
export function drawStadium(pen: Pen, area: Rect): void {
  const { x, width } = area;
  const bottom = area.y + area.height;
  const roof = -128;
  box(pen, area, 0, downward(pen, area, [PALETTE.night, '#3a63e0']));
  sprinkle(rect(x, area.y, width, roof - area.y), 40, (spot, roll) =>
    disc(pen, spot, 0.5 + roll, '#ffffffa0'),
  );
  drawSun(pen, xy(-70, -245), 17, '#fff6d8');
  drawCity(pen, rect(x, roof - 84, width, 84), '#2a3a9a', '#8fa8f0');
  for (const mast of [-205, 205]) {
    const lamps = xy(mast, roof - 116);
    drawLimb(pen, [xy(mast, roof), lamps], '#59649a', 5);
    glow(pen, lamps, 130, PALETTE.floodlight, 0.6);
    box(pen, rectAround(lamps, 58, 30), 6, outlined('#59649a', 2));
    for (const lamp of divide(rectAround(lamps, 52, 24), 4, 2))
      disc(pen, centreOf(lamp), 5, '#ffffff');
  }
  drawCrowd(pen, rect(x, roof, width, -56 - roof), 14, PALETTE.haze);
  box(pen, rect(x, roof - 10, width, 12), 0, outlined('#59649a', 2));
  for (let flag = x + 20; flag < x + width; flag += 46) {
    const color = at(BALL_COLORS, Math.abs(Math.round(flag / 46)) % BALL_COLORS.length);
    placed(pen, xy(flag, roof - 10), () => shape(pen, 'M0 0V-22L16-16L1-10', outlined(color, 1)));
  }
  drawHoardings(pen, rect(x, -56, width, 26));
  const turf = rect(x, -30, width, bottom + 30);
  box(pen, turf, 0, downward(pen, turf, [lighten(PALETTE.grass, 0.1), darken(PALETTE.grass, 0.3)]));
  const inPerspective = (across: number, y: number): Vec => ({ x: across * (1 + y / 400), y });
  for (let stripe = -450; stripe < 450; stripe += 100) {
    polygon(
      pen,
      [
        inPerspective(stripe, -30),
        inPerspective(stripe + 50, -30),
        inPerspective(stripe + 50, bottom),
        inPerspective(stripe, bottom),
      ],
      '#ffffff14',
    );
  }
  const chalk = { stroke: '#ffffffb0', width: 2.5 };
  polygon(
    pen,
    [
      inPerspective(-PITCH.goalLine, -22),
      inPerspective(PITCH.goalLine, -22),
      inPerspective(PITCH.goalLine, 42),
      inPerspective(-PITCH.goalLine, 42),
    ],
    chalk,
  );
  line(
    pen,
    [
      { x: 0, y: -22 },
      { x: 0, y: 42 },
    ],
    chalk.stroke,
    chalk.width,
  );
  oval(pen, { x: 0, y: 6 }, 62, 15, chalk);
}

/** The right-hand goal. */
export function drawGoal(pen: Pen, boarded: boolean): void {
  const { goalLine, halfWidth, crossbar } = PITCH;
  const frame = [
    { x: goalLine, y: 6 },
    { x: goalLine, y: crossbar },
    { x: halfWidth, y: crossbar - 16 },
    { x: halfWidth, y: 6 },
  ];
  pen.save();
  polygon(pen, frame, '#ffffff26');
  pen.clip();
  for (let y = crossbar - 70; y < 60; y += 11) {
    for (const slant of [-44, 44])
      line(
        pen,
        [
          { x: goalLine, y },
          { x: halfWidth, y: y + slant },
        ],
        '#ffffff90',
        1,
      );
  }
  pen.restore();
  drawLimb(pen, frame, '#ffffff', 5);
  for (const plank of range(boarded ? 6 : 0))
    box(pen, rect(goalLine - 8, crossbar + 19 * plank, 18, 18), 3, outlined('#d9924a', 1.5));
}

export function drawPrize(pen: Pen, power: Power): void {
  const { color, emblem } = PRIZE_LOOKS[power];
  glow(pen, ORIGIN, 2 * PRIZE.radius, color);
  disc(pen, ORIGIN, PRIZE.radius, { stroke: '#ffffff', width: 3 });
  sphere(pen, ORIGIN, PRIZE.radius, color);
  shape(pen, emblem, '#ffffff');
}

export function drawTrophy(pen: Pen): void {
  shape(pen, 'M-13-15H-23Q-23 0-9 2M13-15H23Q23 0 9 2', {
    stroke: darken(PALETTE.gold, 0.2),
    width: 3.5,
  });
  shape(
    pen,
    'M-15-21H15Q16 4 3 8V15L11 19V23H-11V19L-3 15V8Q-16 4-15-21z',
    lit(pen, PALETTE.gold, 22, 1.5),
  );
  star(pen, { x: 0, y: -8 }, 7, '#fff8d0');
}
