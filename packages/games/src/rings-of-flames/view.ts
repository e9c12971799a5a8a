import { at, clamp, lerp, range, type Vec, vec } from '@playloft/engine/rules';
import {
  type Camera,
  chip,
  createCamera,
  easeOut,
  glow,
  inset,
  ORIGIN,
  type Pen,
  placed,
  progress,
  pulse,
  rect,
  type Sound,
  sounds,
  type Stage,
  type StageSize,
  type View,
  wholeOf,
} from '@playloft/engine/stage';
import { type Hoop, poseOf, SKY, TRICKS } from './course';
import { type Cue, type Mishap, type Move, multiplierOf, type State } from './rules';
import {
  drawEmbers,
  drawHoopHalf,
  drawLava,
  drawPhoenix,
  drawRidge,
  drawSky,
  PALETTE,
  RIDGE_WIDTH,
} from './view/art';

const FLAP: Sound = {
  frequency: 240,
  volume: 0.4,
  attack: 0.02,
  release: 0.07,
  slide: 7,
  noise: 3,
  muffle: 1200,
};
const RIM: Sound = { frequency: 620, volume: 0.5, wave: 'triangle', release: 0.14 };
const MISHAPS: Record<Mishap, string> = {
  missed: 'Missed a hoop',
  'from-below': 'Wrong way through',
  fell: 'Into the lava',
};
const TRAIL_POINTS = 16;
const LAVA_DEPTH = 34;

function cameraAt({ width, height }: StageSize, ballX: number): Camera {
  const zoom = Math.min(width / 380, height / (SKY + LAVA_DEPTH));
  return createCamera({
    focus: { x: ballX, y: SKY + LAVA_DEPTH },
    at: { x: width * 0.24, y: height },
    zoom,
  });
}

