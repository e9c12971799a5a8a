/** The five rooms, behind the pet and before it. */
import { range } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  divide,
  downward,
  fade,
  lighten,
  oval,
  type Pen,
  placed,
  rect,
  scatter,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { HEART } from '../../kits/gauges/view/gauges';
import { PAPER } from '../../kits/playroom/view/gallery';
import { drawSetting } from '../../kits/storybook/view/ink';
import { HEARTS_A_LEVEL, type Pet, type Place, wishOf } from '../rules';
import { FOOD_ART, GEAR, OUTFIT_ART, ROOM_SIGNS } from './things';

export const SEAT = xy(50, 46);

const WALLS: Record<Exclude<Place, 'garden'>, [wall: string, floor: string]> = {
  kitchen: ['#ffe8a8', '#e0a060'],
  bath: ['#a8e8f5', '#7ab8e0'],
  wardrobe: ['#f7c8e8', '#c888c0'],
  bed: ['#b0a8f0', '#8a78c8'],
};

function drawWindow(pen: Pen, isNight: boolean): void {
  const pane = rect(6, 16, 22, 26);
  box(pen, pane, [11, 11, 1, 1], {
    fill: isNight ? '#2a2a70' : '#8ad8ff',
    stroke: '#ffffff',
    width: 1.6,
  });
  disc(pen, xy(13, 25), 3, '#fff3a8');
  shape(pen, 'M17 16V42M6 31H28', { stroke: '#ffffff', width: 1 });
}

export function drawRoom(pen: Pen, room: Place): void {
  if (room === 'garden') {
    drawSetting(pen, 'meadow', PAPER, 0.3);
    return oval(pen, xy(72, 88), 15, 3.6, outlined('#9a6a40', 0.4));
  }
  const [wall, floor] = WALLS[room];
  box(pen, PAPER, 0, downward(pen, PAPER, [lighten(wall, 0.3), wall]));
  for (const tile of divide(
    rect(0, 0, 100, 74),
    9,
    room === 'bath' ? 7 : 1,
    room === 'bath' ? 0.8 : 5.5,
  ))
    box(pen, tile, 1, '#ffffff48');
  box(
    pen,
    rect(0, 74, 100, 26),
    0,
    downward(pen, rect(0, 74, 100, 26), [darken(floor, 0.1), lighten(floor, 0.2)]),
  );
  box(pen, rect(-1, 71, 102, 4), 0, outlined('#fffaf0', 0.3));
  if (room === 'wardrobe') {
    oval(pen, xy(16, 48), 11, 22, { fill: '#dff4ff', stroke: '#ffcf3f', width: 2 });
    shape(pen, 'M10 44L19 35M11 52L22 41', { stroke: '#ffffff', width: 1.4 });
  } else drawWindow(pen, room === 'bed');
  box(pen, rect(76, 58, 24, 2), 1, outlined('#c98a4a', 0.4));
  const kept = {
    kitchen: [FOOD_ART.cupcake, FOOD_ART.corn],
    bath: [GEAR.sponge, GEAR.ball],
    wardrobe: [OUTFIT_ART.chef, OUTFIT_ART.party],
    bed: [GEAR.lamp],
  }[room];
  kept.forEach((draw, place) =>
    placed(
      pen,
      { x: 92 - 10 * place, y: room === 'bed' ? 50 : 53.5, scale: room === 'bed' ? 0.38 : 0.22 },
      () => draw(pen),
    ),
  );
  oval(pen, xy(50, 90), 36, 8, outlined(room === 'bed' ? '#f07a9a' : '#fffaf0', 0.4));
  oval(pen, xy(50, 90), 30, 5.5, { stroke: wall, width: 1.6 });
}

export function drawForeground(pen: Pen, { room, isAsleep }: Pet, timeMs: number): void {
  if (room === 'kitchen') placed(pen, { x: 18, y: 89, scale: 0.45 }, () => ROOM_SIGNS.kitchen(pen));
  if (room === 'bath') {
    for (const bubble of range(11))
      disc(pen, xy(20 + 6 * bubble, 79 + Math.sin(timeMs / 500 + 2 * bubble)), 4, {
        fill: '#ffffff',
        stroke: '#a8d8f5',
        width: 0.4,
      });
    shape(
      pen,
      'M14 82H86Q84 97 70 97L72 100H66L64 97H36L34 100H28L30 97Q16 97 14 82z',
      lit(pen, '#ff8ab0', 50, 0.7, xy(50, 88)),
    );
    box(pen, rect(11, 79.5, 78, 4.5), 2.2, outlined('#ffffff', 0.5));
  }
  if (!isAsleep) return;
  shape(pen, 'M20 94Q22 70 50 71T80 94Q50 100 20 94z', lit(pen, '#58a8f0', 40, 0.7, xy(50, 82)));
  for (const spot of scatter(rect(30, 77, 40, 16), 7)) star(pen, spot, 2, '#fff3a8');
  box(pen, PAPER, 0, '#14104a80');
  for (const dream of range(3)) {
    const rise = (timeMs / 3000 + dream / 3) % 1;
    star(pen, xy(70 + 12 * rise, 34 - 24 * rise), 1.5 + 2.5 * rise, fade('#fff3a8', 1 - rise));
  }
}

export function drawWishAndHearts(pen: Pen, pet: Pet): void {
  box(pen, rect(2, 2, 35, 10), 5, '#3a2f58a0');
  for (const heart of range(HEARTS_A_LEVEL))
    placed(pen, { x: 7.5 + 8 * heart, y: 7, scale: 0.4 }, () =>
      shape(pen, HEART, heart < pet.hearts % HEARTS_A_LEVEL ? '#ff5f8a' : '#9a92b8'),
    );
  if (pet.isAsleep) return;
  disc(pen, xy(76, 25), 1.8, outlined('#ffffff', 0.4));
  disc(pen, xy(86, 14), 11, outlined('#ffffff', 0.5));
  placed(pen, { x: 86, y: 14, scale: 0.34 }, () => ROOM_SIGNS[wishOf(pet)](pen));
}
