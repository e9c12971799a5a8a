import { at, lerp } from '@playloft/engine/rules';
import { formatScore, rect, type Stage, type View, xy } from '@playloft/engine/stage';
import { createSlider } from '../kits/arcade/view/slider';
import { drawMeter } from '../kits/gauges/view/gauges';
import { type Feature, LEVELS } from './levels';
import { t } from './messages';
import { metresOf } from './rows';
import type { Cue, Move, State } from './rules';
import { react } from './view/feedback';
import { drawLabels } from './view/labels';
import { TUNE } from './view/noises';
import { createScene } from './view/scene';

const LESSONS: Record<Feature, string> = {
  minus: t('Red gates take away and divide'),
  stakes: t('Keep the whole crowd off the stakes'),
  goblins: t('Each goblin takes one Viking'),
  saw: t('Go where the saw will not be'),
  bridge: t('Line up with the planks'),
  three: t('Three gates: which pair is best?'),
  log: t('Slip past as the log swings away'),
  sliding: t('Some posts slide from side to side'),
  geyser: t('The fire sinks, then changes sides'),
  swapping: t('Some gates swap their sums'),
  raft: t('The raft drifts: be where it will be'),
};

function lessonOf({ level, row, rows, fightTicks }: State): string | undefined {
  if (row === rows.length)
    return level < 4 && fightTicks > 0 ? t('Step away from the red mark') : undefined;
  const [theme] = at(LEVELS, level - 1).features;
  if (theme) return row < 3 ? LESSONS[theme] : undefined;
  return row < 3
    ? t('Steer through the better sum')
    : t('Split the crowd at a post to use both gates');
}

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const scene = createScene(stage, stage.state);
  return {
    ...createSlider(stage, {
      reach: 43,
      keyLead: 1.4,
      place: () => ({ x: stage.state.z * 10, target: stage.state.target }),
      placeOf: ({ x }) => (x - stage.size.width / 2) * (stage.size.portrait ? 0.27 : 0.24),
      isWaiting: () => !stage.state.hasBegun,
      send: (x) => stage.play({ x }),
    }),
    endHoldMs: 1800,
    draw(pen, { previous, blend, elapsedMs }) {
      const { state, size, tweens, timeMs } = stage;
      const [x, z] = [lerp(previous.x, state.x, blend), lerp(previous.z, state.z, blend)];
      const moment = { x, z, ticks: lerp(previous.ticks, state.ticks, blend), timeMs, elapsedMs };
      const isAtTroll = state.row === state.rows.length;
      const awe = tweens.value('awe', Number(isAtTroll), { durationMs: 2000 });
      const side = tweens.chase('side', z * 0.3, 120);
      scene.show(state, moment);
      scene.diorama.aim({
        from: { x: x - 14, y: 9.5 - 1.5 * awe, z: side },
        to: { x: x + 5, y: (size.portrait ? 0.8 : 1.6) + 1.3 * awe, z: side },
        degrees: size.portrait ? 62 : 86,
      });
      stage.music(TUNE, state.hasBegun ? 0.3 + state.count / 200 + awe : 0);
      if (!scene.diorama.draw(pen, elapsedMs)) return;
      drawLabels(pen, scene.diorama, state, moment);
      drawMeter(
        pen,
        rect(size.width / 2 - 110, 10, 220, 26),
        x / metresOf(state.rows.length),
        '#ffb52e',
        t('The troll wants {toll}', { toll: state.toll }),
      );
    },
    cue: (cue) => react(stage, scene, cue),
    coach() {
      const { width, height } = stage.size;
      const words = lessonOf(stage.state);
      if (words === undefined) return undefined;
      return stage.fresh
        ? { words, path: [xy(width / 2 - 70, height * 0.86), xy(width / 2 + 70, height * 0.86)] }
        : { words };
    },
    summary() {
      const { owed, count, toll, par } = stage.state;
      const spare = count / Math.max(1, par - toll);
      if (owed > 0)
        return {
          title: t('Too few Vikings'),
          stars: 0,
          facts: [[t('Toll unpaid'), formatScore(owed)]],
        };
      return {
        title: t('The troll is down!'),
        stars: 1 + Number(spare > 0.35) + Number(spare > 0.7),
        facts: [[t('Vikings to spare'), formatScore(count)]],
      };
    },
  };
}
