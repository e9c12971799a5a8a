import { at, vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  chip,
  drawBackdrop,
  drawButtons,
  fade,
  inset,
  pressButton,
  sounds,
  targetAt,
  thereAndBack,
  type View,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { CELLS, columnOf, DIGITS, digitsIn, rowOf } from './grid';
import { t } from './messages';
import { GRADE_NAMES } from './meta';
import { type Cue, isRight, rightDigits, type State } from './rules';
import { nextStep, type Step } from './solver';
import { layoutOf } from './view/layout';
import {
  drawDesk,
  drawDigits,
  drawHighlights,
  drawPaper,
  PALETTE,
  type SudokuStage,
} from './view/paper';

function react(stage: SudokuStage, cue: Cue): void {
  if (cue.kind === 'pencilled') return stage.sound(sounds.tap);
  const { grid } = layoutOf(stage);
  const { cell, finished } = cue;
  if (!isRight(stage.state, cell)) return stage.nudge(grid.centre(cell), t('Not that one'));
  stage.sound(sounds.pop, { step: at(stage.state.digits, cell) - 1 });
  stage.announce(t('{count} is right', { count: at(stage.state.digits, cell) }));
  if (finished.length > 0) stage.sound(sounds.coin, { step: finished.length, delayMs: 120 });
  for (const member of new Set(finished.flat())) {
    const delayMs = vec.distance(grid.centre(member), grid.centre(cell)) * 1.3;
    stage.effects.play(
      420,
      (pen, share) =>
        box(pen, inset(grid.cell(member), 2), 7, fade(PALETTE.mark, 0.65 * thereAndBack(share))),
      delayMs,
    );
  }
}

export function createView(stage: SudokuStage): View<State, Cue> {
  const opening = stage.fresh ? nextStep(stage.state.digits) : undefined;
  let selected = opening?.cell;
  let noting = false;
  let explained: Step | undefined;

  function select(cell: number): void {
    selected = cell;
    explained = undefined;
  }

  /** Digit 0 erases. */
  function enter(digit: number): void {
    const { grid } = layoutOf(stage);
    if (selected === undefined) return stage.nudge(centreOf(grid.area), t('Choose a square first'));
    const reason = isRight(stage.state, selected) ? t('That square is settled') : undefined;
    stage.attempt(
      digit === 0 ? { erase: selected } : { cell: selected, digit, note: noting },
      grid.centre(selected),
      reason,
    );
  }

  function buttons(): Button[] {
    const { digits, tools } = layoutOf(stage);
    const right = rightDigits(stage.state);
    const tool = { color: '#1b2f7a', textSize: 14 };
    return [
      ...DIGITS.map((digit) => ({
        id: `key ${digit}`,
        label: String(digit),
        area: at(digits, digit - 1),
        color: noting ? '#fff1b8' : '#f4f7ff',
        ink: noting ? '#4d5680' : PALETTE.pen,
        textSize: noting ? 18 : 28,
        muted: right.filter((one) => one === digit).length === 9,
        choose: () => enter(digit),
      })),
      { ...tool, id: 'erase', label: t('Erase'), area: at(tools, 0), choose: () => enter(0) },
      {
        ...tool,
        id: 'fill',
        label: t('Fill in all notes'),
        words: t('Fill', { context: 'fill in the notes' }),
        area: at(tools, 1),
        choose: () => stage.play({ fillNotes: true }),
      },
      {
        ...tool,
        ...(noting && { color: PALETTE.mark, ink: PALETTE.ink }),
        id: 'notes',
        label: noting ? t('Notes on') : t('Notes'),
        textSize: noting ? 12 : 14,
        area: at(tools, 2),
        choose: () => void (noting = !noting),
      },
    ];
  }

  function describeCell(cell: number): string {
    const { digits, notes } = stage.state;
    const held = digits[cell]
      ? listed(String(digits[cell]), !isRight(stage.state, cell) && t('wrong'))
      : listed(t('empty'), digitsIn(at(notes, cell)).join(' '));
    return t('Row {row}, column {column}: {held}', {
      row: rowOf(cell) + 1,
      column: columnOf(cell) + 1,
      held,
    });
  }

  return {
    draw(pen) {
      const { grid, caption } = layoutOf(stage);
      const { grade, mistakes } = stage.state;
      drawBackdrop(stage, pen, (picture, area) => {
        drawDesk(picture, area);
        drawPaper(picture, grid);
      });
      if (!stage.fresh)
        chip(
          pen,
          t('{grade} · Mistakes {mistakes}', { grade: GRADE_NAMES[grade], mistakes }),
          caption,
        );
      drawHighlights(stage, pen, grid, selected, explained);
      drawDigits(stage, pen, grid);
      drawButtons(pen, buttons());
    },
    cue(cue) {
      explained = undefined;
      react(stage, cue);
    },
    press(point) {
      const cell = layoutOf(stage).grid.indexAt(point);
      if (cell === undefined) pressButton(stage, buttons(), point);
      else select(cell);
      return undefined;
    },
    hover: (point) => targetAt(buttons(), point) !== undefined,
    key({ key, action }) {
      const digit =
        action === 'back' || key === 'delete' ? 0 : /^\d$/.test(key) ? Number(key) : undefined;
      if (digit !== undefined) enter(digit);
      if (key === 'n') noting = !noting;
      return digit !== undefined || key === 'n';
    },
    targets: () => [
      ...CELLS.map((cell) => ({
        id: String(cell),
        label: describeCell(cell),
        area: layoutOf(stage).grid.cell(cell),
        first: cell === selected,
        focus: () => select(cell),
        choose: () => select(cell),
      })),
      ...buttons(),
    ],
    coach() {
      const { digits } = layoutOf(stage);
      if (explained) return { words: explained.words };
      if (!stage.fresh) return undefined;
      const path =
        opening && opening.cell === selected
          ? [centreOf(at(digits, opening.digit - 1))]
          : undefined;
      return { words: t('One of each digit in a line or box'), path };
    },
    hint() {
      explained = nextStep(rightDigits(stage.state));
      selected = explained?.cell;
      stage.announce(
        explained
          ? t('{square}. {advice}', {
              square: describeCell(explained.cell),
              advice: explained.words,
            })
          : '',
      );
    },
    summary: () => ({
      title: t('Solved!'),
      stars: Math.max(1, 3 - Math.ceil(stage.state.mistakes / 2)),
      facts: [[t('Mistakes'), String(stage.state.mistakes)]],
    }),
    endHoldMs: 1200,
  };
}
