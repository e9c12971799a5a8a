import { at, range } from '@playloft/engine/rules';
import {
  type Button,
  centreOf,
  type Coaching,
  contains,
  pressButton,
  type Rect,
  type Sound,
  sounds,
  type Stage,
  type Target,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { EVENING } from '../kits/puzzles/view/music';
import { parSummary } from '../kits/puzzles/view/par';
import { createPencil } from '../kits/puzzles/view/pencil';
import { adviceFor, fits, lockOf, SAFES } from './locks';
import { t } from './messages';
import type { Move } from './rules';
import type { Code, Cue, State, Try } from './state';
import { type Layout, layoutFor, slotsOf } from './view/layout';
import { drawScene, LAMP_MS } from './view/scene';
import { GEMS } from './view/vault';

const TUMBLER: Sound = { frequency: 340, volume: 0.5, wave: 'triangle', release: 0.05, noise: 1 };

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const lock = lockOf(stage.state);
  const pencil = createPencil();
  const layout = (): Layout => layoutFor(stage.size, lock);
  const emptyRow = (): (number | null)[] => range(lock.slots).map(() => null);
  const rowInHand = (): Rect =>
    at(layout().rows, Math.min(lock.tries - 1, stage.state.tries.length));
  const codeInHand = (): Code => row.flatMap((gem) => gem ?? []);
  /** The safe that she has just opened stays in sight until she begins the next. */
  const isAdmiring = (): boolean => stage.state.opened.length > 0 && codeInHand().length === 0;
  let row = emptyRow();
  let suspects: number | undefined;

  function add(gem: number): void {
    const slot = row.indexOf(null);
    if (pencil.isOn()) return stage.attempt({ cross: gem });
    if (slot < 0) return stage.nudge(centreOf(layout().submit), t('The row is full'));
    [row[slot], suspects] = [gem, undefined];
    stage.sound(sounds.pick, { step: gem });
    stage.announce(at(GEMS, gem).name);
  }

  function labelOf(gem: number): string {
    return listed(at(GEMS, gem).name, stage.state.crossed.includes(gem) && t('ruled out'));
  }

  function buttons(): Button[] {
    const { gems, notes, submit } = layout();
    const code = codeInHand();
    return [
      ...gems.map((area, gem) => ({
        id: `gem ${gem}`,
        label: labelOf(gem),
        words: ' ',
        area,
        color: '#6a2f58',
        choose: () => add(gem),
      })),
      {
        id: 'try',
        label: t('Try'),
        textSize: 24,
        area: submit,
        color: code.length < lock.slots ? '#5a6080' : '#2fae5a',
        choose: () => stage.attempt({ code }, centreOf(submit), t('Fill the row first')),
      },
      pencil.button(notes),
    ];
  }

  const slotTargets = (): Target[] =>
    slotsOf(rowInHand(), lock.slots).slots.map((area, slot) => ({
      id: `slot ${slot}`,
      label: t('Slot {number}: {gem}', {
        number: slot + 1,
        gem: GEMS[row[slot] ?? -1]?.name ?? t('empty'),
      }),
      area,
      choose: () => ([row[slot], suspects] = [null, undefined]),
    }));

  function coach(): Coaching | undefined {
    const { tries } = stage.state;
    if (suspects !== undefined)
      return {
        words: t(
          '{suspects, plural, one {Only this code fits every lamp} other {# codes fit every lamp. This is one}}',
          { suspects },
        ),
        path: [centreOf(layout().submit)],
      };
    if (isAdmiring()) return { words: t('Open! Now the second safe') };
    if (tries.length === 0)
      return {
        words: lock.hasRepeats
          ? t('Guess the code. A gem may repeat')
          : t('Guess the code. No gem repeats'),
      };
    if (clashes().length > 0) return { words: t('This row does not fit the lamps in red') };
    return stage.newcomer ? { words: t('Green is in its place. A ring is elsewhere') } : undefined;
  }

  /** The earlier tries that show the row in hand to be wrong. */
  function clashes(): Try[] {
    const code = codeInHand();
    if (stage.state.errors === 'hidden' || code.length < lock.slots) return [];
    return stage.state.tries.filter((tried) => !fits(code, tried));
  }

  return {
    draw(pen) {
      stage.music(EVENING);
      drawScene(stage, pen, layout(), {
        row: isAdmiring() ? undefined : row,
        clashes: clashes(),
        buttons: buttons(),
      });
    },
    cue(cue) {
      if (cue.kind === 'noted') {
        stage.announce(labelOf(cue.gem));
        return stage.sound(sounds.tap);
      }
      [row, suspects] = [emptyRow(), undefined];
      if (cue.kind !== 'tried') {
        const { x = 0, y = 0 } = at(layout().safes, stage.state.cracked - 1);
        stage.effects.burst(xy(x, y), {
          colors: ['#ffd23f', '#fff3b0'],
          count: 26,
          reach: 110,
          fall: 90,
          delayMs: 400,
        });
        return stage.sound(sounds.cheer);
      }
      stage.announce(
        t('{right} right, {misplaced} misplaced', { right: cue.right, misplaced: cue.misplaced }),
      );
      for (const step of range(1 + cue.right + cue.misplaced))
        stage.sound(TUMBLER, { step, delayMs: LAMP_MS * step });
    },
    press: (point) => void pressButton(stage, [...slotTargets(), ...buttons()], point),
    alternate(point) {
      const gem = layout().gems.findIndex((area) => contains(area, point));
      if (gem >= 0) stage.play({ cross: gem });
    },
    key(input) {
      const number = Number(input.key);
      if (number >= 1 && number <= lock.gems) add(number - 1);
      else if (input.action === 'back')
        [row, suspects] = [
          row.with(
            row.findLastIndex((gem) => gem !== null),
            null,
          ),
          undefined,
        ];
      else return pencil.key(input);
      return true;
    },
    targets: () => [...buttons(), ...slotTargets()],
    coach,
    hint: () => ({ code: row, suspects } = adviceFor(stage.state)),
    undone: () => (suspects = undefined),
    endHoldMs: 1800,
    summary() {
      const { state } = stage;
      if (state.cracked === SAFES) return parSummary(t('Both safes are open!'), state);
      const code = listed(...state.secret.map((gem) => at(GEMS, gem).name));
      return { title: t('The lock has jammed'), stars: 0, facts: [[t('The code was'), code]] };
    },
  };
}
