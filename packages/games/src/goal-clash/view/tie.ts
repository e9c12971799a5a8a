/** A shoot-out in progress, from the stand to the penalty spot. */
import { range, type Vec, vec } from '@playloft/engine/rules';
import {
  disc,
  easeBack,
  easeInOut,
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
  star,
  wholeOf,
} from '@playloft/engine/stage';
import { drawNet, drawPosts } from '../../kits/sports/view/net';
import { drawGusts, drawRain, drawSnow } from '../../kits/sports/view/weather';
import type { Lens } from '../../kits/perspective/view/lens';
import { weatherOf } from '../cup';
import { arrivalTickOf, isBullseye, STRIKE_TICK, TARGET_RADIUS, tellOf } from '../kick';
import { AFTERMATH_TICKS } from '../rules';
import { opponentOf, winnerOf } from '../shootout';
import { type Aim, GOAL, pathOf } from '../shot';
import { entryOf, type State } from '../state';
import { ballAt, drawBall } from './ball';
import { keeperStripOf, stripOf } from './clubs';
import { drawGround } from './ground';
import { drawKeeper } from './keeper';
import { lensFor, PALETTE, type PitchStage } from './layout';
import { drawExpectations, drawGauges, drawScoreboard } from './scoreboard';
import { drawTaker } from './taker';
import { drawTrophy } from './trophy';
import { VENUES } from './venues';

const EXIT_TICKS = 20;
const RIPPLE_TICKS = 60;

export function screenPath(lens: Lens, aim: Aim): Vec[] {
  return range(13).map((step) => lens.project(pathOf(aim, (step / 12) ** 1.5)));
}

function drawSetting(stage: PitchStage, pen: Pen, lens: Lens): void {
  const { state, size, tweens } = stage;
  const { result, taker } = state.kick;
  const home = stripOf(entryOf(state, 'home').team);
  const away = stripOf(entryOf(state, 'away').team);
  const pleased = result !== null && (result === 'goal') === (taker === 'home');
  drawGround(stage, pen, inset(wholeOf(size), -10), lens, {
    venue: VENUES[weatherOf(state)],
    shirts: [home.shirt, away.shirt, '#ffffff', home.shirt],
    roar: tweens.value('roar', Number(pleased), { durationMs: 500 }),
  });
}

function drawTarget({ state, tweens, timeMs }: PitchStage, pen: Pen, lens: Lens): void {
  const { target, result } = state.kick;
  if (!target || isBullseye(state.kick)) return;
  const style = { from: 0, durationMs: 400, easing: easeBack };
  const scale = TARGET_RADIUS * tweens.value('target', result ? 0 : 0.85, style);
  lens.at(pen, { ...target, z: GOAL.z }, () =>
    placed(pen, { scale, angle: 0.15 * Math.sin(timeMs / 400) }, () => {
      disc(pen, ORIGIN, 1, { fill: PALETTE.bad, stroke: '#ffffff', width: 0.14 });
      disc(pen, ORIGIN, 0.62, { stroke: '#ffffff', width: 0.16 });
      star(pen, ORIGIN, 0.46, PALETTE.gold);
    }),
  );
}

