import { at } from '@playloft/engine/rules';
import {
  type Button,
  centreOf,
  drawButtons,
  pressButton,
  type Rect,
  type Sound,
  sounds,
  type Target,
  targetAt,
  type View,
} from '@playloft/engine/stage';
import { starsFor } from '../kits/puzzles/par';
import { MORNING } from '../kits/puzzles/view/music';
import { goalFor } from './advice';
import { cardsAt, slotsOf } from './levels';
import { traceOf } from './machine';
import { t } from './messages';
import { bloomsIn, effortOf, isPlaying } from './rules';
import { type Card, type Cue, type Outcome, type Row, ROWS, type State } from './state';
import { drawScene, layoutFor, type PondStage } from './view/scene';

const WHIRR: Sound = {
  frequency: 310,
  volume: 0.2,
  wave: 'triangle',
  release: 0.09,
  jump: 120,
  jumpAfter: 0.04,
};
const NAMES: Record<Card, string> = {
  step: t('Step'),
  left: t('Turn left'),
  right: t('Turn right'),
  twice: t('Twice'),
  thrice: t('Three times'),
  fourfold: t('Four times'),
  if: t('If water is ahead'),
  call: t('Play the star row'),
};
/** Why a hint asks for each card. */
const USES: Record<Card, string> = {
  step: t('there is a stone ahead'),
  left: t('the path bends left'),
  right: t('the path bends right'),
  twice: t('the same thing comes twice'),
  thrice: t('the same thing comes three times'),
  fourfold: t('the same thing comes four times'),
  if: t('she should turn only at the edge'),
  call: t('the path repeats its shape'),
};
const FAILURES: Partial<Record<Outcome, string>> = {
  splash: t('Splash! She walked into the water'),
  stopped: t('The program ended with buds still dry'),
  dizzy: t('That goes round and round for ever'),
};
const LESSONS: Record<number, string> = {
  1: t('Add steps to reach the bud, then run'),
  2: t('A turn leaves her on the same stone'),
  4: t('A number repeats the card after it'),
  7: t('A star plays the whole star row'),
  14: t('A wave plays the next card only at the edge'),
  15: t('The star row can play itself'),
};

export function createView(stage: PondStage): View<State, Cue> {
  let filling: Row = 'main';
  let advice: string | undefined;

  function lay(row: Row, cards: Card[]): void {
    filling = row;
    advice = undefined;
    stage.play({ ...stage.state.program, [row]: cards, isRun: false });
    stage.sound(sounds.place);
  }

  function add(card: Card, area: Rect): void {
    const cards = stage.state.program[filling];
    if (cards.length >= slotsOf(stage.state, filling))
      return stage.nudge(centreOf(area), t('That row is full'));
    lay(filling, [...cards, card]);
    stage.announce(NAMES[card]);
  }

  function runButton(): Button {
    const area = layoutFor(stage.size).run;
    const choose = (): void => {
      if (isPlaying(stage.state)) return;
      advice = undefined;
      stage.attempt({ ...stage.state.program, isRun: true }, centreOf(area), t('Add a card first'));
    };
    return {
      id: 'run',
      label: t('Run', { context: 'a program' }),
      area,
      color: '#2fb56a',
      textSize: 22,
      muted: isPlaying(stage.state),
      choose,
    };
  }

  function targets(): Target[] {
    const layout = layoutFor(stage.size);
    const slots = ROWS.flatMap((row) =>
      layout.slots[row].slice(0, slotsOf(stage.state, row)).map((area, slot) => {
        const card = stage.state.program[row][slot];
        const empty = row === 'main' ? t('Fill the main row') : t('Fill the star row');
        const choose = (): void =>
          lay(
            row,
            stage.state.program[row].filter((_, other) => other !== slot),
          );
        return {
          id: `${row} ${slot}`,
          label: card ? t('Take out: {card}', { card: NAMES[card] }) : empty,
          area,
          choose,
        };
      }),
    );
    const palette = cardsAt(stage.state.level).map((card, index) => {
      const area = at(layout.palette, index);
      return {
        id: card,
        label: NAMES[card],
        area,
        first: index === 0,
        choose: () => add(card, area),
      };
    });
    return [...slots, ...palette, runButton()];
  }

  /** Names the first card that differs from a program that works. */
  function hint(): void {
    const [{ program }, answer] = [stage.state, goalFor(stage.state)];
    const row = ROWS.find((one) => answer[one].join() !== program[one].join());
    const { outcome } = traceOf(program, stage.state.start, stage.state);
    if (!row || outcome === 'watered') return void (advice = t('That is right, so run it'));
    const stray = program[row].find((card, slot) => card !== answer[row][slot]);
    filling = row;
    if (stray) {
      const card = NAMES[stray];
      advice =
        outcome === 'splash'
          ? t('Take out “{card}”: as it is, she falls in', { card })
          : t('Take out “{card}”: the path needs its slot', { card });
      return;
    }
    const next = at(answer[row], program[row].length);
    advice = t('{card}: {reason}', { card: NAMES[next], reason: USES[next] });
  }

  return {
    draw(pen) {
      stage.music(MORNING);
      drawScene(stage, pen, { program: stage.state.program, row: filling });
      drawButtons(pen, [runButton()]);
    },
    cue(cue) {
      const { trace } = stage.state;
      if (cue.kind === 'beat')
        stage.sound(
          cue.hasWatered ? sounds.note : WHIRR,
          cue.hasWatered ? { step: bloomsIn(stage.state).length } : {},
        );
      if (cue.kind === 'solved') stage.announce(t('In full bloom!'));
      if (cue.kind !== 'failed') return;
      stage.sound(sounds.sigh);
      stage.announce(FAILURES[trace?.outcome ?? 'stopped'] ?? '');
    },
    press: (point) => void pressButton(stage, targets(), point),
    hover: (point) => targetAt(targets(), point) !== undefined,
    targets,
    hint,
    undone: () => (advice = undefined),
    coach() {
      const { state } = stage;
      if (isPlaying(state)) return undefined;
      const words = advice ?? (state.trace ? FAILURES[state.trace.outcome] : LESSONS[state.level]);
      const layout = layoutFor(stage.size);
      const next =
        state.program.main.length < state.answer.main.length ? at(layout.palette, 0) : layout.run;
      return words
        ? { words, path: state.level === 1 && state.tries === 0 ? [centreOf(next)] : undefined }
        : undefined;
    },
    summary() {
      const effort = effortOf(stage.state);
      return {
        title: t('In full bloom!'),
        stars: starsFor(effort),
        facts: [
          [t('Cards'), String(effort.moves)],
          [t('Par'), String(effort.par)],
        ],
      };
    },
  };
}
