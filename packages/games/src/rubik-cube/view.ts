import { range, type Vec, vec } from '@playloft/engine/rules';
import {
  type Action,
  chip,
  type Drag,
  drawBackdrop,
  easeInOut,
  type Pen,
  shadow,
  type Sound,
  sounds,
  type Stage,
  star,
  type View,
} from '@playloft/engine/stage';
import { bot } from './bot';
import { solvedFaces, type Sticker, type Triple, type Turn } from './cube';
import { levelOf, RETRACEABLE } from './levels';
import { t } from './messages';
import { type Cue, isSolved, type Move, starsFor, type State } from './rules';
import { drawCube, drawSky, STICKERS, type Twist } from './view/art';
import { angleFor, dragFor, type Grip, gripFor, stickerAt, turnForKey } from './view/grip';
import { AT_REST, type Eye, eyeFor, seen, spun } from './view/space';
import { createTutoring, type Tutoring } from './view/tutoring';

const QUARTER = Math.PI / 2;
const SNAP: Sound = {
  frequency: 480,
  volume: 0.6,
  wave: 'triangle',
  release: 0.04,
  noise: 3,
  slide: -10,
};
const DRAG_SLOP = 9;
/** A layer let go beyond this angle goes on round. */
const COMMIT_ANGLE = 0.3;
const ORBIT_RADIANS_A_UNIT = 0.011;
const SETTLE_HALF_LIFE_MS = 38;
const SPINS: Partial<Record<Action, Triple>> = {
  left: [0, -1, 0],
  right: [0, 1, 0],
  up: [-1, 0, 0],
  down: [1, 0, 0],
};

