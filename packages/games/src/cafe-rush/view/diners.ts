/** The dining room and its guests. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  darken,
  disc,
  divide,
  downward,
  easeBack,
  inset,
  lighten,
  type Pen,
  placed,
  pulse,
  type Rect,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { dots, drawLayers, ellipse } from '../../kits/arcade/view/layers';
import { INK, lit, outlined } from '../../kits/arcade/view/toon';
import { drawBar } from '../../kits/gauges/view/gauges';
import { type Animal, drawPortrait } from '../../kits/rivals/view/portrait';
import { drawCity, drawWash, footing } from '../../kits/sports/view/horizons';
import { menuOf } from '../days';
import type { Guest, Temper } from '../state';
import { drawDish, drawFood, KITCHENS } from './food';
import type { DinerStage } from './layout';

const ANIMALS: readonly Animal[] = ['panda', 'frog', 'tiger', 'owl', 'cat', 'bear', 'fox'];
const COATS = ['#5f8ff0', '#f0619b', '#8a5ff0', '#2fb58a', '#ff9f43'];
const TOKENS: Record<Temper, (pen: Pen) => void> = {
  regular: (pen) => shape(pen, 'M0 25L-7 21V29zM0 25L7 21V29z', '#ffffff'),
  hurried(pen) {
    disc(pen, xy(0, 31), 8, { fill: '#ffffff', stroke: '#e0a020', width: 2.5 });
    shape(pen, 'M0 26V31H4', { stroke: INK, width: 1.5 });
  },
  hungry: (pen) => shape(pen, 'M-14 21H14L0 42z', { fill: '#ffffff', stroke: '#e8352e', width: 2 }),
  singer: (pen) =>
    drawLayers(pen, [
      ['M17 34L10 18', INK, 3.4],
      [ellipse(9, 15, 5.5), '#d8dcea'],
      ['M24-14V-28L32-25', INK, 2],
      [ellipse(21, -14, 3.6, 2.8), '#ffd23f'],
    ]),
  fickle: (pen) =>
    drawLayers(pen, [
      ['M-17-17Q-20-32-31-27Q-16-42 0-26V-19z', '#ff5d8f'],
      ['M17-17Q20-32 31-27Q16-42 0-26V-19z', '#3fb5e8'],
      [dots(3, [-31, -26], [31, -26]), '#ffd23f'],
    ]),
  royal: (pen) =>
    drawLayers(pen, [
      ['M-14-16L-17-33L-8-25L0-36L8-25L17-33L14-16z', '#ffc928'],
      [dots(2.4, [0, -22]), '#e8352e'],
    ]),
  critic: (pen) =>
    shape(pen, 'M-22-14Q-20-30 4-28T24-18Q0-22-22-14M2-28V-33', outlined('#8a1f4a', 1.5)),
};

export function drawChef(pen: Pen, chef: Animal): void {
  shape(pen, 'M-24 44Q-24 16 0 16T24 44z', outlined('#ffffff', 1.5));
  drawPortrait(pen, chef, 'happy');
  shape(
    pen,
    'M-12-15V-23Q-23-27-16-35Q-11-39-7-37Q0-46 7-37Q11-39 16-35Q23-27 12-23V-15z',
    outlined('#ffffff', 1.4),
  );
}

export function drawChefPortrait(pen: Pen, value: string): void {
  placed(pen, { scale: 1.1 }, () =>
    drawChef(pen, ANIMALS.find((animal) => animal === value) ?? 'rabbit'),
  );
}

export function drawRoom(pen: Pen, area: Rect, counterY: number, kitchen: number): void {
  const { wall, counter } = at(KITCHENS, kitchen);
  box(pen, area, 0, wall);
  for (const pane of divide(
    rect(0, 46, area.width, counterY - 110),
    Math.ceil(area.width / 170),
    1,
    0,
  ).map((part) => inset(part, 14))) {
    clipped(pen, pane, 22, () => {
      drawWash(pen, pane, kitchen === 1 ? ['#1b1650', '#b0509a'] : ['#6cc4ff', '#eaf8ff']);
      drawCity(
        pen,
        footing(pane, pane.height * 0.6),
        kitchen === 1 ? '#2a1f5c' : '#a8c8e8',
        '#fff3c4',
      );
    });
    box(pen, pane, 22, { stroke: darken(wall, 0.3), width: 6 });
  }
  box(pen, rect(area.x, counterY - 56, area.width, 60), 0, darken(wall, 0.14));
  for (const stripe of range(Math.ceil(area.width / 30)))
    box(pen, rect(30 * stripe, -20, 30, 64), 14, stripe % 2 ? '#fffaf0' : counter);
}

export function drawWorktop(pen: Pen, area: Rect, counterY: number, kitchen: number): void {
  const { counter } = at(KITCHENS, kitchen);
  const top = rect(area.x, counterY, area.width, area.height - counterY);
  box(pen, top, 0, '#fff0d6');
  for (const tile of divide(top, Math.ceil(top.width / 34), Math.ceil(top.height / 34), 0))
    box(pen, tile, 0, { stroke: '#f0d5ac', width: 1 });
  box(pen, { ...top, height: 22 }, 0, '#0a041830');
  box(
    pen,
    { ...top, height: 17 },
    0,
    downward(pen, { ...top, height: 17 }, [lighten(counter, 0.35), counter, darken(counter, 0.25)]),
  );
}

function drawOrder(pen: Pen, kitchen: number, { dishes, wantsDrink, patience }: Guest): void {
  const rows = dishes.length + Number(wantsDrink);
  const height = 44 * rows + 18;
  shape(pen, 'M-7-2L0 8L7-2z', '#ffffff');
  box(pen, rect(-38, -height, 76, height), 14, {
    fill: '#ffffff',
    stroke: '#2a205040',
    width: 1.5,
  });
  dishes.forEach((dish, row) =>
    placed(pen, { y: 29 - height + 44 * row, scale: 1.12 }, () => drawDish(pen, kitchen, dish)),
  );
  if (wantsDrink)
    placed(pen, { y: -36, scale: 0.95 }, () => drawFood(pen, at(KITCHENS, kitchen).drink));
  drawBar(
    pen,
    rect(-30, -13, 60, 7),
    patience,
    patience > 0.5 ? '#35c875' : patience > 0.25 ? '#ffb020' : '#ff3b4e',
    '#e4e0ee',
  );
}

export function drawGuest(
  { state, tweens, timeMs }: DinerStage,
  pen: Pen,
  guest: Guest,
  seat: Rect,
): void {
  const { id, temper, patience } = guest;
  const arrived = tweens.value(`guest ${id}`, 1, { from: 0, durationMs: 380, easing: easeBack });
  const { x } = centreOf(seat);
  const foot = seat.y + seat.height;
  const fidget = patience < 0.25 ? 2 * Math.sin(timeMs / 70) : 0;
  placed(
    pen,
    {
      x: x + fidget,
      y: foot - 48 + 80 * (1 - arrived) + pulse(timeMs + 400 * id, 1500),
      scale: 1.2,
    },
    () => {
      shape(
        pen,
        'M-25 46Q-25 16 0 16T25 46z',
        lit(pen, at(COATS, id % COATS.length), 40, 1.5, xy(0, 30)),
      );
      drawPortrait(
        pen,
        at(ANIMALS, (id + state.level) % ANIMALS.length),
        patience > 0.66 ? 'happy' : patience > 0.3 ? 'calm' : 'sad',
      );
      TOKENS[temper](pen);
    },
  );
  const room = (seat.height - 84) / (44 * (guest.dishes.length + Number(guest.wantsDrink)) + 18);
  placed(pen, { x, y: foot - 88, scale: Math.max(0, arrived) * Math.min(1.08, room) }, () =>
    drawOrder(pen, menuOf(state.level).kitchen, guest),
  );
}
