/** Draws an attack from behind the runner, furthest things first. */
import { lerp, range, vec } from '@playloft/engine/rules';
import {
  box,
  fade,
  type Frame,
  inset,
  lighten,
  line,
  type Pen,
  placed,
  progress,
  thereAndBack,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawSnow } from '../../kits/sports/view/weather';
import { isGoal, SHOT } from '../chance';
import { venueOf } from '../journey';
import { SPELLS, type State } from '../state';
import type { Thing } from '../things';
import { chanceTicksOf, clarityAt, edgeOf, lensFor, type SprintStage } from './camera';
import { drawBall, drawGoalmouth, goalZOf } from './goalmouth';
import { drawHorizon, drawPitch, drawProps } from './ground';
import { drawHud } from './hud';
import { drawRunner } from './runner';
import { drawThing } from './things';
import { LOOKS } from './venues';

const HURDLE_HEIGHT = 1.15;

function drawSpeedLines({ size, timeMs }: SprintStage, pen: Pen): void {
  const centre = xy(size.width / 2, edgeOf(size));
  for (const streak of range(18)) {
    const age = (timeMs / 380 + streak * 0.37) % 1;
    const ends = [0.3, 0.42].map((share) =>
      vec.add(centre, vec.fromAngle(streak * 2.4, size.height * (share + 0.5 * age))),
    );
    line(pen, ends, fade('#ffffff', 0.7 * thereAndBack(age)), 2.5);
  }
}

export function drawScene(stage: SprintStage, pen: Pen, { previous, blend }: Frame<State>): void {
  const { state, size, tweens, timeMs } = stage;
  const { shot, spells } = state;
  const from = previous.attack === state.attack ? previous : state;
  const air = spells.air > 0 ? (spells.air - blend) / SPELLS.air : 0;
  const runner = {
    x: lerp(from.x, state.x, blend),
    y: HURDLE_HEIGHT * thereAndBack(air),
    z: lerp(from.z, state.z, blend),
  };
  const lens = lensFor(size, runner.x, runner.z, chanceTicksOf(state, blend));
  const venue = LOOKS[venueOf(state.attack)];
  const course = { venue, runnerZ: runner.z, goalZ: goalZOf(state) };
  const scored = shot !== null && shot.ticks >= SHOT.arrivalTick && isGoal(shot.outcome);
  const goalClarity = clarityAt(course.goalZ, runner.z);
  const things = state.things.toReversed();
  const lean = tweens.chase('lean', 1.4 * (state.x - from.x), 50);

  drawHorizon(stage, pen, size, venue, tweens.value('roar', Number(scored)));
  drawPitch(pen, lens, course);
  drawProps(stage, pen, lens, course);
  const isNetted = scored && shot.ticks > SHOT.arrivalTick + 10;
  if (isNetted) drawBall(stage, pen, lens, runner, blend);
  if (goalClarity > 0)
    placed(pen, { opacity: goalClarity }, () => drawGoalmouth(stage, pen, lens, blend));
  // Ice lies flat, so it is under the runner even once he has passed it.
  const isBehind = ({ z, kind }: Thing): boolean => z < runner.z && kind !== 'ice';
  for (const thing of things) if (!isBehind(thing)) drawThing(stage, pen, lens, thing, runner);
  if (!isNetted) drawBall(stage, pen, lens, runner, blend);
  drawRunner(stage, pen, lens, { at: runner, lean, blend, dust: lighten(venue.pitch, 0.6) });
  for (const thing of things) if (isBehind(thing)) drawThing(stage, pen, lens, thing, runner);
  if (venue === LOOKS.snow) drawSnow(pen, size, timeMs);
  if (spells.rocket > 0) drawSpeedLines(stage, pen);

  const cut = shot ? progress(shot.ticks, SHOT.ticks - 12, 12) : 1 - progress(runner.z, 0, 3);
  if (cut > 0) box(pen, inset(wholeOf(size), -10), 0, fade('#1b1640', cut));
  drawHud(stage, pen);
}
