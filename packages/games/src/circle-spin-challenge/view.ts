import { at, range, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  type Camera,
  chip,
  createCamera,
  disc,
  easeBack,
  fade,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  progress,
  rectAround,
  shape,
  sounds,
  type Stage,
  type StageSize,
  thereAndBack,
  type View,
  wholeOf,
} from '@playloft/engine/stage';
import { turnFor } from './bot';
import {
  type Ball,
  type Cue,
  LIVES,
  type Move,
  multiplierOf,
  shownColor,
  type State,
} from './rules';
import {
  BALL_RADIUS,
  drawComet,
  drawOrbits,
  drawPlanet,
  drawRing,
  drawSpace,
  HUES,
  type Mood,
  RING_RADIUS,
  RING_WIDTH,
} from './view/art';
import { flightTicksAt, waveAt } from './waves';

const CONTACT = RING_RADIUS + RING_WIDTH / 2 + BALL_RADIUS;
const FLIGHT_LENGTH = 135;
const MOOD_MS = 450;
const SHIELD = 'M0-11L10-7C10 3 6 9 0 12C-6 9-10 3-10-7z';

function cameraFor({ width, height }: StageSize): Camera {
  return createCamera({
    focus: ORIGIN,
    at: { x: width / 2, y: height / 2 },
    zoom: Math.min(width, height) / 430,
  });
}

function headingOf({ wave }: State, { lane }: Ball): number {
  return (lane * TAU) / waveAt(wave).segments - TAU / 4;
}

function drawComets({ state, timeMs }: Stage<State, Move>, pen: Pen, blend: number): void {
  state.balls.forEach((ball, order) => {
    const away = (ball.ticksLeft + 1 - blend) / flightTicksAt(state.wave);
    const heading = headingOf(state, ball);
    const spot = vec.fromAngle(heading, CONTACT + FLIGHT_LENGTH * away);
    if (order === 0)
      line(
        pen,
        [vec.fromAngle(heading, CONTACT - 6), vec.fromAngle(heading, 400)],
        fade('#ffffff', 0.3),
        2,
        [0.1, 9],
      );
    if (away > 1.1) return;
    placed(pen, { ...spot, opacity: progress(-away, -1.1, 0.15) }, () => {
      drawComet(pen, shownColor(state, ball), heading);
      if (shownColor(state, ball) === ball.color) return;
      placed(pen, { angle: timeMs / 400 }, () =>
        disc(pen, ORIGIN, BALL_RADIUS + 7, { stroke: '#ffffff', width: 2.5, dash: [0.1, 7] }),
      );
    });
  });
}

function drawTallies({ state, size }: Stage<State, Move>, pen: Pen): void {
  chip(pen, `Wave ${state.wave + 1} · ×${multiplierOf(state)}`, { x: 70, y: 26 }, { size: 15 });
  for (const life of range(LIVES)) {
    const paint = {
      fill: life < state.lives ? '#5fe3ff' : fade('#ffffff', 0.1),
      stroke: fade('#ffffff', 0.7),
      width: 1.6,
    };
    placed(pen, { x: size.width - 24 - 27 * (LIVES - 1 - life), y: 26 }, () =>
      shape(pen, SHIELD, paint),
    );
  }
  for (const way of [-1, 1]) {
    placed(
      pen,
      {
        x: size.width / 2 + way * Math.min(size.width / 2 - 56, 290),
        y: size.height - 56,
        scale: { x: way, y: 1 },
      },
      () => {
        disc(pen, ORIGIN, 34, {
          fill: fade('#ffffff', 0.1),
          stroke: fade('#ffffff', 0.35),
          width: 2,
        });
        shape(pen, 'M-13 10A15 15 0 1 1 14 3M5-2l9 7 7-9', { stroke: '#ffffff', width: 4 });
      },
    );
  }
}

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  let reaction: { mood: Mood; startMs: number } = { mood: 'calm', startMs: -Infinity };

  function react({ ball, points }: Extract<Cue, { kind: 'met' }>): void {
    const { effects, state } = stage;
    const spot: Vec = cameraFor(stage.size).toStage(
      vec.fromAngle(headingOf(state, ball), CONTACT - 8),
    );
    const colors =
      ball.color === null
        ? HUES.map(({ color }) => color)
        : [at(HUES, ball.color).color, '#ffffff'];
    reaction = { mood: points > 0 ? 'glad' : 'hurt', startMs: stage.timeMs };
    effects.burst(spot, {
      colors,
      form: points > 0 ? 'spark' : 'shard',
      count: 16,
      reach: 75,
      fall: 0,
    });
    if (points === 0) {
      effects.shake(9);
      return stage.sound(sounds.crash, { volume: 0.6 });
    }
    effects.ring(spot, { color: colors[0] });
    effects.float(spot, `+${points}`);
    stage.sound(sounds.note, { step: state.streak % 10 });
  }

  return {
    draw(pen, { blend }) {
      const { state, tweens, timeMs } = stage;
      const { segments } = waveAt(state.wave);
      const felt = progress(timeMs, reaction.startMs, MOOD_MS);
      const angle = tweens.value(`turn ${state.wave}`, (state.turned * TAU) / segments, {
        durationMs: 130,
        easing: easeBack,
      });
      const scale = tweens.value(`ring ${segments}`, 1, {
        from: 0.5,
        easing: easeBack,
        durationMs: 400,
      });
      stage.cached(
        pen,
        `space ${state.wave % HUES.length}`,
        inset(wholeOf(stage.size), -10),
        (picture) => drawSpace(picture, stage.size, state.wave),
      );
      cameraFor(stage.size).look(pen, () => {
        drawOrbits(pen, timeMs);
        drawComets(stage, pen, blend);
        placed(pen, { angle, scale }, () =>
          stage.cached(pen, `ring ${segments}`, rectAround(ORIGIN, 176), (sprite) =>
            drawRing(sprite, segments),
          ),
        );
        placed(pen, { scale: 1 + 0.1 * thereAndBack(felt) }, () =>
          drawPlanet(pen, state.lives === 0 ? 'hurt' : felt < 1 ? reaction.mood : 'calm'),
        );
      });
      drawTallies(stage, pen);
    },
    cue(cue) {
      if (cue.kind === 'met') react(cue);
      if (cue.kind === 'turned') stage.sound(sounds.tap);
      if (cue.kind !== 'wave') return;
      stage.effects.shout(waveAt(stage.state.wave).news, { size: 32, y: stage.size.height * 0.2 });
      stage.sound(sounds.coin);
    },
    press: ({ x }) => void stage.play({ turn: x < stage.size.width / 2 ? -1 : 1 }),
    key: ({ action, repeat }) =>
      (action === 'left' || action === 'right') &&
      !repeat &&
      stage.play({ turn: action === 'left' ? -1 : 1 }),
    coach() {
      const { width, height } = stage.size;
      if (!stage.fresh) return undefined;
      const tap = {
        x: width / 2 + (turnFor(stage.state)?.turn ?? 1) * Math.min(width / 2 - 56, 290),
        y: height - 56,
      };
      return {
        words: 'Tap a side to turn the matching colour up',
        at: { x: width / 2, y: height / 2 + 115 },
        path: [tap],
      };
    },
    summary: () => ({
      title: 'Shield down',
      facts: [
        ['Wave', String(stage.state.wave + 1)],
        ['Caught', String(stage.state.caught)],
      ],
    }),
    endHoldMs: 800,
  };
}
