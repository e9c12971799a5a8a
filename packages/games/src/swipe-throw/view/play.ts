/** The hoop, the guard and the ball, each at its own depth. */
import { range } from '@playloft/engine/rules';
import {
  easeBack,
  type Frame,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  shadow,
} from '@playloft/engine/stage';
import { between, type Point } from '../../kits/perspective/space';
import type { Lens } from '../../kits/perspective/view/lens';
import { drawTrail } from '../../kits/sports/view/trail';
import { guardOf, hoopOf } from '../attempt';
import { BALL_RADIUS, BOARD, foresee, HANDS, RIM_RADIUS } from '../court';
import type { State } from '../rules';
import { drawBasketball, drawFlames } from './ball';
import { drawBackboard, drawBankTarget, drawBulbs } from './board';
import { COURTS } from './courts';
import { drawGuard } from './guards';
import type { CourtStage } from './layout';
import { drawRim, netOf, shudderOf } from './net';

/** It glides from wherever the last attempt left it. */
function glide({ state, tweens }: CourtStage, name: string, point: Point): Point {
  const chase = (axis: keyof Point): number =>
    tweens.chase(
      `${name} ${axis}`,
      point[axis],
      state.attempt.ticks > 20 || state.attempt.ball ? 8 : 60,
    );
  return { x: chase('x'), y: chase('y'), z: chase('z') };
}

function drawPlayedBall(stage: CourtStage, pen: Pen, lens: Lens, spot: Point): void {
  const { attempt, attempts } = stage.state;
  const { ball, blazing, ticks, thrownAt, touched, outcome } = attempt;
  const entrance = { from: ball ? 1 : 0, durationMs: 260, easing: easeBack };
  const arrival = stage.tweens.value(`ball ${attempts}`, 1, entrance);
  const spin = ball ? (thrownAt - ticks) * 0.09 : 0;
  const bob = ball ? 0 : 0.012 * pulse(stage.timeMs, 1400);
  const soaring = ball && touched.length === 0 && !outcome;
  if (soaring) {
    const lag = Math.min(12, (ticks - thrownAt) / 2);
    const path = range(9).map((step) =>
      foresee({ ...ball, ...spot }, attempt.wind, (-lag * step) / 8),
    );
    drawTrail(pen, path.map(lens.project), BALL_RADIUS * lens.scaleAt(spot.z), blazing);
  }
  lens.at(pen, spot, () => {
    placed(pen, { y: -bob, scale: BALL_RADIUS * arrival }, () => {
      if (!ball) shadow(pen, { x: 0.2, y: 1.1 }, 1.1, 0.25);
      if (blazing && !soaring && outcome?.scored !== false) drawFlames(pen, stage.timeMs);
      drawBasketball(pen, 0.35 + spin, attempt.kind, stage.state.make);
    });
  });
}

/** From the furthest thing to the nearest, so that the ball passes between the rim's halves. */
export function drawPlay(
  stage: CourtStage,
  pen: Pen,
  lens: Lens,
  { previous, blend }: Frame<State>,
): void {
  const { state, timeMs } = stage;
  const { attempt } = state;
  const ticks = Math.max(0, attempt.ticks - 1 + blend);
  const hoop = glide(stage, 'hoop', hoopOf(attempt, ticks));
  const guard = guardOf(attempt, ticks);
  const ball = attempt.ball ? between(previous.attempt.ball ?? HANDS, attempt.ball, blend) : HANDS;
  const net = netOf(attempt, ticks, ball, timeMs);
  const shudder = shudderOf(attempt, ticks);
  const rim = (half: 'far' | 'near'): void =>
    lens.at(pen, hoop, () =>
      placed(pen, { y: 0.03 * net.tug, angle: 0.07 * shudder }, () => drawRim(pen, half, net)),
    );
  const board = (): void =>
    lens.at(pen, { ...hoop, x: hoop.x + 0.02 * shudder }, () => {
      drawBackboard(pen, COURTS[attempt.round.court], hoop.y - 0.1, timeMs);
      if (attempt.round.bank) drawBankTarget(pen, timeMs);
      if (attempt.outcome?.scored) drawBulbs(pen, timeMs);
      if (net.blazing) placed(pen, { y: -0.1, scale: 0.3 }, () => drawFlames(pen, timeMs));
    });
  const layers = [
    { z: hoop.z + BOARD.behind, paint: board },
    { z: hoop.z + RIM_RADIUS, paint: () => rim('far') },
    { z: hoop.z - RIM_RADIUS, paint: () => rim('near') },
    { z: ball.z, paint: () => drawPlayedBall(stage, pen, lens, ball) },
  ];
  if (guard)
    layers.push({
      z: guard.z,
      paint: () => drawGuard(pen, lens, attempt, glide(stage, 'guard', guard), ticks),
    });
  lens.at(pen, { ...ball, y: 0 }, () => shadow(pen, ORIGIN, 0.26, 0.07));
  for (const { paint } of layers.sort((first, second) => second.z - first.z)) paint();
}