function drawKick(
  stage: PitchStage,
  pen: Pen,
  lens: Lens,
  { previous, blend }: Frame<State>,
): void {
  const { state, timeMs, tweens } = stage;
  const { kick, tally } = state;
  const ticks = Math.max(0, kick.ticks - 1 + blend);
  const moment = { kick, ticks, timeMs };
  const before = kick.ticks > 1 && previous.kick.taker === kick.taker ? previous.kick : kick;
  const gloves = vec.mix(before.keeper.gloves, kick.keeper.gloves, blend);
  const age = kick.result === 'goal' ? progress(ticks, arrivalTickOf(kick), RIPPLE_TICKS) : 1;
  const pastTheLine = ballAt(kick, ticks).z > GOAL.z;
  const turn = tally[kick.taker].length - Number(kick.result !== null);
  const entrance = { from: kick.ticks > 1 ? 1 : 0, durationMs: 520, easing: easeInOut };
  const entered = tweens.value(`entrance ${kick.taker}`, 1, entrance);
  const leaving = arrivalTickOf(kick) + AFTERMATH_TICKS - EXIT_TICKS;
  const gone = kick.result && !winnerOf(tally) ? progress(ticks, leaving, EXIT_TICKS) : 0;
  const jersey = keeperStripOf(entryOf(state, opponentOf(kick.taker)).team);
  const strip = stripOf(entryOf(state, kick.taker).team, turn);

  drawNet(pen, lens, GOAL.z, timeMs, kick.shot && age < 1 ? { at: kick.shot, age } : undefined);
  if (pastTheLine) drawBall(stage, pen, lens, ticks);
  drawPosts(pen, lens, GOAL.z);
  drawTarget(stage, pen, lens);
  placed(pen, { opacity: progress(entered, 0, 0.4) * (1 - progress(gone, 0.6, 0.4)) }, () =>
    drawKeeper(pen, lens, moment, { ...kick.keeper, gloves }, jersey),
  );
  if (!pastTheLine) drawBall(stage, pen, lens, ticks);
  drawTaker(pen, lens, moment, { strip, turn, entered, gone });
  if (!kick.shot && state.goals > 0) drawExpectations(pen, lens, state.habits);
}

function drawRing(pen: Pen, lens: Lens, { x, y }: Vec, metres: number, color: string): void {
  lens.at(pen, { x, y, z: GOAL.z }, () => {
    disc(pen, ORIGIN, metres, { stroke: PALETTE.night, width: 0.14 });
    disc(pen, ORIGIN, metres, { fill: fade(color, 0.25), stroke: color, width: 0.08 });
    disc(pen, ORIGIN, 0.07, color);
  });
}

function drawMarks({ state, tweens }: PitchStage, pen: Pen, lens: Lens, intended?: Aim): void {
  const { shot, keeper, ticks, taker } = state.kick;
  const tell = tellOf(state);
  if (intended && !shot) {
    line(pen, screenPath(lens, intended), fade(PALETTE.gold, 0.9), 3.5, [0.1, 9]);
    drawRing(pen, lens, intended, 0.3, PALETTE.gold);
  }
  if (taker === 'away' && keeper.dive && ticks < STRIKE_TICK.away)
    drawRing(pen, lens, keeper.dive, 0.25, '#ffffff');
  if (!tell) return;
  const metres = Math.min(0.85, 0.3 + 0.01 * (arrivalTickOf(state.kick) - ticks));
  drawRing(pen, lens, { ...tell, x: tweens.chase('tell', tell.x, 25) }, metres, PALETTE.gold);
}

function drawPrize({ state, size, tweens, timeMs }: PitchStage, pen: Pen): void {
  const scale = 1.7 * tweens.value('trophy', 1, { from: 0, durationMs: 600, easing: easeBack });
  placed(pen, { x: size.width / 2, y: size.height * 0.4 - 6 * pulse(timeMs, 900), scale }, () => {
    placed(pen, { angle: timeMs / 2500 }, () => rays(pen, ORIGIN, 170, PALETTE.gold));
    glow(pen, ORIGIN, 100, '#fff6c2');
    drawTrophy(pen, state.cup);
  });
}

export function drawTie(stage: PitchStage, pen: Pen, frame: Frame<State>, intended?: Aim): void {
  const { state, size, timeMs } = stage;
  const lens = lensFor(size);
  const weather = weatherOf(state);
  drawSetting(stage, pen, lens);
  drawKick(stage, pen, lens, frame);
  drawGusts(pen, size, timeMs, state.kick.wind * 0.4);
  if (weather === 'rain') drawRain(pen, size, timeMs);
  if (weather === 'snow') drawSnow(pen, size, timeMs);
  drawMarks(stage, pen, lens, intended);
  drawScoreboard(stage, pen);
  drawGauges(stage, pen);
  if (state.ending === 'won') drawPrize(stage, pen);
}
