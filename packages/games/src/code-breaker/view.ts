import { at, range, vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  chip,
  type Coaching,
  disc,
  drawBackdrop,
  drawButtons,
  ORIGIN,
  type Pen,
  placed,
  pressButton,
  type Rect,
  rect,
  rectAround,
  type Sound,
  sounds,
  sphere,
  type Stage,
  type Target,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { lit, outlined } from '../kits/arcade/view/toon';
import { EVENING } from '../kits/puzzles/view/music';
import { parSummary } from '../kits/puzzles/view/par';
import { adviceFor, lockOf, SAFES } from './locks';
import { t } from './messages';
import type { Move } from './rules';
import type { Cue, Marks, State } from './state';
import { type Layout, layoutFor, slotsOf } from './view/layout';
import { drawDialLock, drawGem, drawRaccoon, drawStrongroom, GEMS, steelOf } from './view/vault';

const TUMBLER: Sound = { frequency: 340, volume: 0.5, wave: 'triangle', release: 0.05, noise: 1 };

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const lock = lockOf(stage.state);
  const layout = (): Layout => layoutFor(stage.size, lock);
  const emptyRow = (): (number | null)[] => range(lock.slots).map(() => null);
  const rowInHand = (): Rect =>
    at(layout().rows, Math.min(lock.tries - 1, stage.state.tries.length));
  let row = emptyRow();
  let suspects: number | undefined;

  function add(gem: number): void {
    const slot = row.indexOf(null);
    if (slot < 0) return stage.nudge(centreOf(layout().submit), t('The row is full'));
    row[slot] = gem;
    stage.sound(sounds.pick, { step: gem });
    stage.announce(at(GEMS, gem).name);
  }

  function buttons(): Button[] {
    const { gems, submit } = layout();
    const code = row.flatMap((gem) => gem ?? []);
    return [
      ...gems.map((area, gem) => ({
        id: `gem ${gem}`,
        label: at(GEMS, gem).name,
        words: ' ',
        area,
        color: '#554a80',
        choose: () => add(gem),
      })),
      {
        id: 'try',
        label: t('Try'),
        area: submit,
        color: '#2fae5a',
        muted: code.length < lock.slots,
        choose: () => stage.attempt({ code }, centreOf(submit), t('Fill the row first')),
      },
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
      choose: () => (row[slot] = null),
    }));

  function drawRow(pen: Pen, area: Rect, code: readonly (number | null)[], marks?: Marks): void {
    const { slots, lamps } = slotsOf(area, lock.slots);
    code.forEach((gem, slot) => {
      const scale = Math.min(area.height, at(slots, slot).width) / 36;
      if (gem !== null)
        placed(pen, { ...centreOf(at(slots, slot)), scale }, () =>
          stage.cached(pen, `gem ${gem}`, rectAround(ORIGIN, 38), (sprite) => drawGem(sprite, gem)),
        );
    });
    lamps.forEach((lamp, index) => {
      if (!marks || index >= marks.right + marks.misplaced) return;
      if (index < marks.right) sphere(pen, lamp, 6, '#4dff7a');
      else disc(pen, lamp, 4.6, { stroke: '#ffc21f', width: 2.6 });
    });
  }

  function drawDoor(pen: Pen): void {
    const { door, rows } = layout();
    box(pen, door, 16, lit(pen, steelOf(stage.state.look), door.height, 3, centreOf(door)));
    for (const area of rows) {
      const { slots, lamps } = slotsOf(area, lock.slots);
      box(pen, area, 9, '#10142e70');
      for (const slot of slots) disc(pen, centreOf(slot), 6, '#0a0c2090');
      for (const lamp of lamps) disc(pen, lamp, 3, '#0a0c20b0');
    }
  }

  function coach(): Coaching | undefined {
    const { tries, opened } = stage.state;
    if (suspects !== undefined)
      return {
        words: t(
          '{suspects, plural, one {Only this code fits every lamp} other {# codes fit every lamp. This is one}}',
          { suspects },
        ),
        path: [centreOf(layout().submit)],
      };
    if (opened.length > 0) return { words: t('Open! Now the second safe') };
    if (tries.length === 0)
      return {
        words: lock.hasRepeats
          ? t('Guess the code. A gem may repeat')
          : t('Guess the code. No gem repeats'),
      };
    return stage.newcomer ? { words: t('Green is in its place. A ring is elsewhere') } : undefined;
  }

  return {
    draw(pen) {
      const { state, timeMs, tweens } = stage;
      const { rows, gems, host } = layout();
      const isShowingLast = state.opened.length > 0 && row.every((gem) => gem === null);
      stage.music(EVENING);
      drawBackdrop(stage, pen, (picture, area) => {
        drawStrongroom(picture, area);
        drawDoor(picture);
      });
      (isShowingLast ? state.opened : state.tries).forEach((tried, index) =>
        drawRow(pen, at(rows, index), tried.code, tried),
      );
      if (!isShowingLast && state.tries.length < lock.tries) {
        box(pen, rowInHand(), 9, { stroke: '#ffe14d', width: 2.5 });
        drawRow(pen, rowInHand(), row);
      }
      placed(pen, host, () => {
        placed(pen, { y: -128 }, () =>
          drawDialLock(pen, tweens.value('dial', 2.2 * state.moves, { durationMs: 500 })),
        );
        box(pen, rect(-48, 0, 92, 9), 3, outlined('#a8703a', 1.4));
        drawRaccoon(pen, isShowingLast, Math.sin(timeMs / 500));
      });
      drawButtons(pen, buttons());
      gems.forEach((area, gem) =>
        placed(pen, { ...vec.add(centreOf(area), xy(0, -2)), scale: 1.1 }, () => drawGem(pen, gem)),
      );
      chip(
        pen,
        t('Safe {number}/{all}', { number: Math.min(SAFES, state.cracked + 1), all: SAFES }),
        xy(stage.size.width - 52, 26),
        { size: 15 },
      );
    },
    cue(cue) {
      [row, suspects] = [emptyRow(), undefined];
      if (cue.kind !== 'tried') return stage.sound(sounds.cheer);
      stage.announce(
        t('{right} right, {misplaced} misplaced', { right: cue.right, misplaced: cue.misplaced }),
      );
      range(1 + cue.right + cue.misplaced).forEach((step) =>
        stage.sound(TUMBLER, { step, delayMs: 90 * step }),
      );
    },
    press: (point) => void pressButton(stage, [...slotTargets(), ...buttons()], point),
    key({ key, action }) {
      if (Number(key) >= 1 && Number(key) <= lock.gems) add(Number(key) - 1);
      else if (action === 'back')
        row = row.with(
          row.findLastIndex((gem) => gem !== null),
          null,
        );
      else return false;
      return true;
    },
    targets: () => [...buttons(), ...slotTargets()],
    coach,
    hint: () => ({ code: row, suspects } = adviceFor(stage.state)),
    summary() {
      const { state } = stage;
      if (state.cracked === SAFES) return parSummary(t('Both safes are open!'), state);
      return {
        title: t('The lock has jammed'),
        stars: 0,
        facts: [[t('The code was'), listed(...state.secret.map((gem) => at(GEMS, gem).name))]],
      };
    },
  };
}
