import { at, type Offset, vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  type Coaching,
  divide,
  drawBackdrop,
  drawButtons,
  drawSlab,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  pressButton,
  progress,
  type Rect,
  shape,
  type Sound,
  sounds,
  type Stage,
  type Target,
  text,
  thereAndBack,
  type View,
  xy,
} from '@playloft/engine/stage';
import { sentences } from '@playloft/engine/words';
import { squareLabel, squaresOf } from '../kits/puzzles/view/desk';
import { MORNING } from '../kits/puzzles/view/music';
import { parSummary } from '../kits/puzzles/view/par';
import { ALPHABET } from '../kits/words/alphabet';
import { t } from './messages';
import { BLOCK, type Entry, puzzleOf } from './puzzle';
import type { Cue, Move, State } from './rules';
import {
  COCOA,
  drawCloth,
  drawJug,
  drawTopping,
  drawWaffle,
  drawWell,
  WELLS,
} from './view/breakfast';
import { createCursor } from './view/cursor';
import { reasonFor } from './view/hint';
import { layoutFor } from './view/layout';

const GLUG: Sound = { frequency: 240, volume: 0.45, release: 0.12, slide: 9 };
const ARROWS: Partial<Record<string, Offset>> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};
const TOOLS: Partial<Record<string, { label: string; sign: string }>> = {
  pencil: { label: t('Pencil'), sign: 'M-8 8l1-6L4-9l5 5L-2 7z' },
  backspace: { label: t('Rub out'), sign: 'M-12 0l7-8h16v16h-16zM0-3l6 6M6-3l-6 6' },
};

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const puzzle = puzzleOf(stage.state.grid);
  const { size, answers, entries } = puzzle;
  const cursor = createCursor(stage, puzzle);
  const squares = (): Rect[] => squaresOf(layoutFor(stage.size).board, size);
  const isRight = (cell: number): boolean => stage.state.letters[cell] === answers[cell];
  const nameOf = ({ number, isAcross }: Entry): string =>
    isAcross ? t('{number} across', { number }) : t('{number} down', { number });
  let hinted: number | undefined;
  let pouredMs = -Infinity;

  function checked(): Entry[] {
    const { errors, letters, pencilled, isSolved } = stage.state;
    if (isSolved) return entries;
    return entries.filter(
      ({ cells }) => errors === 'shown' && cells.every((cell) => letters[cell] && !pencilled[cell]),
    );
  }

  const keys = (): Button[] =>
    layoutFor(stage.size).keys.map(({ key, area }) => ({
      id: key,
      area,
      label: TOOLS[key]?.label ?? key.toUpperCase(),
      words: TOOLS[key] && '',
      color: key === 'pencil' && cursor.isPencil ? '#ffc23a' : '#fffaf0',
      ink: COCOA,
      textSize: 19,
      choose: () => cursor.type(key),
    }));

  function clueLines(): (Target & { entry: Entry })[] {
    const { list } = layoutFor(stage.size);
    const areas = list ? divide(inset(list, 6), 1, entries.length, 0) : [];
    return areas.map((area, place) => {
      const entry = at(entries, place);
      return {
        id: `clue ${place}`,
        entry,
        area,
        label: sentences(nameOf(entry), entry.clue),
        choose: () => cursor.goTo(entry),
      };
    });
  }

  function targets(): Target[] {
    const cells = squares().flatMap((area, cell) =>
      answers[cell] === BLOCK
        ? []
        : [
            {
              id: `cell ${cell}`,
              area,
              label: squareLabel(size, cell, stage.state.letters[cell] || t('empty')),
              choose: () => cursor.choose(cell),
            },
          ],
    );
    const next = {
      id: 'next',
      label: t('Next clue'),
      area: layoutFor(stage.size).clue,
      choose: cursor.nextClue,
    };
    return [...cells, ...clueLines(), next, ...keys()];
  }

  function drawSquare(pen: Pen, square: Rect, cell: number, full: readonly Entry[]): void {
    const { letters, pencilled, isSolved } = stage.state;
    const [middle, letter] = [centreOf(square), at(letters, cell)];
    const through = full.filter(({ cells }) => cells.includes(cell));
    const poured = through.find(({ cells }) => cells.every(isRight));
    const syrup = stage.tweens.value(`syrup ${cell}`, poured ? 1 : 0, {
      delayMs: 70 * (poured?.cells.indexOf(cell) ?? 0),
    });
    const isInWord = !isSolved && cursor.entry.cells.includes(cell);
    drawWell(pen, square, isInWord ? WELLS[cell === cursor.cell ? 'cursor' : 'word'] : WELLS.plain);
    if (syrup > 0) placed(pen, { opacity: syrup }, () => drawWell(pen, square, WELLS.syrup));
    if (isInWord)
      box(pen, inset(square, 3), square.width / 6, {
        stroke: '#1673b8',
        width: cell === cursor.cell ? 4.5 : 1.5,
      });
    const number = entries.find(({ cells }) => cells[0] === cell)?.number;
    if (number)
      text(
        pen,
        String(number),
        xy(square.x + square.width * 0.22, square.y + square.width * 0.25),
        { size: 6 + square.width / 10, color: COCOA },
      );
    const scale = stage.tweens.value(`letter ${cell} ${letter}`, 1, { from: 1.35 });
    placed(pen, { x: middle.x + 1, y: middle.y + 4, scale }, () =>
      text(pen, letter.toUpperCase(), ORIGIN, {
        size: square.width * 0.56,
        color: pencilled[cell] && !isSolved ? '#7d7f90' : COCOA,
        weight: pencilled[cell] ? 400 : 700,
      }),
    );
    if (through.length > 0 && !isRight(cell))
      line(
        pen,
        [-1, 1].map((way) => vec.add(middle, vec.scale(xy(way, -way), square.width * 0.28))),
        '#e0263a',
        3,
      );
  }

  function drawClues(pen: Pen): void {
    const { clue } = layoutFor(stage.size);
    for (const { entry, area } of clueLines()) {
      const y = centreOf(area).y;
      const color = entry.cells.every((cell) => stage.state.letters[cell]) ? '#94806c' : COCOA;
      if (entry === cursor.entry) box(pen, area, 6, '#bfe4f7');
      text(pen, nameOf(entry), xy(area.x + 5, y), {
        size: 12,
        color: entry.isAcross ? '#1673b8' : '#c2452e',
        align: 'left',
      });
      text(pen, entry.clue, xy(area.x + 66, y), {
        size: 13.5,
        weight: 500,
        color,
        align: 'left',
        maxWidth: area.width - 70,
      });
    }
    drawSlab(pen, clue, '#155a8f');
    text(pen, nameOf(cursor.entry), xy(clue.x + 10, clue.y + 12), {
      size: 12,
      color: '#ffd98a',
      align: 'left',
    });
    text(pen, cursor.entry.clue, xy(clue.x + 10, clue.y + 31), {
      size: 17,
      weight: 500,
      align: 'left',
      maxWidth: clue.width - 34,
    });
    placed(pen, { x: clue.x + clue.width - 13, y: clue.y + 23 }, () =>
      shape(pen, 'M-3-6l6 6-6 6', { stroke: '#ffffff', width: 2.5 }),
    );
  }

  function coach(): Coaching | undefined {
    if (hinted !== cursor.cell) {
      if (!stage.state.letters.includes(''))
        return { words: t('The grid is full, but something is wrong') };
      return stage.fresh ? { words: t('Read the clue, and type its answer') } : undefined;
    }
    const letter = at(answers, hinted);
    return {
      words: reasonFor(stage.state.letters, cursor.entry, hinted),
      path: keys()
        .filter(({ id }) => id === letter)
        .map(({ area }) => centreOf(area)),
    };
  }

  return {
    draw(pen) {
      const { board, list, jug } = layoutFor(stage.size);
      stage.music(MORNING);
      drawBackdrop(
        stage,
        pen,
        (picture, area) => {
          drawCloth(picture, area);
          drawWaffle(picture, board);
          if (list) drawSlab(picture, list, '#fffaf0');
          squares().forEach((square, cell) => {
            if (answers[cell] !== BLOCK) return;
            drawWell(picture, square, ['#8a4a14', '#b8701f']);
            placed(
              picture,
              { ...centreOf(square), scale: square.width / 100, angle: Math.sin(cell) },
              () => drawTopping(picture, stage.state.look),
            );
          });
        },
        `breakfast ${stage.state.grid} ${stage.state.look}`,
      );
      const full = checked();
      squares().forEach(
        (square, cell) => answers[cell] !== BLOCK && drawSquare(pen, square, cell, full),
      );
      drawClues(pen);
      drawButtons(pen, keys());
      for (const { id, area } of keys())
        placed(pen, centreOf(area), () =>
          shape(pen, TOOLS[id]?.sign ?? '', { stroke: COCOA, width: 2 }),
        );
      placed(pen, jug, () => drawJug(pen, thereAndBack(progress(stage.timeMs, pouredMs, 700))));
    },
    cue(cue) {
      if (cue.kind === 'solved') return stage.sound(sounds.cheer);
      if (cue.kind === 'full')
        return stage.nudge(undefined, t('The grid is full, but something is wrong'));
      hinted = undefined;
      stage.sound(sounds.tap);
      stage.announce(stage.state.letters[cue.cell] || t('empty'));
      const poured = checked().find(
        ({ cells }) => cells.includes(cue.cell) && cells.every(isRight),
      );
      if (!poured) return;
      pouredMs = stage.timeMs;
      poured.cells.forEach((cell, step) => {
        stage.sound(GLUG, { step, delayMs: 70 * step });
        stage.effects.burst(centreOf(at(squares(), cell)), {
          colors: WELLS.syrup,
          count: 5,
          reach: 36,
          delayMs: 70 * step,
        });
      });
    },
    press: (point) => void pressButton(stage, targets(), point),
    key({ key }) {
      const arrow = ARROWS[key];
      if (arrow) cursor.step(arrow);
      else if (key === ' ') cursor.choose(cursor.cell);
      else if (key === 'enter') cursor.nextClue();
      else if (key === '.') cursor.type('pencil');
      else if (key === 'backspace' || ALPHABET.includes(key)) cursor.type(key);
      else return false;
      return true;
    },
    targets,
    coach,
    hint() {
      const entry =
        [cursor.entry, ...entries].find(({ cells }) => !cells.every(isRight)) ?? cursor.entry;
      cursor.goTo(entry);
      hinted = cursor.cell = entry.cells.find((cell) => !isRight(cell)) ?? cursor.cell;
    },
    undone: () => (hinted = undefined),
    endHoldMs: 1800,
    summary: () => parSummary(t('Breakfast is served!'), stage.state),
  };
}
