/** The kitchen, its bowl and oven, and the guests. */
import { at, clamp, range, vec, type Vec } from '@playloft/engine/rules';
import {
  arc,
  blend,
  box,
  centreOf,
  clipped,
  disc,
  divide,
  downward,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  radial,
  rect,
  shadow,
  shape,
  sphere,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { drawDial } from '../../kits/gauges/view/gauges';
import { PAPER } from '../../kits/playroom/view/gallery';
import { drawFigure } from '../../kits/storybook/view/ink';
import { BAKES, type Cake, GUESTS, hasTopping, STIRS, type Topping } from '../rules';
import { drawCake, drawSponge } from './cake';
import { LARDER, SPONGES, TREATS } from './treats';

const BOWL = xy(50, 62);
const BALLOONS = [
  [9, 22, '#ff6a8a'],
  [21, 26, '#ffd83f'],
  [91, 24, '#58c0ff'],
  [79, 29, '#6fdc7a'],
] as const;

export function drawKitchen(pen: Pen, isParty: boolean): void {
  box(
    pen,
    PAPER,
    0,
    downward(pen, PAPER, isParty ? ['#6a48c0', '#c870c8'] : ['#c8f2e8', '#9adcd4']),
  );
  if (isParty)
    sprinkle(PAPER, 40, (spot, roll) =>
      disc(pen, spot, 0.5 + roll, at(['#ffe27a', '#8ae0ff', '#ff9ac8'], Math.floor(roll * 2.99))),
    );
  else for (const tile of divide(rect(0, 29, 100, 50), 10, 5, 0.8)) box(pen, tile, 1, '#ffffff70');
  if (isParty)
    for (const flag of range(10))
      placed(pen, { x: 10.4 * flag - 1, y: 4 * Math.sin((flag * Math.PI) / 9) - 1 }, () =>
        shape(pen, 'M0 0H9L4.5 8z', at(['#ffd83f', '#58c0ff', '#ff6a8a'], flag % 3)),
      );
  if (isParty)
    BALLOONS.forEach(([x, y, color]) => {
      line(pen, [xy(x, y), xy(x + (x < 50 ? 4 : -4), 78)], '#ffffff90', 0.3);
      oval(pen, xy(x, y), 6.5, 8, lit(pen, color, 9, 0.4, xy(x, y)));
    });
  box(pen, rect(-1, 78, 102, 24), 0, {
    fill: downward(
      pen,
      rect(0, 78, 100, 22),
      isParty ? ['#ffffff', '#ffd0e4'] : ['#f5c48a', '#d8965a'],
    ),
    stroke: '#8a5430',
    width: 0.5,
  });
}

function drawWish(pen: Pen, cake: Cake, wish: Topping, spot: Vec): void {
  const isGranted = hasTopping(cake, wish);
  disc(pen, spot, 6, {
    fill: isGranted ? '#c8f7b0' : '#ffffff',
    stroke: isGranted ? '#2f9a54' : '#7a6a98',
    width: 0.5,
  });
  placed(pen, { ...spot, y: spot.y + (wish === 'candle' ? 1.6 : 0), scale: 0.2 }, () =>
    TREATS[wish](pen, 0),
  );
  if (isGranted)
    placed(pen, spot, () => shape(pen, 'M2 4l2 2 4-5', { stroke: '#1f8a44', width: 1.3 }));
}

/** They peep over the hatch while she works. */
export function drawHatch(pen: Pen, cake: Cake, timeMs?: number): void {
  const hatch = rect(3, 2, 94, 22);
  box(pen, hatch, 4, { fill: '#fff0c8', stroke: '#e8a060', width: 1.2 });
  clipped(pen, hatch, 4, () =>
    cake.guests.forEach(({ guest, wish }, place) => {
      const bob = hasTopping(cake, wish) ? 1.6 * Math.abs(Math.sin((timeMs ?? 0) / 240)) : 0;
      drawFigure(pen, at(GUESTS, guest), { x: 14 + 30 * place, y: 20 - bob, scale: 0.42 }, timeMs);
      drawWish(pen, cake, wish, xy(28.5 + 30 * place, 10));
    }),
  );
}

export function drawParty(pen: Pen, cake: Cake, timeMs?: number): void {
  const seats = [xy(15, 56), xy(85, 67), xy(13, 86)];
  const seat = (place: number): void => {
    const { guest, wish } = at(cake.guests, place);
    const isJoyful = hasTopping(cake, wish);
    const hop = Math.abs(Math.sin((timeMs ?? 0) / (isJoyful ? 220 : 520) + place));
    const { x, y } = at(seats, place);
    drawFigure(
      pen,
      at(GUESTS, guest),
      { x, y: y - (isJoyful ? 6 : 1) * hop - (place < 2 ? 4 : 0), scale: place < 2 ? 0.5 : 0.36 },
      timeMs,
    );
    const rise = ((timeMs ?? 700) / 1600 + place / 3) % 1;
    if (isJoyful)
      placed(pen, { x: x + 8, y: y - 20 - 14 * rise, scale: 0.2, opacity: 1 - rise }, () =>
        TREATS.heart(pen, 0),
      );
  };
  // The first guest is small enough to need a stool.
  shape(pen, 'M4 68H26V72H23V78H20V72H10V78H7V72H4z', outlined('#e8a060', 0.5));
  range(cake.guests.length).slice(0, 2).forEach(seat);
  placed(pen, { x: 10, y: 12, scale: 0.84 }, () => drawCake(pen, cake, timeMs));
  range(cake.guests.length).slice(2).forEach(seat);
}

export function drawBowl(
  pen: Pen,
  { added, stirred, flavour }: Cake,
  spoon: Vec = xy(64, 58),
): void {
  const mixed = stirred / STIRS;
  shadow(pen, xy(52, 94), 32, 5, 0.35);
  placed(pen, BOWL, () => {
    oval(pen, xy(0, -6), 36, 15, outlined('#fff4f8', 0.8));
    oval(pen, xy(0, -5.5), 33, 12.5, '#e8c4d4');
    if (added.includes('milk'))
      oval(pen, xy(0, -3.5), 29, 10, blend('#ffffff', SPONGES[flavour], 0.25 + 0.75 * mixed));
    placed(pen, { opacity: 1 - mixed, y: -4, scale: 1.01 - mixed / 2 }, () => {
      if (added.includes('flour'))
        shape(pen, 'M-24 3Q-14 0-9-11Q-6-14-3-11Q2 0 10 4Q-8 9-24 3z', {
          fill: '#fffdf6',
          stroke: '#d8c8b0',
          width: 0.5,
        });
      if (added.includes('egg')) sphere(pen, xy(14, 0), 4.6, '#ffbe24');
      if (flavour !== 'vanilla')
        placed(pen, { x: 2, y: 2, scale: 0.2 }, () => LARDER[flavour](pen));
    });
    if (stirred > 0)
      placed(pen, { y: -3.5, scale: xy(1, 0.34) }, () => {
        for (const ring of [8, 16, 23])
          arc(pen, ORIGIN, ring, [stirred + ring, stirred + ring + 3], {
            stroke: '#ffffff80',
            width: 2.4,
          });
      });
  });
  const tip = xy(clamp(spoon.x, 30, 70), clamp(spoon.y, 54, 61));
  drawLimb(pen, [tip, vec.add(tip, xy(12, -26))], '#e0a060', 2.6);
  oval(pen, tip, 4, 3, outlined('#e0a060', 0.5));
  placed(pen, BOWL, () => {
    shape(
      pen,
      'M-36-6A36 15 0 0 0 36-6C36 18 24 28 14 30V32H-14V30C-24 28-36 18-36-6z',
      lit(pen, '#ff7aa8', 44, 0.8),
    );
    mirrored(pen, () => drawEye(pen, xy(9, 17), 3.4, vec.scale(xy(0, -1), 0.7)));
    arc(pen, xy(0, 21), 3 + 2 * mixed, [0.2, Math.PI - 0.2], { stroke: INK, width: 1 });
  });
}

export function drawOven(pen: Pen, cake: Cake, risen: number): void {
  const glass = rect(21, 47, 58, 42);
  box(pen, rect(14, 28, 72, 68), 7, lit(pen, '#58b8e8', 60, 0.8, xy(50, 60)));
  for (const x of [38, 62]) drawEye(pen, xy(x, 36), 4, xy(0, 0.8));
  arc(pen, xy(50, 37), 4, [0.3, Math.PI - 0.3], { stroke: INK, width: 1 });
  disc(pen, xy(76, 36), 5, outlined('#ffffff', 0.6));
  drawDial(pen, xy(76, 36), 2.6, risen, '#ff7a2a', 3);
  box(pen, glass, 5, {
    fill: radial(pen, centreOf(glass), 38, [
      blend('#5a4a78', '#ffe27a', risen),
      blend('#33264f', '#f0702a', risen),
    ]),
    stroke: '#eef8ff',
    width: 2,
  });
  const height = 0.14 + 0.42 * risen;
  placed(pen, { x: 20, y: 82 - 84 * height, scale: xy(0.6, height) }, () => drawSponge(pen, cake));
  box(pen, rect(28, 80, 44, 6), 2, outlined('#c9d2ea', 0.6));
  shape(pen, 'M26 60L34 51M26 67L41 51', { stroke: '#ffffff50', width: 1.6 });
}

export function drawStep(pen: Pen, cake: Cake): void {
  drawKitchen(pen, cake.baked === BAKES);
  if (cake.baked === BAKES) drawParty(pen, { ...cake, step: 'party' });
  else drawBowl(pen, cake);
}
