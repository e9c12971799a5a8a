import { at, range, type Vec, vec } from '@playloft/engine/rules';
import {
  type Coaching,
  disc,
  easeBack,
  fade,
  type Frame,
  glow,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  progress,
  pulse,
  rays,
  rect,
  type View,
  wholeOf,
} from '@playloft/engine/stage';
import type { Lens } from '../kits/swipe/view/lens';
import { ROUNDS, TEAMS } from './rivals';
import { arrivalTickOf, type Cue, isTelegraphed, type State, STRIKE_TICK, teamOf } from './rules';
import { GOAL, pathOf, type Shot } from './shot';
import { ballAt, drawKeeperAt, drawKickedBall, drawTakerAt } from './view/action';
import { react } from './view/effects';
import { createInput } from './view/input';
import { lensFor, type PitchStage } from './view/layout';
import { HOME_STRIP, stripOf } from './view/players';
import { drawExpectations, drawScoreboard } from './view/scoreboard';
import {
  drawCrowd,
  drawFloodlights,
  drawNet,
  drawPitch,
  drawPosts,
  drawSky,
  PALETTE,
  standFoot,
} from './view/stadium';
import { drawTrophy } from './view/trophy';

const ROOF = 78;
const RIPPLE_TICKS = 40;
const DEMONSTRATED: Shot = { x: 2.6, y: 1.5, bend: 0.6, power: 1 };

function screenPath(lens: Lens, shot: Shot): Vec[] {
  return range(13).map((step) => lens.project(pathOf(shot, (step / 12) ** 1.5)));
}

function drawGround(stage: PitchStage, pen: Pen, lens: Lens): void {
  const { size, state, timeMs } = stage;
  const { result, taker } = state.kick;
  const whole = inset(wholeOf(size), -10);
  const foot = standFoot(lens);
  const roaring = result !== null && (result === 'goal') === (taker === 'home');
  const jump = stage.tweens.value('roar', roaring ? 4 : 0.7) * pulse(timeMs, 400);
  drawSky(pen, size);
  placed(pen, { y: -jump }, () => {
    const stand = rect(-10, ROOF - 4, whole.width, foot - ROOF + 20);
    stage.cached(pen, 'crowd', stand, (picture) => drawCrowd(picture, size.width, ROOF + 6, foot));
  });
  stage.cached(pen, 'ground', whole, (picture) => {
    drawPitch(picture, lens);
    drawFloodlights(picture, size, ROOF);
  });
}

function drawKick(
  stage: PitchStage,
  pen: Pen,
  lens: Lens,
  { previous, blend }: Frame<State>,
): void {
  const { state, timeMs } = stage;
  const { kick } = state;
  const ticks = Math.max(0, kick.ticks - 1 + blend);
  const rival = stripOf(teamOf(state));
  const [taking, keeping] = kick.taker === 'home' ? [HOME_STRIP, rival] : [rival, HOME_STRIP];
  const before = previous.kick.taker === kick.taker ? previous.kick : kick;
  const keeper = {
    ...kick.keeper,
    gloves: vec.mix(before.keeper.gloves, kick.keeper.gloves, blend),
  };
  const ripple = kick.result === 'goal' ? progress(ticks, arrivalTickOf(kick), RIPPLE_TICKS) : 1;
  const pastTheLine = ballAt(kick, ticks).z > GOAL.z;

  if (kick.shot && ripple < 1)
    drawNet(pen, lens, { at: kick.shot, metres: 2.2 * Math.sin(ripple * 9) * (1 - ripple) });
  else stage.cached(pen, 'net', wholeOf(stage.size), (picture) => drawNet(picture, lens));
  if (pastTheLine) drawKickedBall(pen, lens, kick, ticks);
  drawPosts(pen, lens);
  // Each kick's figures fade in, since the last kick's left them elsewhere.
  const opacity = stage.tweens.value(`figures ${kick.taker} ${state.round}`, 1, {
    from: kick.ticks > 1 ? 1 : 0,
    durationMs: 350,
  });
  placed(pen, { opacity }, () => {
    drawKeeperAt(pen, lens, kick, keeper, keeping, timeMs);

    if (!pastTheLine) drawKickedBall(pen, lens, kick, ticks);
    drawTakerAt(pen, lens, kick, ticks, taking, timeMs);
    if (!kick.shot && !stage.fresh) drawExpectations(pen, lens, state.habits);
  });
}

