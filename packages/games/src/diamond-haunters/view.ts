/** Swipes and keys, and the sounds of a haunted maze. */
import { at, maxBy, range, TICKS_PER_SECOND, vec, type Vec } from '@playloft/engine/rules';
import {
  type Action,
  easeOut,
  glow,
  type Sound,
  sounds,
  type Stage,
  type View,
} from '@playloft/engine/stage';
import { bestHeading } from './bot';
import { knackOf } from './explorers';
import { isHarmful, placeOf } from './ghosts';
import { QUEEN } from './levels';
import { HEADINGS } from './maze';
import { t } from './messages';
import {
  areStairsOpen,
  candlesLeft,
  type Cue,
  gapTo,
  gemsLeft,
  type Move,
  parTicksOf,
  type State,
} from './rules';
import { PALETTE, TILE } from './view/figures';
import { cameraOn, drawScene } from './view/scene';
import { TUNE } from './view/tune';

const PAD: View['pad'] = {
  left: [],
  right: [{ action: 'confirm', label: t('Flash', { context: 'flash the lantern' }) }],
};
const KEYS: readonly (Action | undefined)[] = ['right', 'down', 'left', 'up'];
const WAIL: Sound = {
  frequency: 520,
  volume: 0.4,
  attack: 0.05,
  sustain: 0.15,
  release: 0.3,
  slide: -1.4,
};
const SWIPE_LENGTH = 16;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const opening = at(HEADINGS, bestHeading(stage.state));

  function heroOnStage(): Vec {
    const hero = placeOf(stage.state.maze, stage.state.hero);
    return cameraOn(stage, hero).toStage(vec.scale(hero, TILE));
  }

  function flash(): void {
    if (!stage.fresh && !stage.play({ flash: true }))
      stage.nudge(heroOnStage(), t('The lantern is still dim'));
  }

  return {
    pad: PAD,
    draw(pen, frame) {
      const { state } = stage;
      drawScene(stage, pen, frame);
      stage.music(
        TUNE,
        state.ghosts.some((ghost) => isHarmful(ghost) && gapTo(state, ghost) < 4) ? 1 : 0.4,
      );
    },
    press(point) {
      let anchor = point;
      return {
        move(next) {
          const swipe = vec.subtract(next, anchor);
          if (vec.length(swipe) < SWIPE_LENGTH) return;
          anchor = next;
          stage.play({
            heading: maxBy(range(4), (heading) => vec.dot(swipe, at(HEADINGS, heading))) ?? 0,
          });
        },
        release() {
          if (anchor === point) flash();
        },
      };
    },
    key({ action, repeat }) {
      if (action === 'confirm' && !repeat) flash();
      return KEYS.includes(action) && stage.play({ heading: KEYS.indexOf(action) });
    },
    cue(cue) {
      const { effects, state } = stage;
      const spot = heroOnStage();
      if (cue.kind === 'found') {
        const isGem = cue.item.kind === 'gem';
        effects.burst(spot, {
          colors: [isGem ? PALETTE.diamond : PALETTE.lamp, '#ffffff'],
          form: 'spark',
          count: 9,
          reach: 42,
        });
        effects.float(spot, `+${cue.points}`);
        stage.sound(isGem ? sounds.note : sounds.coin, { step: 7 - (gemsLeft(state) % 8) });
      }
      if (cue.kind === 'snuffed') {
        const queen = cameraOn(stage, placeOf(state.maze, state.hero)).toStage(
          vec.scale(cue.spot, TILE),
        );
        effects.burst(queen, {
          colors: ['#d9fff5', '#7a3fd1'],
          form: 'puff',
          size: 14,
          count: 22,
          reach: 90,
          fall: -60,
        });
        effects.shake(6);
        stage.sound(WAIL, { step: 6 - cue.candles });
      }
      const isProgress =
        cue.kind === 'snuffed' || (cue.kind === 'found' && cue.item.kind === 'gem');
      if (isProgress && areStairsOpen(state))
        effects.shout(t('The stairs are open!'), { size: 30, color: '#7dff9a' });
      if (cue.kind === 'flash') {
        const { reach } = knackOf(state.explorer);
        effects.play(450, (pen, share) =>
          glow(pen, spot, reach * TILE * 1.6 * easeOut(share), '#fff8d0', 1 - share),
        );
        effects.ring(spot, { color: PALETTE.lamp, radius: reach * TILE });
        stage.sound(sounds.whoosh);
      }
      if (cue.kind === 'caught' || cue.kind === 'hurt') {
        effects.burst(spot, {
          colors: [cue.kind === 'hurt' ? '#ff7a7a' : '#eef3ff'],
          form: 'puff',
          size: 8,
          fall: -50,
        });
        stage.sound(cue.kind === 'hurt' ? WAIL : sounds.pop);
      }
      if (cue.kind === 'caught' && cue.points > 0)
        effects.float(spot, t('Boo! +{points}', { points: cue.points }));
      if (cue.kind === 'hurt') {
        effects.shake(8);
        stage.rumble(0.8, 220);
      }
      if (cue.kind === 'locked') stage.nudge(spot, t('Find the key'));
      if (cue.kind === 'unlocked') stage.sound(sounds.clack);
    },
    coach() {
      if (candlesLeft(stage.state) === QUEEN.candles)
        return { words: t('Flash the Queen to put out her candles') };
      if (!stage.fresh) return undefined;
      const { width, height, touch } = stage.size;
      const from = { x: width / 2, y: height * 0.6 };
      return {
        words: touch
          ? t('Swipe to walk. Gather every diamond')
          : t('Use the arrows to walk. Gather every diamond'),
        path: [from, vec.add(from, vec.scale(opening, 70))],
      };
    },
    summary() {
      const { state } = stage;
      if (!state.escaped)
        return { title: t('Spooked!'), facts: [[t('Diamonds left'), `${gemsLeft(state)}`]] };
      const seconds = (ticks: number): string =>
        t('{seconds} s', { seconds: Math.round(ticks / TICKS_PER_SECOND) });
      const stars =
        1 +
        Number(state.hearts === knackOf(state.explorer).hearts) +
        Number(state.ticks <= parTicksOf(state));
      return {
        title: t('Out with the loot!'),
        stars,
        facts: [
          [t('Time'), seconds(state.ticks)],
          [t('Par', { context: 'the target, as in golf' }), seconds(parTicksOf(state))],
          [t('Hearts', { context: 'lives' }), `${state.hearts}`],
        ],
      };
    },
    endHoldMs: 800,
  };
}
