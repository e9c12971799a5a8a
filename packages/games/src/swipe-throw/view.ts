import { range } from '@playloft/engine/rules';
import {
  disc,
  easeBack,
  fade,
  type Frame,
  inset,
  ORIGIN,
  type Pen,
  placed,
  progress,
  pulse,
  shadow,
  shape,
  thereAndBack,
  type View,
  wholeOf,
} from '@playloft/engine/stage';
import { between, type Point } from '../kits/swipe/space';
import type { Lens } from '../kits/swipe/view/lens';
import { BALL_RADIUS, BOARD, FLIGHT_TICKS, foresee, HANDS, RIM_RADIUS } from './court';
import { roundIndexAt, ROUNDS } from './rounds';
import { ballFor, type Cue, HIGHEST_MULTIPLIER, hoopOf, type Move, type State } from './rules';
import { drawBackboard, drawBasketball, drawFlames, drawRim } from './view/art';
import { react } from './view/effects';
import { drawGauges, drawStrength } from './view/gauges';
import { createInput, perfectSwipe } from './view/input';
import { type CourtStage, lensFor } from './view/layout';
import { drawSeafront } from './view/seafront';

const TUG_TICKS = 26;
const TICKS_PER_DOT = 4;
/** The guide shows the whole flight at first, and this much of it by the last round. */
const SHORTEST_GUIDE = 0.45;
const GUSTS = 9;

function duskOf({ baskets }: State): number {
  return Math.min(1, roundIndexAt(baskets) / (ROUNDS.length - 1));
}

/** The hoop glides from wherever the last attempt left it. */
function shownHoop({ state, tweens }: CourtStage, blend: number): Point {
  const hoop = hoopOf(state.attempt, Math.max(0, state.attempt.ticks - 1 + blend));
  const chase = (axis: keyof Point): number =>
    tweens.chase(`hoop ${axis}`, hoop[axis], state.attempt.ball ? 8 : 60);
  return { x: chase('x'), y: chase('y'), z: chase('z') };
}

function drawPlayedBall(stage: CourtStage, pen: Pen, lens: Lens, ball: Point): void {
  const { attempt, attempts, streak } = stage.state;
  const arrival = stage.tweens.value(`ball ${attempts}`, 1, {
    from: attempt.ball ? 1 : 0,
    durationMs: 260,
    easing: easeBack,
  });
  const spin = attempt.ball ? (attempt.thrownAt - attempt.ticks) * 0.09 : 0;
  const bob = attempt.ball ? 0 : 0.012 * pulse(stage.timeMs, 1400);
  lens.at(pen, ball, () => {
    placed(pen, { y: -bob, scale: BALL_RADIUS * arrival }, () => {
      if (!attempt.ball) shadow(pen, { x: 0.2, y: 1.1 }, 1.1, 0.25);
      if (streak > HIGHEST_MULTIPLIER) drawFlames(pen, stage.timeMs);
      drawBasketball(pen, 0.35 + spin, attempt.gold);
    });
  });
}

/** From the furthest thing to the nearest, so that the ball passes between the rim's halves. */
function drawPlay(
  stage: CourtStage,
  pen: Pen,
  lens: Lens,
  { previous, blend }: Frame<State>,
): void {
  const { attempt } = stage.state;
  const hoop = shownHoop(stage, blend);
  const ball = attempt.ball ? between(previous.attempt.ball ?? HANDS, attempt.ball, blend) : HANDS;
  const tug = attempt.outcome?.scored
    ? thereAndBack(progress(attempt.ticks, attempt.outcome.at, TUG_TICKS))
    : 0;
  const sway = 0.05 * attempt.wind + 0.015 * Math.sin(stage.timeMs / 300);
  const board = { ...hoop, z: hoop.z + BOARD.behind };
  const layers = [
    { z: board.z, paint: () => lens.at(pen, hoop, () => drawBackboard(pen, hoop.y - 0.1)) },
    {
      z: hoop.z + RIM_RADIUS,
      paint: () => lens.at(pen, hoop, () => drawRim(pen, 'far', tug, sway)),
    },
    {
      z: hoop.z - RIM_RADIUS,
      paint: () => lens.at(pen, hoop, () => drawRim(pen, 'near', tug, sway)),
    },
    { z: ball.z, paint: () => drawPlayedBall(stage, pen, lens, ball) },
  ];
  lens.at(pen, { ...ball, y: 0 }, () => shadow(pen, ORIGIN, 0.26, 0.07));
  for (const { paint } of layers.sort((first, second) => second.z - first.z)) paint();
}

function drawGuide({ state }: CourtStage, pen: Pen, lens: Lens, intended: Move): void {
  const ball = ballFor(state.attempt, intended);
  const share = 1 - (1 - SHORTEST_GUIDE) * duskOf(state);
  for (const dot of range(Math.round((share * FLIGHT_TICKS) / TICKS_PER_DOT))) {
    const point = foresee(ball, state.attempt.wind, (dot + 1) * TICKS_PER_DOT);
    lens.at(pen, point, () =>
      disc(pen, ORIGIN, 0.035, { fill: '#ffffff', stroke: '#2c125080', width: 0.012 }),
    );
  }
  const hands = lens.project(HANDS);
  drawStrength(pen, { x: hands.x - 70, y: hands.y - 30 }, intended.power);
}

function drawGusts({ state, size, timeMs }: CourtStage, pen: Pen): void {
  const { wind } = state.attempt;
  for (const gust of range(wind === 0 ? 0 : GUSTS)) {
    const age = ((timeMs * Math.abs(wind)) / 4500 + gust * 0.37) % 1;
    const x = size.width * (wind > 0 ? age : 1 - age);
    placed(
      pen,
      { x, y: 60 + (gust * size.height * 0.55) / GUSTS, scale: { x: Math.sign(wind), y: 1 } },
      () => {
        shape(pen, 'M-34 0q14-4 28 0t16-3-6-5', {
          stroke: fade('#ffffff', 0.55 * thereAndBack(age)),
          width: 1.6,
        });
      },
    );
  }
}

export function createView(stage: CourtStage): View<State, Cue> {
  const input = createInput(stage);
  return {
    press: input.press,
    steer: input.steer,
    cue: (cue) => react(stage, cue),
    draw(pen, frame) {
      const lens = lensFor(stage.size);
      const dusk = duskOf(stage.state);
      const intended = input.intended();
      stage.cached(pen, `seafront ${dusk}`, inset(wholeOf(stage.size), -10), (picture) =>
        drawSeafront(picture, stage.size, lens, dusk),
      );
      drawGusts(stage, pen);
      drawPlay(stage, pen, lens, frame);
      input.drawStroke(pen);
      if (intended && !stage.state.attempt.ball) drawGuide(stage, pen, lens, intended);
      drawGauges(stage, pen);
    },
    coach() {
      const { baskets, attempt } = stage.state;
      if (baskets > 0 || attempt.ball || input.intended()) return undefined;
      const at = { x: stage.size.width / 2, y: 60 };
      return { words: 'Swipe up to the hoop', at, path: perfectSwipe(stage.size, attempt) };
    },
    summary: () => ({
      title: `Out in round ${roundIndexAt(stage.state.baskets) + 1}`,
      facts: [
        ['Baskets', String(stage.state.baskets)],
        ['Swishes', String(stage.state.swishes)],
        ['Best streak', String(stage.state.longestStreak)],
      ],
    }),
    endHoldMs: 600,
  };
}
