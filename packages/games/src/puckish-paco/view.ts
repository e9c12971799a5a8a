import { at, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  arc,
  type Camera,
  drawBackdrop,
  easeBack,
  fade,
  type Frame,
  line,
  linear,
  ORIGIN,
  type Pen,
  placed,
  progress,
  rectAround,
  type Summary,
  type View,
} from '@playloft/engine/stage';
import type { Mood } from '../kits/rivals/view/portrait';
import { rinkOf } from './ladder';
import { t } from './messages';
import { LINGER_TICKS, phaseOf, SERVE_TICKS } from './rules';
import type { Cue, Puck, State } from './state';
import { bumperAt, PUCK_RADIUS, type Seat, SEATS } from './table';
import {
  drawBumper,
  drawMallet,
  drawPolarNight,
  drawPuck,
  drawTable,
  drawWhirl,
  PALETTE,
  TEAM_COLORS,
} from './view/art';
import { react } from './view/effects';
import { nameOf, stampFace } from './view/faces';
import { createInput } from './view/input';
import { type HockeyStage, layoutFor } from './view/layout';
import { drawPacosMallet } from './view/mallets';
import { drawScoreboard } from './view/scoreboard';
import { TUNE } from './view/tune';

const MOOD_MS = 1600;
const TRAIL_SECONDS = 0.09;
/** The share of its time in one half after which a puck shows how much is left. */
const WARNING_SHARE = 0.55;
const PIECE_AREA = rectAround(ORIGIN, 56);

/** Pieces are drawn upright whichever way the table lies, so that their light stays top left. */
function onTable(pen: Pen, camera: Camera, spot: Vec, paint: () => void): void {
  placed(pen, { ...camera.toStage(spot), scale: camera.zoom }, paint);
}

function drawLivePuck(stage: HockeyStage, pen: Pen, camera: Camera, puck: Puck, spot: Vec): void {
  const arrived = progress(SERVE_TICKS - puck.waitTicks, SERVE_TICKS / 2, SERVE_TICKS / 2);
  const tail = vec.rotate(vec.scale(puck.velocity, -TRAIL_SECONDS), camera.angle);
  const lingered = puck.lingerTicks / LINGER_TICKS;
  onTable(pen, camera, spot, () => {
    const streak = linear(pen, ORIGIN, tail, [fade(PALETTE.rail, 0.5), fade(PALETTE.rail, 0)]);
    line(pen, [ORIGIN, tail], streak, 1.7 * PUCK_RADIUS);
    placed(pen, { scale: easeBack(arrived), opacity: puck.waitTicks > 0 ? 0.55 : 1 }, () => {
      stage.cached(pen, 'puck', PIECE_AREA, drawPuck);
    });
    if (lingered < WARNING_SHARE) return;
    const left = (1 - lingered) / (1 - WARNING_SHARE);
    arc(pen, ORIGIN, PUCK_RADIUS + 5, [0, TAU * left], { stroke: TEAM_COLORS[0], width: 2.5 });
  });
}

function summaryOf(stage: HockeyStage): Summary {
  const { goals, friendly } = stage.state;
  const phase = phaseOf(stage.state);
  const title =
    phase === 'drawn'
      ? t('A draw', { context: 'nobody won' })
      : t('{name} wins', { name: nameOf(stage, phase === 'won' ? 0 : 1) });
  const stars = phase === 'won' ? 1 + Number(goals[1] <= 2) + Number(goals[1] === 0) : 0;
  const facts = SEATS.map((seat) => [nameOf(stage, seat), String(goals[seat])] as const);
  return { title, facts, stars: friendly ? undefined : stars };
}

export function createView(stage: HockeyStage): View<State, Cue> {
  const rink = rinkOf(stage.state);
  let lastGoal: { scorer: Seat; timeMs: number } | undefined;
  let lastBump = { at: ORIGIN, timeMs: -Infinity };

  function moodOf(seat: Seat): Mood {
    if (!lastGoal || stage.timeMs > lastGoal.timeMs + MOOD_MS) return 'calm';
    return lastGoal.scorer === seat ? 'happy' : 'sad';
  }

  function drawPieces(pen: Pen, camera: Camera, { previous, blend }: Frame<State>): void {
    const { state } = stage;
    for (const bumper of rink.bumpers ?? []) {
      const spot = bumperAt(bumper, state.ticks - 1 + blend);
      const struck = vec.distance(spot, lastBump.at) < bumper.radius + 2 * PUCK_RADIUS;
      const lit = struck ? 1 - progress(stage.timeMs, lastBump.timeMs, 350) : 0;
      onTable(pen, camera, spot, () => drawBumper(pen, bumper.radius * (1 + 0.2 * lit), lit));
    }
    state.pucks.forEach((puck, index) => {
      const spot = puck.waitTicks > 0 ? puck : vec.mix(at(previous.pucks, index), puck, blend);
      drawLivePuck(stage, pen, camera, puck, spot);
    });
    for (const seat of SEATS) {
      const mallet = state.mallets[seat];
      const speed = vec.rotate(vec.subtract(mallet, previous.mallets[seat]), camera.angle);
      const lean = stage.tweens.chase(`lean ${seat}`, Math.tanh(speed.x / 8) * 0.5, 70);
      onTable(pen, camera, vec.mix(previous.mallets[seat], mallet, blend), () => {
        stage.cached(pen, `mallet ${seat}`, PIECE_AREA, (sprite) =>
          seat === 0
            ? drawPacosMallet(sprite, state.finish)
            : drawMallet(sprite, TEAM_COLORS[seat]),
        );
        placed(pen, { y: -1.5, angle: lean, scale: 0.56 }, () =>
          stampFace(stage, pen, seat, moodOf(seat)),
        );
      });
    }
  }

  return {
    ...createInput(stage),
    draw(pen, frame) {
      const { camera, board } = layoutFor(stage.size);
      drawBackdrop(stage, pen, (picture) => {
        drawPolarNight(picture, stage.size);
        camera.look(picture, () => drawTable(picture, rink));
      });
      if (rink.whirl) camera.look(pen, () => drawWhirl(pen, stage.timeMs / 400));
      drawPieces(pen, camera, frame);
      drawScoreboard(stage, pen, board, moodOf);
      stage.music(TUNE, 0.3 + 0.12 * Math.max(...stage.state.goals));
    },
    cue(cue) {
      if (cue.kind === 'goal') lastGoal = { scorer: cue.scorer, timeMs: stage.timeMs };
      if (cue.kind === 'goal') stage.rumble(0.7, 220);
      if (cue.kind === 'bumper') lastBump = { at: cue.at, timeMs: stage.timeMs };
      react(stage, cue);
    },
    coach() {
      const { started, mallets, pucks } = stage.state;
      if (started) return undefined;
      const { camera } = layoutFor(stage.size);
      const path = [mallets[0], at(pucks, 0)].map((spot) => camera.toStage(spot));
      return { words: t('Slide Paco into the puck'), path };
    },
    summary: () => summaryOf(stage),
    endHoldMs: 1500,
  };
}
