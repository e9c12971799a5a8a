import { at } from '@playloft/engine/rules';
import {
  centreOf,
  ORIGIN,
  placed,
  type Rect,
  rectAround,
  type Sound,
  type View,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import type { Cue, State } from '../kits/logic/logic';
import { createPuzzleView, cycleMark, type LogicStage } from '../kits/logic/view/puzzle-view';
import { newestAt } from '../kits/puzzles/elements';
import { deskFor, squareLabel, squaresOf } from '../kits/puzzles/view/desk';
import { MORNING } from '../kits/puzzles/view/music';
import { FIRST_LEVEL, LESSONS } from './ornaments';
import { t } from './messages';
import { CAT, type Court, EMPTY, logic } from './rules';
import { drawCat, drawFountain, drawPawPrint, drawQueen } from './view/cats';
import { drawRug, drawStanding } from './view/ornaments';
import { drawGardens, drawPalace } from './view/palace';

const MEW: Sound = {
  frequency: 560,
  volume: 0.45,
  wave: 'triangle',
  attack: 0.03,
  sustain: 0.06,
  release: 0.16,
  slide: 1.5,
};

export function createView(stage: LogicStage<Court>): View<State<Court>, Cue> {
  const { plan, look } = stage.state;
  const areas = (): Rect[] => squaresOf(deskFor(stage.size).board, plan.size);

  function contentOf(cell: number): string {
    const mark = stage.state.marks[cell];
    const standing = plan.ornaments.find(({ stand }) => stand === cell);
    if (standing) return `${LESSONS[standing.kind]}: ${standing.cats}`;
    if (plan.givens[cell] !== null) return t('fountain');
    return mark === null ? t('empty') : mark === CAT ? t('cat') : t('paw print');
  }

  return createPuzzleView(stage, logic, {
    tune: MORNING,
    sound: MEW,
    lesson:
      newestAt(stage.state.level, FIRST_LEVEL, LESSONS) ??
      t('One cat in each row, column and garden. Tap twice'),
    triumph: t('Peace in the palace!'),
    areas,
    drawStill(pen, area) {
      const { board } = deskFor(stage.size);
      drawPalace(pen, area, stage.size.portrait ? board.y + 4 : stage.size.height * 0.6);
      drawGardens(pen, board, plan);
      for (const rug of plan.ornaments) if (rug.kind === 'rug') drawRug(pen, rug, areas());
    },
    drawMark(pen, value, { width }, cell) {
      const { isSolved } = stage.state;
      const standing = plan.ornaments.find(({ stand }) => stand === cell);
      placed(pen, { scale: width / 50 }, () => {
        if (value === CAT)
          stage.cached(pen, `cat ${isSolved}`, rectAround(ORIGIN, 56), (sprite) =>
            drawCat(sprite, look, isSolved),
          );
        else if (standing) drawStanding(pen, standing);
        else if (plan.givens[cell] !== null) drawFountain(pen);
        else if (!isSolved) drawPawPrint(pen);
      });
    },
    drawOver: (pen) =>
      placed(pen, deskFor(stage.size).host, () =>
        drawQueen(pen, look, stage.state.isSolved, Math.sin(stage.timeMs / 500)),
      ),
    labelOf: (cell) =>
      squareLabel(
        plan.size,
        cell,
        listed(
          t('garden {number}', { number: at(plan.gardens, cell) + 1 }),
          contentOf(cell),
          plan.ornaments.some(({ kind, cells }) => kind === 'rug' && cells.includes(cell)) &&
            LESSONS.rug,
        ),
      ),
    choose: (cell) => cycleMark(stage, cell, [EMPTY, CAT], centreOf(at(areas(), cell))),
    smearFrom(first) {
      const was = stage.state.marks[first];
      return (crossed) => {
        const cells = crossed
          .filter((cell) => stage.state.marks[cell] === was && plan.givens[cell] === null)
          .slice(-2);
        if (was !== CAT) stage.play(was === null ? { cells, value: EMPTY } : { erase: cells });
      };
    },
  });
}
