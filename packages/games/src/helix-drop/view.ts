import type { Point } from '@playloft/engine/3d';
import { at, lerp, range } from '@playloft/engine/rules';
import {
  chip,
  formatScore,
  type Frame,
  type Pen,
  placed,
  rectAround,
  type Stage,
  type View,
  xy,
} from '@playloft/engine/stage';
import { drawGoalBar } from '../kits/arcade/view/goal-bar';
import { heldAxis } from '../kits/arcade/view/stick';
import { drawLikeness } from '../kits/outdoors/view/likeness';
import { type Feature, LEVELS } from './levels';
import { t } from './messages';
import { type Cue, type Move, type State, TRAITS } from './rules';
import { CHICKS, FLOOR_METRES, turnBetween, wrapped } from './tree';
import { CHICK } from './view/birds';
import { react } from './view/feedback';
import { TUNE } from './view/noises';
import { createScene, type Moment } from './view/scene';

const DEGREES_A_UNIT = 0.75;
const KEY_DEGREES = 5.5;
/** A drag gets no further ahead of her than this, or a fence would let it wind up. */
const MOST_LEAD = 70;

const LESSONS: Record<Feature, string> = {
  thorn: t('Keep off the red thorns'),
  toadstool: t('Bounce on a toadstool to smash a floor'),
  brittle: t('Dry twigs bear only one bounce'),
  turning: t('Some floors turn by themselves'),
  snapper: t('Purple traps hurt while their spikes are up'),
  fence: t('At a fence, go round the other way'),
  stone: t('No dive breaks grey stone'),
  moonflower: t('Drop through when the moonflowers furl'),
};

const heightOf = ({ floor, height }: State): number => height - floor * FLOOR_METRES;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const scene = createScene(stage, stage.state);
  let bird: Point = { x: 0, y: 0, z: 0 };
  let dragged = 0;
  let lowest = 0;

  function momentOf({ previous, blend }: Frame<State>): Moment {
    const { state, timeMs } = stage;
    const isResting = !state.hasBegun || state.floor === state.floors.length;
    const restingY = -state.floor * FLOOR_METRES + 0.7 * Math.abs(Math.sin(timeMs / 260));
    return {
      angle: previous.angle + blend * turnBetween(previous.angle, state.angle),
      y: isResting
        ? stage.tweens.chase('rest', restingY, 30)
        : lerp(heightOf(previous), heightOf(state), blend),
      ticks: lerp(previous.ticks, state.ticks, blend),
      timeMs,
    };
  }

  function drawHud(pen: Pen): void {
    const { floors, floor, hearts, chicks } = stage.state;
    const words = t('{floors} to go', { floors: floors.length - floor });
    drawGoalBar(stage, pen, {
      hearts,
      mostHearts: TRAITS[stage.state.bird].hearts,
      share: floor / floors.length,
      words,
      color: '#ffb52e',
    });
    for (const chick of range(CHICKS)) {
      placed(pen, { x: 24 + 27 * chick, y: 56, opacity: chick < chicks ? 1 : 0.3 }, () =>
        stage.cached(pen, 'chick', rectAround(xy(0, 0), 32), (easel) =>
          drawLikeness(easel, CHICK, { side: 27 }),
        ),
      );
    }
    const ahead = floors.slice(floor, floor + 5).findIndex(({ chick }) => chick !== undefined);
    if (ahead < 0) return;
    const call = t(
      '{ahead, plural, =0 {A chick is on this floor!} one {A chick is # floor down} other {A chick is # floors down}}',
      { ahead },
    );
    chip(pen, call, xy(stage.size.width / 2, stage.size.height - 28), {
      size: 16,
      color: '#ffe36e',
    });
  }

  return {
    endHoldMs: 1400,
    draw(pen, frame) {
      const { state, size, tweens } = stage;
      const moment = momentOf(frame);
      bird = scene.show(state, moment);
      if (state.isCharged)
        scene.diorama.emit({ at: bird, color: '#ffb52e', size: 0.3, lifeMs: 380, spread: 1.6 }, 2);
      // The camera follows her down, and never up with a bounce.
      lowest = Math.min(lowest, moment.y);
      const y = tweens.chase('camera', lowest, 45);
      scene.diorama.aim({
        from: { x: -12, y: y + 6, z: 0 },
        to: { x: 0, y: y - 0.9, z: 0 },
        degrees: size.portrait ? 62 : 76,
      });
      stage.music(TUNE, state.hasBegun ? 0.35 + 0.2 * state.chicks : 0);
      if (scene.diorama.draw(pen, frame.elapsedMs)) drawHud(pen);
    },
    cue: (cue) => react(stage, scene, bird, cue),
    press(start) {
      let last = start.x;
      return {
        move({ x }) {
          dragged += (x - last) * DEGREES_A_UNIT;
          last = x;
        },
      };
    },
    steer() {
      const { angle, aim } = stage.state;
      const keys = stage.stick().x || heldAxis(stage);
      if (keys === 0 && Math.abs(dragged) < 1) return;
      const lead = keys === 0 ? turnBetween(angle, aim) + dragged : keys * KEY_DEGREES;
      dragged = 0;
      stage.play({
        aim: Math.round(wrapped(angle + Math.max(-MOST_LEAD, Math.min(MOST_LEAD, lead)))) % 360,
      });
    },
    coach() {
      const { level, floor } = stage.state;
      const { width, height } = stage.size;
      const [theme] = at(LEVELS, level - 1).features;
      if (floor > 4) return undefined;
      const words = theme ? LESSONS[theme] : t('Turn the tree to drop through the gaps');
      return stage.fresh
        ? { words, path: [xy(width / 2 - 70, height * 0.72), xy(width / 2 + 70, height * 0.72)] }
        : { words };
    },
    summary() {
      const { hearts, chicks, bestDive } = stage.state;
      return {
        title: hearts > 0 ? t('Safe in the nest!') : t('Too many thorns'),
        stars: hearts > 0 ? Math.max(1, chicks) : 0,
        facts: [
          [t('Chicks'), formatScore(chicks)],
          [t('Longest dive'), formatScore(bestDive)],
        ],
      };
    },
  };
}