function drawTally({ state, size }: Stage<State, Move>, pen: Pen): void {
  const { par } = levelOf(state);
  const spot = size.portrait ? { x: size.width / 2 - 44, y: 30 } : { x: 88, y: 30 };
  const plate = chip(pen, t('Turns {turns} · Par {par}', { turns: state.turns, par }), spot, {
    size: 16,
  });
  for (const index of range(3)) {
    const centre = size.portrait
      ? { x: plate.x + plate.width + 20 + 28 * index, y: 30 }
      : { x: 58 + 30 * index, y: 66 };
    star(pen, centre, 13, {
      fill: index < starsFor(state) ? '#ffd23f' : '#ffffff55',
      stroke: '#3a2a7a',
      width: 1.8,
    });
  }
}

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const { size } = levelOf(stage.state);
  let orientation = AT_REST;
  /** The state already holds every turn. This is how far its layer still has to swing. */
  let twist: (Twist & { held: boolean }) | undefined;
  /** Spins of the whole cube that are still to be shown. */
  let spins: { axis: Triple; angle: number }[] = [];
  let lastTurn: Turn | null = stage.state.lastTurn;
  let solvedAtMs = isSolved(stage.state) ? -Infinity : undefined;
  let tutoring: Tutoring | undefined;
  const eye = (): Eye => eyeFor(stage.size, size, orientation);

  function settle(elapsedMs: number): void {
    const left = 0.5 ** (elapsedMs / SETTLE_HALF_LIFE_MS);
    if (twist && !twist.held)
      twist = Math.abs(twist.angle) > 0.004 ? { ...twist, angle: twist.angle * left } : undefined;
    for (const spin of spins.slice(0, 1)) {
      const step = spin.angle < 0.01 || spins.length > 1 ? spin.angle : spin.angle * (1 - left);
      orientation = spun(orientation, spin.axis, step);
      spin.angle -= step;
    }
    spins = spins.filter(({ angle }) => angle > 0);
  }

  function swingBack({ axis, layer }: Turn | Grip, angle: number): void {
    twist = { axis, layer, angle, held: false };
  }

  function twisting(sticker: Sticker, start: Vec): Drag {
    let grip: Grip | undefined;
    let angle = 0;
    function move(point: Vec): void {
      const drag = vec.subtract(point, start);
      if (vec.length(drag) > DRAG_SLOP) grip ??= gripFor(eye(), sticker, drag);
      if (!grip) return;
      angle = angleFor(grip, drag);
      twist = { axis: grip.axis, layer: grip.layer, angle, held: true };
    }
    return {
      move,
      release(point) {
        move(point);
        if (!grip) return;
        const steps =
          Math.sign(angle) * Math.ceil((Math.abs(angle) - COMMIT_ANGLE) / (QUARTER + 0.5));
        const quarters = ((steps % 4) + 4) % 4;
        if (quarters > 0) stage.play({ axis: grip.axis, layer: grip.layer, quarters });
        swingBack(grip, angle - steps * QUARTER);
      },
      cancel: () => grip && swingBack(grip, angle),
    };
  }

  function orbiting(start: Vec): Drag {
    let last = start;
    return {
      move(point) {
        const step = vec.subtract(point, last);
        const { x, y } = vec.normalize(step);
        if (!twist?.held)
          orientation = spun(orientation, [y, x, 0], vec.length(step) * ORBIT_RADIANS_A_UNIT);
        last = point;
      },
    };
  }

  function wayBack(): Vec[] | undefined {
    const turn = bot(stage.state);
    return turn && dragFor(eye(), turn);
  }

  return {
    draw(pen, { elapsedMs }) {
      settle(elapsedMs);
      const lap =
        solvedAtMs === undefined ? 0 : easeInOut(Math.min(1, (stage.timeMs - solvedAtMs) / 1500));
      const shown = {
        ...eye(),
        orientation: spun(orientation, seen(AT_REST, [0, 1, 0]), 4 * QUARTER * lap),
      };
      drawBackdrop(stage, pen, (picture) => {
        drawSky(picture, stage.size);
        shadow(
          picture,
          { x: shown.centre.x + 8, y: shown.centre.y + shown.zoom * size * 1.85 },
          shown.zoom * size * 1.3,
          16,
          0.22,
        );
      });
      drawCube(pen, shown, stage.state.colors, twist);
      drawTally(stage, pen);
    },
    cue({ turn, before }) {
      const faces = solvedFaces(size, stage.state.colors);
      lastTurn = turn;
      tutoring?.turned(turn);
      swingBack(turn, (turn.quarters === 3 ? 1 : -turn.quarters) * QUARTER);
      stage.sound(SNAP, { delayMs: 60 });
      stage.announce(t('{count} of 6 faces solved', { count: faces }));
      if (faces === 6) solvedAtMs = stage.timeMs + 150;
      if (faces <= solvedFaces(size, before)) return;
      stage.sound(sounds.note, { step: faces, delayMs: 140 });
      const colors = STICKERS.map(({ color }) => color);
      stage.effects.burst(eye().centre, {
        colors,
        form: 'spark',
        count: 5 * faces,
        reach: 230,
        size: 6,
        fall: 0,
        delayMs: 120,
      });
    },
    undone() {
      tutoring &&= createTutoring(size);
      if (lastTurn)
        swingBack(lastTurn, (lastTurn.quarters === 3 ? -1 : lastTurn.quarters) * QUARTER);
      lastTurn = stage.state.lastTurn;
    },
    press(point) {
      const sticker = stickerAt(eye(), point);
      if (twist?.held) return undefined;
      return sticker ? twisting(sticker, point) : orbiting(point);
    },
    hover: (point) => stickerAt(eye(), point) !== undefined,
    key({ key, action, shift, repeat }) {
      const turn = turnForKey(eye(), key, shift);
      const spin = action && SPINS[action];
      if (repeat || twist?.held) return turn !== undefined;
      if (turn) return stage.play(turn);
      if (spin) spins.push({ axis: seen(AT_REST, spin), angle: QUARTER });
      return spin !== undefined;
    },
    coach() {
      const { state, fresh } = stage;
      const lesson = tutoring?.next(state.colors);
      if (lesson)
        return { words: lesson.words, path: twist ? undefined : dragFor(eye(), lesson.turn) };
      if (twist) return undefined;
      // The first level is a lesson: the hand shows every turn, until the player strays.
      if (
        state.level === 1 &&
        state.history.length + state.turns === levelOf(state).depth &&
        !isSolved(state)
      ) {
        return { words: t('Drag a layer to turn it'), path: wayBack() };
      }
      return fresh ? { words: t('Drag beside the cube to look around') } : undefined;
    },
    hint() {
      if (stage.state.history.length <= RETRACEABLE) stage.demonstrate(wayBack() ?? []);
      else tutoring = createTutoring(size);
    },
    canHint: () => !tutoring,
    summary: () => ({
      title: t('Solved!'),
      stars: starsFor(stage.state),
      facts: [
        [t('Turns', { context: 'how many' }), String(stage.state.turns)],
        [t('Par', { context: 'the target, as in golf' }), String(levelOf(stage.state).par)],
      ],
    }),
    endHoldMs: 2000,
  };
}
