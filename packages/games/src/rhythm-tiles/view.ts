import { at, clamp, range, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { type View, xy } from '@playloft/engine/stage';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { t } from './messages';
import { jamStepAt, LIVES, multiplierOf } from './rules';
import { type Cue, LANES, type State } from './state';
import { createChoir } from './view/choir';
import { layoutFor, type RoofStage } from './view/layout';
import { backingFor } from './view/music';
import { drawScene } from './view/scene';

/** By lane. D stands for Right too, so the directions are asked for by their keys and pad buttons. */
const KEYS = [
  ['KeyD', 'ArrowLeft', 'Pad1.left', 'leftShoulder'],
  ['KeyF', 'ArrowDown', 'Pad1.down', 'Pad1.west'],
  ['KeyJ', 'ArrowUp', 'Pad1.up', 'Pad1.confirm'],
  ['KeyK', 'ArrowRight', 'Pad1.right', 'Pad1.back', 'rightShoulder'],
];
/** The share of perfect notes for a second star, and for a third. */
const STAR_SHARES = [0.5, 0.75];

export function createView(stage: RoofStage): View<State, Cue> {
  const choir = createChoir(stage);
  const fingers = range(LANES).map(() => 0);

  function isHeld(lane: number): boolean {
    // The first pad's Right also holds D, which must not sound the first lane.
    const keys = at(KEYS, lane).filter((key) => key !== 'KeyD' || !stage.held('Pad1.right'));
    return at(fingers, lane) > 0 || keys.some((key) => stage.held(key));
  }

  function steer(): void {
    stage.state.isDown.forEach((wasDown, lane) => {
      if (isHeld(lane) !== wasDown) stage.play({ lane, isDown: !wasDown });
    });
  }

  return {
    draw(pen, { blend }) {
      const { phase, level, clock } = stage.state;
      if (phase === 'running') stage.music(backingFor(level), multiplierOf(stage.state) / 4, clock);
      drawScene(stage, pen, phase === 'running' ? clock + blend : clock, choir);
    },
    cue: choir.react,
    press({ x }) {
      const { left, laneWidth } = layoutFor(stage.size);
      const lane = clamp(Math.floor((x - left) / laneWidth), 0, LANES - 1);
      const count = (change: number): void => {
        fingers[lane] = at(fingers, lane) + change;
        steer();
      };
      count(1);
      return { release: () => count(-1), cancel: () => count(-1) };
    },
    steer,
    key({ action, code }) {
      if (action === 'confirm' && stage.fresh) stage.play({ lane: 0, isDown: true });
      return action !== undefined || KEYS.flat().includes(code);
    },
    coach() {
      const { tiles, clock, level } = stage.state;
      const { left, laneWidth, line } = layoutFor(stage.size);
      if (stage.fresh)
        return {
          words: t('Tap each fish as it reaches its ring'),
          path: [xy(left + laneWidth * 1.5, line)],
        };
      if (clock < at(tiles, LANES - 1).at + 20)
        return { words: t('Sound check: tap the bubbles on the beat') };
      if (jamStepAt(level, clock + 40) !== undefined)
        return { words: t('Jam! Tap any cats on the beat') };
      const next = tiles.find(({ fate }) => fate === 'coming');
      return level === 3 && next && next.until > next.at
        ? { words: t('Hold a long fish to its tail') }
        : undefined;
    },
    lossHoldMs: LOSS_HOLD_MS,
    summary() {
      const { phase, perfects, tiles, bestStreak, lag, lives } = stage.state;
      const share = perfects / (tiles.length - LANES);
      const praise = lives === LIVES && share >= 0.9 ? t('Purrfect!') : t('Bravo!');
      return {
        title: phase === 'won' ? praise : t('Out of lives'),
        stars: phase === 'won' ? 1 + STAR_SHARES.filter((least) => share >= least).length : 0,
        facts: [
          [t('Perfect'), t('{share}%', { share: Math.round(100 * share) })],
          [t('Streak'), String(bestStreak)],
          [t('Delay'), t('{delay} ms', { delay: Math.round((1000 * lag) / TICKS_PER_SECOND) })],
        ],
      };
    },
  };
}
