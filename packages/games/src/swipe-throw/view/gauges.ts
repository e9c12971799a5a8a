import { range, TICKS_PER_SECOND, type Vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  fade,
  headline,
  ORIGIN,
  type Pen,
  placed,
  rect,
  rectAround,
  shape,
  text,
} from '@playloft/engine/stage';
import { drawDial, drawPips } from '../../kits/gauges/view/gauges';
import { makeOf } from '../balls';
import { BANK_POWER, FULL_POWER } from '../court';
import { t } from '../messages';
import { BASKETS_PER_ROUND, isMoving, roundIndexAt } from '../rounds';
import { multiplierOf, SHOT_CLOCK_TICKS } from '../rules';
import { drawBasketball } from './ball';
import { type CourtStage, PALETTE } from './layout';

const PLATE = fade(PALETTE.ink, 0.75);
const UNLIT = fade('#ffffff', 0.22);
const WIND_PER_CHEVRON = 0.6;
const GAUGE = rect(-6, -65, 12, 130);
const STRENGTHS = [
  '#ff4d5e',
  [0.18, PALETTE.gold],
  [0.3, PALETTE.good],
  [0.7, PALETTE.good],
  [0.82, PALETTE.gold],
  '#ff4d5e',
] as const;

function drawLives({ state, tweens }: CourtStage, pen: Pen): void {
  const { lives } = makeOf(state.make);
  box(pen, rect(8, 8, 11 + 23 * lives, 30), 15, PLATE);
  for (const life of range(lives)) {
    const spot = { x: 25 + 23 * life, y: 23 };
    const scale =
      9.5 * tweens.value(`life ${life}`, Number(life < state.lives), { durationMs: 400 });
    disc(pen, spot, 8, UNLIT);
    placed(pen, { ...spot, scale }, () => drawBasketball(pen, 0.4, 'plain', state.make));
  }
}

function drawRound({ state, size }: CourtStage, pen: Pen): void {
  placed(pen, { x: size.width - 134, y: 8 }, () => {
    box(pen, rect(0, 0, 126, 30), 15, PLATE);
    text(
      pen,
      t('Round {round}', { round: roundIndexAt(state.baskets) + 1 }),
      { x: 11, y: 15 },
      { size: 13, align: 'left' },
    );
    const lit = state.baskets % BASKETS_PER_ROUND;
    const first = { x: 86, y: 15 };
    drawPips(pen, { first, gap: 12, lit, total: BASKETS_PER_ROUND, color: PALETTE.gold });
  });
}

function drawWind(pen: Pen, wind: number, timeMs: number): void {
  const count = Math.ceil(Math.abs(wind) / WIND_PER_CHEVRON);
  box(pen, rectAround(ORIGIN, 72, 44), 14, PLATE);
  text(pen, t('Wind'), { x: 0, y: -11 }, { size: 12 });
  for (const index of range(count)) {
    const opacity = 0.75 + 0.25 * Math.sin(timeMs / 160 - index);
    placed(pen, { y: 8, scale: { x: Math.sign(wind), y: 1 }, opacity }, () => {
      placed(pen, { x: 12 * (index - (count - 1) / 2) }, () =>
        shape(pen, 'M-3-6l6 6-6 6', { stroke: PALETTE.sky, width: 3.5 }),
      );
    });
  }
}

function drawShotClock(pen: Pen, ticksLeft: number): void {
  const seconds = Math.ceil(ticksLeft / TICKS_PER_SECOND);
  disc(pen, ORIGIN, 22, PLATE);
  drawDial(pen, ORIGIN, 17, ticksLeft / SHOT_CLOCK_TICKS, seconds > 3 ? PALETTE.gold : PALETTE.rim);
  text(pen, String(seconds), ORIGIN, { size: 17 });
}

export function drawGauges(stage: CourtStage, pen: Pen): void {
  const { attempt, streak } = stage.state;
  const { width, height } = stage.size;
  drawLives(stage, pen);
  drawRound(stage, pen);
  if (streak > 0) {
    const scale = stage.tweens.value(`streak ${streak}`, 1, {
      from: stage.state.attempt.outcome ? 1.5 : 1,
      durationMs: 350,
    });
    placed(pen, { x: width / 2, y: 23, scale }, () => {
      headline(pen, `×${multiplierOf(streak)}`, ORIGIN, {
        size: 28,
        color: PALETTE.gold,
        edge: PALETTE.ink,
      });
    });
  }
  if (attempt.wind !== 0)
    placed(pen, { x: width / 2 - 128, y: height - 40 }, () =>
      drawWind(pen, attempt.wind, stage.timeMs),
    );
  if (isMoving(attempt.round) && !attempt.ball && !attempt.outcome) {
    placed(pen, { x: width / 2 + 138, y: height - 40 }, () =>
      drawShotClock(pen, SHOT_CLOCK_TICKS - attempt.ticks),
    );
  }
}

const heightOf = (power: number): number => (GAUGE.y * power) / FULL_POWER;

export function drawStrength(pen: Pen, centre: Vec, power: number, banks: boolean): void {
  placed(pen, centre, () => {
    box(pen, GAUGE, 6, { fill: downward(pen, GAUGE, STRENGTHS), stroke: PALETTE.ink, width: 2.5 });
    if (banks) {
      const [top, bottom] = [heightOf(BANK_POWER.most), heightOf(BANK_POWER.least)];
      box(pen, rect(-10, top, 20, bottom - top), 2, {
        fill: PALETTE.sky,
        stroke: PALETTE.ink,
        width: 2,
      });
      text(
        pen,
        '×3',
        { x: -24, y: top + 4 },
        { size: 14, color: PALETTE.sky, outline: PALETTE.ink },
      );
    }
    const needle = rectAround({ x: 0, y: heightOf(power) }, 28, 6);
    box(pen, needle, 3.5, { fill: '#ffffff', stroke: PALETTE.ink, width: 2 });
  });
}
