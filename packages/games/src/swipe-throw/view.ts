import { range } from '@playloft/engine/rules';
import {
  box,
  type Coaching,
  disc,
  fade,
  inset,
  ORIGIN,
  type Pen,
  type View,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import type { Lens } from '../kits/perspective/view/lens';
import { drawGusts, drawSnow } from '../kits/sports/view/weather';
import { FLIGHT_TICKS, foresee, HANDS } from './court';
import { t } from './messages';
import { BASKETS_PER_ROUND, roundIndexAt, ROUNDS } from './rounds';
import { ballFor, type Cue, type Move, type State } from './rules';
import { drawHouse } from './view/arena';
import { COURTS, paintCourt, sceneryIn } from './view/courts';
import { react } from './view/effects';
import { drawGauges, drawStrength } from './view/gauges';
import { createInput, perfectSwipe } from './view/input';
import { type CourtStage, lensFor, PALETTE } from './view/layout';
import { drawPlay } from './view/play';
import { TUNE } from './view/tune';

const TICKS_PER_DOT = 4;
/** The guide shows the whole flight at first, and this much of it by the last round. */
const SHORTEST_GUIDE = 0.45;
const BALL_NOTES = {
  gold: t('Gold ball: wins back a miss'),
  money: t('Money ball: double points'),
  plain: undefined,
};

function drawSetting(stage: CourtStage, pen: Pen, lens: Lens): void {
  const { state, size, tweens, timeMs } = stage;
  const { round, wind, outcome } = state.attempt;
  const area = inset(wholeOf(size), -10);
  const roar = tweens.value('roar', Number(outcome?.scored === true), { durationMs: 400 });
  stage.cached(pen, round.court, area, (picture) =>
    paintCourt(picture, area, lens, COURTS[round.court]),
  );
  if (round.court === 'arena') drawHouse(stage, pen, sceneryIn(area, lens), roar);
  if (round.court === 'lake') drawSnow(pen, size, timeMs, 0.1 * wind);
  drawGusts(pen, size, timeMs, 0.1 * wind);
}

function drawGuide({ state }: CourtStage, pen: Pen, lens: Lens, intended: Move): void {
  const { attempt, baskets } = state;
  const ball = ballFor(attempt, intended);
  const share = 1 - (1 - SHORTEST_GUIDE) * Math.min(1, roundIndexAt(baskets) / (ROUNDS.length - 1));
  for (const dot of range(Math.round((share * FLIGHT_TICKS) / TICKS_PER_DOT))) {
    const point = foresee(ball, attempt.wind, (dot + 1) * TICKS_PER_DOT);
    lens.at(pen, point, () =>
      disc(pen, ORIGIN, 0.035, { fill: '#ffffff', stroke: '#2c125080', width: 0.012 }),
    );
  }
  const hands = lens.project(HANDS);
  drawStrength(pen, xy(hands.x - 70, hands.y - 45), intended.power, attempt.round.bank === true);
}

function coachingFor({ state, size }: CourtStage): Coaching | undefined {
  const { baskets, attempt } = state;
  if (attempt.ball) return undefined;
  const isNew =
    baskets % BASKETS_PER_ROUND === 0 && roundIndexAt(baskets) < (state.deal ?? ROUNDS).length;
  // oxlint-disable-next-line words/translated -- collected from rounds.ts
  const words = isNew ? t(attempt.round.lesson) : BALL_NOTES[attempt.kind];
  const path = baskets === 0 ? perfectSwipe(size, attempt) : undefined;
  return words === undefined ? undefined : { words, path };
}

export function createView(stage: CourtStage): View<State, Cue> {
  const input = createInput(stage);
  return {
    press: input.press,
    steer: input.steer,
    cue: (cue) => react(stage, cue),
    draw(pen, frame) {
      const { size, state, tweens, fresh } = stage;
      const lens = lensFor(size);
      const intended = input.intended();
      const arrival = { from: fresh || state.attempt.ticks > 1 ? 0 : 1, durationMs: 700 };
      const veil = tweens.value(`veil ${state.attempt.round.court}`, 0, arrival);
      drawSetting(stage, pen, lens);
      drawPlay(stage, pen, lens, frame);
      if (veil > 0) box(pen, wholeOf(size), 0, fade(PALETTE.ink, veil));
      input.drawStroke(pen);
      if (intended && !state.attempt.ball) drawGuide(stage, pen, lens, intended);
      drawGauges(stage, pen);
      stage.music(TUNE, 0.35 + 0.1 * state.streak);
    },
    coach: () => (input.intended() ? undefined : coachingFor(stage)),
    summary: () => ({
      title: t('Out at {name}', { name: COURTS[stage.state.attempt.round.court].name }),
      facts: [
        [t('Baskets'), String(stage.state.baskets)],
        [t('Swishes'), String(stage.state.swishes)],
        [t('Best streak'), String(stage.state.longestStreak)],
      ],
    }),
    endHoldMs: 600,
  };
}
