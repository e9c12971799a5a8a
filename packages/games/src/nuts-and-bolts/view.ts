import { createRng, range, type Vec } from '@playloft/engine/rules';
import {
  type Coaching,
  rectAround,
  type Sound,
  type Target,
  targetAt,
  type View,
} from '@playloft/engine/stage';
import { squareLabel } from '../kits/puzzles/view/desk';
import { MORNING } from '../kits/puzzles/view/music';
import { drawPar, parSummary } from '../kits/puzzles/view/par';
import { coveredIn, freeIn, placeOf, SIDE } from './board';
import { bot } from './bot';
import { t } from './messages';
import type { Cue, State } from './state';
import { cameraFor, drawScene, type Hangings, type WorksStage } from './view/scene';

const RATCHET: Sound = {
  frequency: 950,
  volume: 0.25,
  wave: 'triangle',
  release: 0.03,
  noise: 1.5,
};
const CREAK: Sound = {
  frequency: 240,
  volume: 0.2,
  wave: 'saw',
  sustain: 0.15,
  release: 0.1,
  slide: 0.8,
  muffle: 1400,
};
const CLANK: Sound = {
  frequency: 520,
  volume: 0.4,
  release: 0.35,
  jump: 310,
  jumpAfter: 0.03,
  noise: 0.3,
};

export function createView(stage: WorksStage): View<State, Cue> {
  let lifted: number | undefined;
  let advice: Coaching | undefined;
  const hangings: Hangings = new Map();
  const spotOf = (cell: number): Vec => cameraFor(stage.size).toStage(placeOf(cell));

  function choose(cell: number): void {
    const { state } = stage;
    if (coveredIn(state).includes(cell)) return stage.nudge(spotOf(cell), t('A plate covers it'));
    if (state.screws.includes(cell)) {
      lifted = lifted === cell ? undefined : cell;
      return stage.sound(RATCHET);
    }
    if (lifted === undefined) return stage.nudge(spotOf(cell), t('Choose a screw first'));
    stage.play({ from: lifted, to: cell });
  }

  function targets(): Target[] {
    const { state, size } = stage;
    const covered = coveredIn(state);
    const holdsOf = (cell: number): string => {
      if (covered.includes(cell)) return t('covered');
      return state.screws.includes(cell) ? t('a screw') : t('an empty hole');
    };
    return state.holes.map((cell) => ({
      id: `hole ${cell}`,
      label: squareLabel(SIDE, cell, holdsOf(cell)),
      area: rectAround(spotOf(cell), 0.95 * cameraFor(size).zoom),
      choose: () => choose(cell),
    }));
  }

  function putDown(): void {
    lifted = undefined;
    advice = undefined;
  }

  function hint(): void {
    const shift = bot(stage.state, createRng(1));
    putDown();
    if (!shift) return void (advice = { words: t('No way on is in sight, so undo') });
    const isLast = stage.state.plates.some(
      ({ screws }) => screws.length === 1 && screws[0] === shift.from,
    );
    lifted = shift.from;
    advice = {
      words: isLast
        ? t('This screw lets a plate fall')
        : t('This screw loosens a plate, and leaves a way on'),
      path: [spotOf(shift.to)],
    };
  }

  return {
    draw(pen) {
      stage.music(MORNING);
      drawScene(stage, pen, lifted, hangings);
      drawPar(pen, stage.size, stage.state);
    },
    cue(cue) {
      if (cue.kind !== 'moved') return;
      putDown();
      for (const turn of range(3)) stage.sound(RATCHET, { step: turn, delayMs: 70 * turn });
      stage.effects.burst(spotOf(cue.to), {
        colors: ['#f5d9a0'],
        form: 'shard',
        count: 6,
        reach: 26,
        delayMs: 180,
      });
      if (cue.swung > 0) stage.sound(CREAK);
      for (const plate of range(cue.fell))
        stage.sound(CLANK, { step: 2 * plate, delayMs: 380 + 90 * plate });
      stage.announce(
        t('{count, plural, one {# plate left} other {# plates left}}', {
          count: stage.state.plates.filter(({ screws }) => screws.length > 0).length,
        }),
      );
    },
    press: (point) => ({ release: () => targetAt(targets(), point)?.choose() }),
    hover: (point) => targetAt(targets(), point) !== undefined,
    targets,
    hint,
    undone: putDown,
    coach() {
      const { state } = stage;
      const free = freeIn(state);
      if (advice) return advice;
      if (free.holes.length === 0) return { words: t('No hole is free, so undo') };
      if (!stage.fresh || state.level > 1) return undefined;
      const cell = lifted === undefined ? free.screws[0] : free.holes[0];
      return {
        words: lifted === undefined ? t('Choose a screw') : t('Now choose an empty hole'),
        path: [spotOf(cell ?? 0)],
      };
    },
    summary: () => parSummary(t('The door is free!'), stage.state),
    endHoldMs: 900,
  };
}