function drawRanges(stage: Stage<State, Move>, pen: Pen, ballX: number): void {
  const { width, height } = stage.size;
  stage.cached(pen, 'sky', inset(wholeOf(stage.size), -10), (picture) =>
    drawSky(picture, stage.size),
  );
  for (const depth of range(2)) {
    for (
      let x = -10 - ((Math.max(0, ballX) * (0.12 + 0.2 * depth)) % RIDGE_WIDTH);
      x < width + 10;
      x += RIDGE_WIDTH - 1
    ) {
      placed(pen, { x, y: height }, () =>
        stage.cached(pen, `ridge ${depth}`, rect(0, -270, RIDGE_WIDTH, 270), (picture) =>
          drawRidge(picture, depth),
        ),
      );
    }
  }
}

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  let flapMs = -Infinity;
  let trail: Vec[] = [];
  const flap = (): boolean => stage.play({ flap: true });
  const camera = (): Camera => cameraAt(stage.size, stage.state.ball.x);

  function drawHoop(
    pen: Pen,
    hoop: Hoop,
    near: boolean,
    tick: number,
    opacity = 1,
    scale = 1,
  ): void {
    const { centre, angle } = poseOf(hoop, tick);
    placed(pen, { ...centre, angle, opacity, scale }, () => {
      if (!near) glow(pen, ORIGIN, hoop.reach * 1.7, PALETTE.ember, 0.4);
      drawHoopHalf(pen, hoop.reach, near, stage.timeMs);
    });
  }

  function drawFlier(pen: Pen, ball: Vec): void {
    const { streak, velocity, mishap, begun } = stage.state;
    trail = [ball, ...trail].slice(0, TRAIL_POINTS);
    trail.forEach((spot, age) => {
      if (streak > 0 && age % 2 === 0)
        glow(
          pen,
          spot,
          (16 + 2 * Math.min(streak, 7)) * (1 - age / TRAIL_POINTS),
          PALETTE.flame,
          0.6,
        );
    });
    const beat = begun ? easeOut(progress(stage.timeMs, flapMs, 380)) : pulse(stage.timeMs, 600);
    const angle = stage.tweens.chase('pitch', clamp(velocity.y / 11, -0.4, 0.7), 60);
    placed(pen, { x: ball.x, y: ball.y + (begun ? 0 : 6 * beat), angle }, () =>
      drawPhoenix(pen, lerp(-1, 0.35, beat), mishap !== null),
    );
  }

  function celebrate({ hoop, points }: Extract<Cue, { kind: 'through' }>): void {
    const { effects, state } = stage;
    const { ticks, streak, passed } = state;
    const spot = camera().toStage(state.ball);
    effects.play(420, (pen, share) => {
      camera().look(pen, () =>
        [false, true].forEach((near) =>
          drawHoop(pen, hoop, near, ticks, 1 - share, 1 + 0.5 * easeOut(share)),
        ),
      );
    });
    effects.burst(spot, {
      colors: [PALETTE.flame, PALETTE.ember, '#ffffff'],
      form: 'spark',
      count: 8 + 3 * multiplierOf(state),
      reach: 90,
    });
    effects.float(
      { x: spot.x + 50, y: spot.y - 30 },
      streak > 0 ? `Clean! +${points}` : `+${points}`,
      { color: PALETTE.flame },
    );
    stage.sound(sounds.note, { step: streak });
    const trick = TRICKS.find(({ from }) => from === passed);
    if (trick) effects.shout(trick.news, { size: 32, y: 90 });
  }

  return {
    draw(pen, { previous, blend }) {
      const { state, size } = stage;
      const ball = vec.mix(previous.ball, state.ball, blend);
      const tick = lerp(previous.ticks, state.ticks, blend);
      const eye = cameraAt(size, ball.x);
      const [left, right] = [
        eye.toWorld({ x: -20, y: 0 }).x,
        eye.toWorld({ x: size.width + 20, y: 0 }).x,
      ];
      const inSight = state.hoops.filter(({ x, reach }) => x - 2 * reach < right);
      const drawHalves = (near: boolean): void =>
        inSight.forEach((hoop, index) =>
          drawHoop(
            pen,
            hoop,
            near,
            tick,
            stage.tweens.value(`hoop ${hoop.x}`, index === 0 ? 1 : 0.55),
          ),
        );
      drawRanges(stage, pen, ball.x);
      drawEmbers(pen, size, stage.timeMs, ball.x);
      eye.look(pen, () => {
        drawHalves(false);
        drawFlier(pen, ball);
        drawHalves(true);
        drawLava(pen, left, right, SKY, stage.timeMs);
      });
      chip(pen, `Hoops ${state.passed}`, { x: 58, y: 26 }, { size: 15 });
      if (state.streak > 0)
        chip(
          pen,
          `×${multiplierOf(state)}`,
          { x: size.width - 38, y: 28 },
          { size: 20, color: PALETTE.flame },
        );
    },
    cue(cue) {
      if (cue.kind === 'through') celebrate(cue);
      if (cue.kind === 'rim') stage.sound(RIM);
      if (cue.kind === 'flap') {
        flapMs = stage.timeMs;
        stage.sound(FLAP);
      }
      if (cue.kind !== 'mishap') return;
      stage.effects.burst(camera().toStage(stage.state.ball), {
        colors: ['#6b5a7a', '#40324f'],
        form: 'puff',
        size: 12,
        fall: -50,
      });
      stage.effects.shake(7);
      stage.sound(sounds.thud);
    },
    press: () => void flap(),
    key: ({ action, repeat }) => (action === 'confirm' || action === 'up') && !repeat && flap(),
    coach() {
      const { width, height } = stage.size;
      const hoop = camera().toStage(at(stage.state.hoops, 0));
      const spot = { x: width / 2, y: height * 0.2 };
      return stage.fresh
        ? {
            words: 'Tap to flap. Drop down through each hoop',
            at: spot,
            path: [{ x: hoop.x - 90, y: height * 0.75 }],
          }
        : undefined;
    },
    summary() {
      const { mishap, passed, longestStreak } = stage.state;
      return {
        title: MISHAPS[mishap ?? 'missed'],
        facts: [
          ['Hoops', String(passed)],
          ['Clean in a row', String(longestStreak)],
        ],
      };
    },
    endHoldMs: 800,
  };
}
