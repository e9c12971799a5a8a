import { at } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  chip,
  disc,
  divide,
  formatScore,
  type Pen,
  placed,
  rect,
  rectAround,
  type Stage,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawLives, drawTally } from '../../kits/arcade/view/tally';
import { drawCoin, INK } from '../../kits/arcade/view/toon';
import { drawBar, drawDial, drawMeter } from '../../kits/gauges/view/gauges';
import { drawLikeness } from '../../kits/outdoors/view/likeness';
import type { Errand } from '../errands';
import { GIFTS } from '../line';
import { t } from '../messages';
import {
  GIFT_TICKS,
  LEGS,
  mostHearts,
  type Move,
  multiplierOf,
  type Perk,
  type State,
} from '../rules';
import { DISTRICTS } from './districts';
import { PERK_COLORS } from './scene';
import { PRIZES } from './stock';

const SIGN_TICKS = 220;
const PERKS: Record<Perk, string> = {
  heart: t('A heart back'),
  gift: t('Gifts'),
  express: t('Express ×2'),
};

function wordsFor({ task, done, goal }: Errand): string {
  const left = Math.ceil(goal - done);
  return {
    coins: t('{left, plural, one {Gather # coin} other {Gather # coins}}', { left }),
    jumps: t('{left, plural, one {Jump # obstacle} other {Jump # obstacles}}', { left }),
    slides: t('{left, plural, one {Slide under # beam} other {Slide under # beams}}', { left }),
    roofs: t('Run {left} m on roofs', { left }),
    gifts: t('{left, plural, one {Pick up # gift} other {Pick up # gifts}}', { left }),
  }[task];
}

function drawSigns({ state, size }: Stage<State, Move>, pen: Pen): void {
  divide(rectAround(xy(size.width / 2, 124), 345, 58), 3, 1, 6).forEach((area, lane) => {
    const { district, perk } = at(state.branches, lane);
    const isChosen = lane === state.runner.lane + 1;
    placed(pen, { ...centreOf(area), scale: isChosen ? 1.05 : 0.9 }, () => {
      box(pen, rectAround(xy(0, 0), area.width, area.height), 12, {
        fill: PERK_COLORS[perk],
        stroke: isChosen ? '#ffffff' : INK,
        width: isChosen ? 4 : 2,
      });
      text(pen, PERKS[perk], xy(0, -9), { size: 17, weight: 700, color: INK, maxWidth: 100 });
      text(pen, DISTRICTS[district].name, xy(0, 13), { size: 13, color: INK, maxWidth: 100 });
    });
  });
}

export function drawHud(stage: Stage<State, Move>, pen: Pen): void {
  const { state, size } = stage;
  const { runner, line, leg, gifts } = state;
  const total = mostHearts(state.hero);
  drawLives(pen, xy(14 + 11.5 * total, 23), state.hearts, total);
  drawTally(pen, xy(size.width - 50, 23), formatScore(state.coins), () => drawCoin(pen));
  drawMeter(
    pen,
    rect(size.width / 2 - 62, 11, 132, 24),
    Math.min(1, runner.x / line.metres),
    '#ff8a3d',
    t('{leg} of {legs}', { leg: Math.min(LEGS, leg + 1), legs: LEGS }),
  );
  const plate = chip(pen, wordsFor(state.errand), xy(size.width / 2, 58), { size: 14 });
  drawBar(
    pen,
    rect(plate.x + 10, plate.y + plate.height - 4, plate.width - 20, 3),
    state.errand.done / state.errand.goal,
    '#8affc0',
  );
  text(pen, `×${formatScore(multiplierOf(state))}`, xy(size.width - 14, 58), {
    size: 26,
    weight: 700,
    color: '#ffd23f',
    outline: INK,
    align: 'right',
  });
  GIFTS.filter((gift) => gifts[gift] > 0).forEach((gift, slot) =>
    placed(pen, xy(32, size.height - 34 - 52 * slot), () => {
      disc(pen, xy(0, 0), 23, '#1d1440b8');
      drawDial(pen, xy(0, 0), 21, Math.min(1, gifts[gift] / GIFT_TICKS), '#ffffff', 4);
      stage.cached(pen, gift, rectAround(xy(0, 0), 32), (easel) =>
        drawLikeness(easel, PRIZES[gift], { side: 26, yaw: 1.4, tilt: 0.1 }),
      );
    }),
  );
  if (leg < LEGS - 1 && line.metres - runner.x < SIGN_TICKS * runner.speed) drawSigns(stage, pen);
}
