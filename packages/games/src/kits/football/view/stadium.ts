/** Stands full of supporters, hoardings, and the scoreboard. */
import { at, createRng, range, vec, type Vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  centreOf,
  chip,
  darken,
  disc,
  downward,
  line,
  type Pen,
  type Rect,
  rect,
  rectAround,
  type Sound,
  sounds,
  type Stage,
  star,
  text,
} from '@playloft/engine/stage';
import { t } from '../../messages';

const SHIRTS = ['#ff5d5d', '#ffd23f', '#4cc9f0', '#ffffff', '#7a6cf0', '#3ddc97'];
const FACES = ['#ffd2a8', '#e0a070', '#9a6240', '#6b4028'];
const BOARDS = ['#ff5d5d', '#2f6df5', '#ffc928', '#21b573'];

/** `seat` is the width of one supporter. Rows further back sink into the haze. */
export function drawCrowd(pen: Pen, area: Rect, seat: number, haze: string): void {
  const rng = createRng(11);
  box(pen, area, 0, haze);
  for (let y = area.y + seat * 0.6; y < area.y + area.height; y += seat * 1.1) {
    const dimmed = (color: string): string =>
      blend(color, haze, 0.82 - (0.26 * (y - area.y)) / area.height);
    for (
      let x = area.x + rng.range(0, seat);
      x < area.x + area.width;
      x += seat * rng.range(0.9, 1.15)
    ) {
      const head = { x, y: y + rng.range(-0.1, 0.1) * seat };
      const shirt = dimmed(rng.pick(SHIRTS));
      const arms = [-1, 0, 1].map((side) => ({
        x: x + side * seat * 0.45,
        y: head.y + seat * (side ? -0.3 : 0.6),
      }));
      if (rng.chance(0.2)) line(pen, arms, shirt, seat * 0.16);
      box(
        pen,
        rect(x - seat * 0.38, head.y + seat * 0.22, seat * 0.76, seat * 0.7),
        seat * 0.28,
        shirt,
      );
      disc(pen, head, seat * 0.27, dimmed(rng.pick(FACES)));
    }
    box(pen, rect(area.x, y + seat * 0.62, area.width, seat * 0.3), 0, darken(haze, 0.2));
  }
}

export function drawHoardings(pen: Pen, area: Rect): void {
  const width = area.height * 4;
  for (const index of range(Math.ceil(area.width / width))) {
    const board = rect(area.x + index * width, area.y, width, area.height);
    const color = at(BOARDS, index % BOARDS.length);
    box(pen, board, 0, {
      fill: downward(pen, board, [color, darken(color, 0.3)]),
      stroke: '#1b1640',
      width: 1,
    });
    for (const place of [-1, 0, 1])
      star(
        pen,
        vec.add(centreOf(board), { x: place * area.height, y: 0 }),
        area.height * 0.3,
        '#ffffffb0',
        { points: 4 + (index % 2) },
      );
  }
}

export interface Side {
  name: string;
  color: string;
  goals: number;
}

/** About 290 units wide. `note` hangs below it: the clock, or whose turn it is. */
export function drawScoreboard(pen: Pen, centre: Vec, sides: readonly Side[], note: string): void {
  chip(pen, note, { x: centre.x, y: centre.y + 25 }, { size: 13 });
  sides.forEach(({ name, color }, seat) => {
    const plate = rectAround({ x: centre.x + (seat ? 85 : -85), y: centre.y }, 120, 26);
    box(pen, plate, 13, {
      fill: downward(pen, plate, [color, darken(color, 0.35)]),
      stroke: '#ffffff',
      width: 1.5,
    });
    text(
      pen,
      name,
      { x: centre.x + (seat ? 90 : -90), y: centre.y },
      { size: 14, outline: darken(color, 0.7), maxWidth: 98 },
    );
  });
  box(pen, rectAround(centre, 76, 32), 12, { fill: '#1b1640', stroke: '#ffffff', width: 1.5 });
  text(pen, sides.map(({ goals }) => goals).join(' : '), centre, {
    size: 22,
    weight: 700,
    color: '#ffd23f',
  });
}

export function cheerGoal(
  stage: Stage<unknown, never>,
  spot: Vec,
  color: string,
  welcome: boolean,
): void {
  stage.effects.burst(spot, {
    colors: [color, '#ffffff', '#ffd23f'],
    form: 'shard',
    count: 30,
    reach: 150,
    fall: 70,
    durationMs: 1100,
  });
  stage.effects.shout(welcome ? t('GOAL!') : t('Conceded'), {
    size: welcome ? 64 : 36,
    color: welcome ? '#ffd23f' : '#cfd6ff',
  });
  stage.effects.shake(6);
  stage.sound(welcome ? sounds.cheer : sounds.sigh);
}

export const WHISTLE: Sound = {
  frequency: 2300,
  volume: 0.16,
  sustain: 0.2,
  release: 0.06,
  noise: 0.4,
};