function drawRing(pen: Pen, lens: Lens, { x, y }: Vec, metres: number, color: string): void {
  lens.at(pen, { x, y, z: GOAL.z }, () => {
    disc(pen, ORIGIN, metres, { fill: fade(color, 0.25), stroke: color, width: 0.08 });
    disc(pen, ORIGIN, 0.07, color);
  });
}

function drawMarks({ state }: PitchStage, pen: Pen, lens: Lens, intended: Shot | undefined): void {
  const { shot, keeper, ticks, taker } = state.kick;
  if (intended && !shot) {
    line(pen, screenPath(lens, intended), fade(PALETTE.gold, 0.9), 3.5, [0.1, 9]);
    drawRing(pen, lens, intended, 0.3, PALETTE.gold);
  }
  if (taker === 'away' && keeper.dive && ticks < STRIKE_TICK.away)
    drawRing(pen, lens, keeper.dive, 0.25, '#ffffff');
  if (shot && isTelegraphed(state))
    drawRing(pen, lens, shot, 0.3 + 0.01 * (arrivalTickOf(state.kick) - ticks), PALETTE.gold);
}

function drawPrize({ state, size, tweens, timeMs }: PitchStage, pen: Pen): void {
  const scale = 1.7 * tweens.value('trophy', 1, { from: 0, durationMs: 600, easing: easeBack });
  placed(pen, { x: size.width / 2, y: size.height / 2, scale }, () => {
    placed(pen, { angle: timeMs / 2500 }, () => rays(pen, ORIGIN, 170, PALETTE.gold));
    glow(pen, ORIGIN, 100, '#fff6c2');
    drawTrophy(pen, state.cup);
  });
}

function coachingFor({ state, size, fresh }: PitchStage): Coaching | undefined {
  const { kick, tally, round, saves } = state;
  const spot = { x: size.width / 2, y: size.height - 20 };
  if (kick.result) return undefined;
  if (fresh) {
    const path = screenPath(lensFor(size), DEMONSTRATED).filter((_point, step) => step % 3 === 0);
    return { words: 'Swipe the ball into a corner', at: spot, path };
  }
  if (kick.taker === 'away') {
    const lesson = `You are in goal: ${size.touch ? 'tap' : 'click'} the ring to dive`;
    return { words: saves === 0 ? lesson : 'You are in goal', at: spot };
  }
  const second = round === 0 && tally.home.length === 1 && !kick.shot;
  return second ? { words: 'Curve your swipe, and vary your side', at: spot } : undefined;
}

export function createView(stage: PitchStage): View<State, Cue> {
  const input = createInput(stage);
  return {
    press: input.press,
    steer: input.steer,
    key: input.key,
    cue: (cue) => react(stage, cue),
    draw(pen, frame) {
      const lens = lensFor(stage.size);
      drawGround(stage, pen, lens);
      drawKick(stage, pen, lens, frame);
      input.drawStroke(pen);
      drawMarks(stage, pen, lens, input.intended());
      drawScoreboard(stage, pen);
      if (stage.state.ending === 'won') drawPrize(stage, pen);
    },
    coach: () => coachingFor(stage),
    summary() {
      const { ending, round, goals, saves } = stage.state;
      const won = ending === 'won';
      return {
        title: won ? 'Champions!' : `Beaten by the ${at(TEAMS, teamOf(stage.state))}`,
        stars: round + Number(won),
        facts: [
          ['Reached', at(ROUNDS, round)],
          ['Goals', String(goals)],
          ['Saves', String(saves)],
        ],
      };
    },
    endHoldMs: 1500,
  };
}
