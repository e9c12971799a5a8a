/** The hero and the robots, seen from above and facing right. A robot is drawn at radius 20. */
import { PI, range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  glow,
  line,
  ORIGIN,
  oval,
  type Paint,
  type Pen,
  placed,
  rect,
  shape,
  sphere,
  star,
  xy,
} from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import { drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { Kind } from '../tuning';
import type { WeaponId } from '../weapons';

export const PALETTE = {
  floor: '#39446b',
  wall: '#1b2040',
  steel: '#aab4d0',
  plasma: '#4df3ff',
  danger: '#ff3d5a',
  hazard: '#ffc928',
  suit: '#f2f5ff',
};
export const ROBOT_COLORS: Record<Kind, string> = {
  crawler: '#ff8a2b',
  mite: '#b6e83a',
  gunner: '#b266ff',
  rammer: '#f5413b',
  hive: '#7fc92e',
  bulwark: '#ffc928',
  sniper: '#f4f1e6',
  puffer: '#ff7ad9',
  warden: '#e8368f',
  foundry: '#ff6a2b',
};
export const ROBOT_ART_RADIUS = 20;

/** Paints one flank, below the axis, and then the other. */
function flanks(pen: Pen, paint: (side: number) => void): void {
  placed(pen, { angle: PI / 2 }, () =>
    mirrored(pen, (side) => placed(pen, { angle: -PI / 2 }, () => paint(side))),
  );
}

function drawLens(pen: Pen, x: number, radius: number): void {
  disc(pen, { x, y: 0 }, radius, { fill: INK, stroke: PALETTE.steel, width: 1.4 });
  sphere(pen, { x: x + radius * 0.15, y: 0 }, radius * 0.62, PALETTE.danger);
}

function drawLegs(pen: Pen, stride: number): void {
  flanks(pen, (side) => {
    for (const leg of [-1, 0, 1]) {
      const swing = 4 * stride * side * (leg === 0 ? -1 : 1);
      drawLimb(
        pen,
        [
          { x: 6 * leg, y: 8 },
          { x: 13 * leg + swing, y: 20 },
          { x: 20 * leg + swing, y: 24 },
        ],
        PALETTE.steel,
        3.4,
      );
    }
  });
}

function drawTracks(pen: Pen, stride: number): void {
  flanks(pen, () => {
    box(pen, rect(-20, 11, 37, 10), 4, outlined('#2b2946', 1.5));
    for (const link of range(5))
      box(pen, rect(-16 + 6.5 * link + 1.5 * stride, 12.5, 2, 7), 1, '#77769c');
  });
}

function drawBoss(pen: Pen, kind: Kind, hull: Paint): void {
  const barrels = kind === 'warden' ? 6 : 4;
  for (const barrel of range(barrels)) {
    placed(pen, { angle: (barrel * TAU) / barrels }, () => {
      box(pen, rect(12, -2.8, 12, 5.6), 1, outlined(PALETTE.steel, 0.8));
      box(pen, rect(22, -3.6, 3, 7.2), 1, outlined(PALETTE.hazard, 0.8));
    });
  }
  star(pen, ORIGIN, 19, hull, { points: kind === 'warden' ? 6 : 10, waist: 0.85 });
  disc(pen, ORIGIN, 12.5, { fill: '#2b2946', stroke: PALETTE.hazard, width: 1.4, dash: [2, 3.5] });
  drawLens(pen, 1, 8);
}

/** `stride` swings between -1 and 1 as it walks. */
export function drawRobot(pen: Pen, kind: Kind, stride: number): void {
  const hull = lit(pen, ROBOT_COLORS[kind], 18, 1.5);
  if (kind === 'crawler' || kind === 'mite' || kind === 'hive' || kind === 'warden')
    drawLegs(pen, stride);
  else drawTracks(pen, stride);
  if (kind === 'warden' || kind === 'foundry') return drawBoss(pen, kind, hull);
  if (kind === 'hive') {
    star(pen, ORIGIN, 19, hull, { points: 3, waist: 1 });
    for (const pod of [1, 3, 5]) sphere(pen, vec.fromAngle((pod * PI) / 3, 9), 5.5, '#e9ff7a');
    return drawLens(pen, 9, 5.5);
  }
  if (kind === 'puffer') {
    star(pen, ORIGIN, 25, outlined('#fff1f8', 1.4), { points: 7, waist: 0.55 });
    disc(pen, ORIGIN, 16, hull);
    return drawLens(pen, 4, 7);
  }
  if (kind === 'sniper') shape(pen, 'M4-2H29V-4H34V4H29V2H4z', outlined(PALETTE.steel, 1.3));
  if (kind === 'gunner')
    box(pen, rect(6, -4.5, 26, 9), 2, lit(pen, PALETTE.steel, 10, 1.5, { x: 18, y: 0 }));
  if (kind === 'bulwark')
    shape(pen, 'M14-23Q34 0 14 23L10 17Q22 0 10-17z', {
      fill: '#bdf6ff',
      stroke: '#2a8fb5',
      width: 2,
    });
  if (kind === 'rammer')
    flanks(pen, () => shape(pen, 'M8 5L32 9 10 17z', outlined('#f4f1e6', 1.5)));
  if (kind === 'crawler' || kind === 'mite') {
    flanks(pen, () => shape(pen, 'M12 9Q25 10 25 2L15 4z', outlined(PALETTE.steel, 1.4)));
    oval(pen, ORIGIN, 17, 14, hull);
  } else shape(pen, 'M-16-10L-9-15H8L16-7V7L8 15H-9L-16 10z', hull);
  shape(pen, 'M-11-6V6M-6.5-8V8', { stroke: darken(ROBOT_COLORS[kind], 0.5), width: 2 });
  drawLens(pen, 5, 7.5);
}

export const GUNS: Record<WeaponId, { outline: string; light: string }> = {
  blaster: { outline: 'M5 0H20V1.5H28V5.5H20V7H5z', light: PALETTE.plasma },
  scatter: { outline: 'M5 0H17L26-3.5V10.5L17 7H5z', light: '#ffc23d' },
  rail: { outline: 'M3 0H16V-1H36V1.8H24V5.2H36V8H16V7H3z', light: '#c79bff' },
  stinger: { outline: 'M5 1H13V-1H19V2H30V5H19V11H13V6H5z', light: '#8dff6b' },
};

function drawGun(pen: Pen, weapon: WeaponId): void {
  shape(pen, GUNS[weapon].outline, outlined('#59649a', 1.2));
  line(pen, [xy(11, 3.5), xy(22, 3.5)], GUNS[weapon].light, 1.6);
}

export const drawWeaponCard = cardsOf(GUNS, (pen, weapon) => {
  glow(pen, ORIGIN, 48, GUNS[weapon].light, 0.5);
  placed(pen, { x: -48, y: 14, scale: 2.7, angle: -0.5 }, () => drawGun(pen, weapon));
});

export function drawHero(
  pen: Pen,
  stride: number,
  kick: number,
  weapon: WeaponId = 'blaster',
): void {
  flanks(pen, (side) => oval(pen, { x: 6 * stride * side, y: 6 }, 7, 4, outlined('#2b2946', 1)));
  box(pen, rect(-15, -8, 9, 16), 3, lit(pen, '#2f8df5', 14, 1.2));
  oval(pen, { x: -2, y: 0 }, 8, 14, lit(pen, PALETTE.suit, 14, 1.2));
  placed(pen, { x: -3 * kick }, () => {
    drawLimb(
      pen,
      [
        { x: 0, y: -10 },
        { x: 10, y: -7 },
        { x: 17, y: 1 },
      ],
      PALETTE.suit,
      4.6,
    );
    drawLimb(
      pen,
      [
        { x: 0, y: 11 },
        { x: 9, y: 7 },
      ],
      PALETTE.suit,
      4.6,
    );
    drawGun(pen, weapon);
    if (kick > 0.5) star(pen, { x: 34, y: 3.5 }, 9, '#e6feff', { points: 4, waist: 0.4 });
  });
  flanks(pen, () => oval(pen, { x: -2, y: 11 }, 5.5, 4.2, outlined('#2f8df5', 1.2)));
  disc(pen, ORIGIN, 8.2, lit(pen, PALETTE.suit, 8, 1.2));
  shape(pen, 'M2-6.5Q11.5 0 2 6.5Q5 0 2-6.5z', outlined(PALETTE.plasma, 1));
  line(
    pen,
    [
      { x: -7, y: 0 },
      { x: 1, y: 0 },
    ],
    '#2f8df5',
    2.6,
  );
}
