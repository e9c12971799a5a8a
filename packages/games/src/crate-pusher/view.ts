import { cellBeyond } from '@playloft/engine/rules';
import { type Coaching, type Grid, type Sound, sounds, type View } from '@playloft/engine/stage';
import { followFlicks, isWay, type Way } from '../kits/arcade/view/flicks';
import { squareLabel } from '../kits/puzzles/view/desk';
import { MORNING } from '../kits/puzzles/view/music';
import { drawPar, parSummary } from '../kits/puzzles/view/par';
import { STEPS } from '../kits/puzzles/view/steps';
import { FIRST } from './levels';
import { t } from './messages';
import { effortOf } from './rules';
import { solve } from './search';
import type { Cue, State } from './state';
import { reasonFor } from './view/hint';
import { drawScene, gridFor, strandedIn, type WharfStage } from './view/scene';
import { besideOf, type Push } from './warehouse';

const SCRAPE: Sound = {
  frequency: 110,
  volume: 0.35,
  sustain: 0.05,
  release: 0.1,
  noise: 3,
  muffle: 800,
};
const FLOP: Sound = { frequency: 190, volume: 0.2, release: 0.06, slide: -2 };
const LESSONS: Record<number, string> = {
  1: t('Push the crate on to the ring'),
  [FIRST.ice]: t('Crates slide over ice'),
  [FIRST.gate]: t('A crate on the switch opens the gates'),
};

export function createView(stage: WharfStage): View<State, Cue> {
  const grid = (): Grid => gridFor(stage.size, stage.state.size);
  let advice: Coaching | undefined;
  let hinted: Push | undefined;

  function goTo(cell: number | undefined): void {
    const { state } = stage;
    if (cell === undefined || cell === state.walrus) return;
    const isFar = state.crates.includes(cell) && !besideOf(state, state.walrus).includes(cell);
    stage.attempt(
      { cell },
      grid().centre(cell),
      isFar ? t('Stand beside it first') : t('Something is in the way'),
    );
  }

  function stepTo(way: Way): void {
    const { size, walrus } = stage.state;
    const { x, y } = STEPS[way];
    goTo(cellBeyond({ columns: size, rows: size }, walrus, [x, y]));
  }

  function forgetHint(): void {
    advice = undefined;
    hinted = undefined;
  }

  return {
    draw(pen) {
      stage.music(MORNING);
      drawScene(stage, pen, grid(), hinted);
      drawPar(pen, stage.size, effortOf(stage.state));
    },
    cue(cue) {
      const { size, walrus } = stage.state;
      if (cue.kind === 'walked') {
        stage.announce(squareLabel(size, walrus, t('Wanda')));
        return stage.sound(FLOP);
      }
      if (cue.kind !== 'pushed') return;
      forgetHint();
      stage.sound(cue.hasSlid ? sounds.whoosh : SCRAPE);
      stage.announce(
        squareLabel(size, cue.to, cue.isStowed ? t('a crate on its ring') : t('a crate')),
      );
      if (!cue.isStowed) return;
      stage.effects.burst(grid().centre(cue.to), {
        colors: ['#7dffb0', '#ffffff'],
        form: 'spark',
        count: 10,
        delayMs: 120,
      });
      stage.sound(sounds.coin, { delayMs: 120 });
    },
    press: (point) => followFlicks(point, stepTo, () => goTo(grid().indexAt(point))),
    hover: (point) => grid().indexAt(point) !== undefined,
    key({ action, repeat }) {
      if (isWay(action) && !repeat) stepTo(action);
      return isWay(action);
    },
    hint() {
      const way = solve(stage.state);
      hinted = way?.opening;
      advice = {
        words: way?.opening
          ? reasonFor(stage.state, way.opening, way.pushes)
          : t('No way on is in sight, so undo'),
      };
    },
    undone: forgetHint,
    coach() {
      const { state } = stage;
      if (advice) return advice;
      if (strandedIn(state).length > 0)
        return { words: t('That crate can reach no ring, so undo') };
      const words = state.pushes === 0 && LESSONS[state.level];
      return words ? { words } : undefined;
    },
    summary: () => parSummary(t('All stowed!'), effortOf(stage.state)),
  };
}
