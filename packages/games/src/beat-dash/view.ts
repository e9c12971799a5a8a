import { clamp } from '@playloft/engine/rules';
import { type View, xy } from '@playloft/engine/stage';
import { drawGoalBar } from '../kits/arcade/view/goal-bar';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { BEAT, finishOf, PHRASE, trackOf } from './course';
import { t } from './messages';
import { beatsATickOn } from './motion';
import { livesOf } from './rules';
import type { Cue, State } from './state';
import { react } from './view/feedback';
import { tuneFor } from './view/music';
import { type ClubStage, drawScene } from './view/scene';

/** By the chart's letter, for the level that brings it in. */
const LESSONS: Partial<Record<number, [letter: string, words: string]>> = {
  1: ['x', t('Jump on the star, in time with the beat')],
  4: ['p', t('Don’t jump: the drum will throw you')],
  6: ['o', t('Press again at the cymbal')],
  7: ['~', t('Hold to fly, and let go to sink')],
  9: ['F', t('The gate turns gravity over')],
  12: ['y', t('This star falls between two beats')],
};

export function createView(stage: ClubStage): View<State, Cue> {
  let fingers = 0;

  function steer(): void {
    const isDown = fingers > 0 || stage.held('confirm') || stage.held('up');
    if (isDown !== stage.state.isDown) stage.play({ isDown });
  }

  function count(change: number): void {
    fingers += change;
    steer();
  }

  function percentDone(): number {
    const { body, course } = stage.state;
    return Math.floor(100 * clamp((body.x - PHRASE / 2) / (finishOf(course) - PHRASE / 2), 0, 1));
  }

  return {
    draw(pen, frame) {
      const { state } = stage;
      const { phase, level, body, restTicks, groove, crashes, mode } = state;
      // While she rests the music has gone further back than she has, and counts her in.
      const tick = body.x / BEAT / beatsATickOn(level) - restTicks;
      const percent = percentDone();
      const left = livesOf(state) - crashes;
      const isPractice = mode === 'practice';
      if (phase === 'running')
        stage.music(tuneFor(level), state.hasShield ? 1 : 0.5 + groove / 16, tick);
      drawScene(stage, pen, frame);
      drawGoalBar(stage, pen, {
        hearts: isPractice ? 1 : left,
        mostHearts: isPractice ? 1 : livesOf(state),
        share: percent / 100,
        words: isPractice
          ? t('{percent}%, {left, plural, one {# try} other {# tries}}', { percent, left })
          : t('{percent}%', { percent }),
        color: '#ff5fd0',
      });
    },
    cue: (cue) => react(stage, cue),
    press() {
      count(1);
      return { release: () => count(-1), cancel: () => count(-1) };
    },
    steer,
    coach() {
      const { level, body, course } = stage.state;
      if (stage.fresh)
        return {
          words: t('Press to jump. Take off on the stars'),
          path: [xy(stage.size.width * 0.65, stage.size.height * 0.55)],
        };
      const [letter, words] = LESSONS[level] ?? [];
      const beat = Math.floor(body.x / BEAT);
      return letter && words && beat < 40 && course.chart.slice(beat, beat + 6).includes(letter)
        ? { words }
        : undefined;
    },
    lossHoldMs: LOSS_HOLD_MS,
    summary() {
      const { phase, crashes, hits, course, mode } = stage.state;
      const share = hits.length / trackOf(course).marks.length;
      const praise = mode === 'show' ? t('What a show!') : t('Ready for the show');
      return {
        title: phase === 'won' ? praise : t('{percent}% of the way', { percent: percentDone() }),
        stars:
          phase === 'won' && mode === 'show' ? 1 + Number(crashes === 0) + Number(share >= 0.8) : 0,
        facts: [
          [t('On the beat'), t('{percent}%', { percent: Math.round(100 * share) })],
          [t('Crashes'), String(crashes)],
        ],
      };
    },
  };
}
