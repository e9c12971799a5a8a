import { at, range, vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  divide,
  inset,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rectAround,
  type Sound,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import type { Cue, State } from '../kits/logic/logic';
import { createPuzzleView, type LogicStage } from '../kits/logic/view/puzzle-view';
import { newestAt } from '../kits/puzzles/elements';
import { type Desk, deskFor, squareLabel, squaresOf } from '../kits/puzzles/view/desk';
import { MORNING } from '../kits/puzzles/view/music';
import { createPencil } from '../kits/puzzles/view/pencil';
import { FIRST_LEVEL, LESSONS } from './slopes';
import { t } from './messages';
import { signOf } from './pens';
import { logic, type Pasture } from './rules';
import { drawCollie, drawDowns, drawPens, drawSheep, drawSigns } from './view/farm';
import { drawSlope } from './view/slopes';

const BLEAT: Sound = {
  frequency: 300,
  volume: 0.35,
  wave: 'saw',
  attack: 0.02,
  sustain: 0.1,
  release: 0.1,
  slide: -0.4,
  muffle: 1500,
};
const KEYS_HEIGHT = 102;

export function createView(stage: LogicStage<Pasture>): View<State<Pasture>, Cue> {
  const { plan, look } = stage.state;
  const desk = (): Desk => deskFor(stage.size, KEYS_HEIGHT);
  const areas = (): Rect[] => squaresOf(desk().board, plan.size);
  let chosen = plan.givens.indexOf(null);
  const pencil = createPencil();

  function enter(value: number | null): void {
    const isTakenOut = value === null || stage.state.marks[chosen] === value;
    const move =
      pencil.isOn() && value !== null
        ? { cell: chosen, note: value }
        : isTakenOut
          ? { erase: [chosen] }
          : { cells: [chosen], value };
    stage.attempt(move, centreOf(at(areas(), chosen)));
  }

  function buttons(): Button[] {
    const { keys } = desk();
    const { portrait } = stage.size;
    const tools = { ...keys, y: keys.y + keys.height - 48, height: 48 };
    const pad = { ...keys, height: keys.height - 54 };
    const slots = portrait
      ? divide(pad, plan.size, 1, 4)
      : divide(pad, plan.size > 4 ? 3 : 2, Math.ceil(plan.size / 3), 5);
    const [rubber = tools, notes = tools] = divide(tools, 2, 1, 6);
    const digits = range(plan.size).map((value): Button => ({
      id: `digit ${value}`,
      label: String(value + 1),
      textSize: pencil.isOn() ? 16 : 26,
      area: at(slots, value),
      color: '#fff6e2',
      ink: '#4a2a14',
      choose: () => enter(value),
    }));
    return [
      ...digits,
      {
        id: 'rub out',
        label: t('Rub out'),
        area: rubber,
        color: '#a8602c',
        choose: () => enter(null),
      },
      pencil.button(notes),
    ];
  }

  function drawOver(pen: Pen): void {
    const { notes, marks, isSolved } = stage.state;
    const squares = areas();
    squares.forEach((square, cell) => {
      const pencilled = range(plan.size).flatMap((value) =>
        marks[cell] === null && at(notes, cell) & (1 << value) ? value + 1 : [],
      );
      if (pencilled.length > 0)
        text(pen, pencilled.join(' '), vec.add(centreOf(square), xy(0, 7)), {
          size: 15,
          color: '#2f5a1a',
          maxWidth: square.width - 8,
        });
    });
    if (!isSolved) box(pen, inset(at(squares, chosen), 3), 6, { stroke: '#2f6fe0', width: 3.5 });
    stage.cached(pen, 'signs', desk().board, (picture) => drawSigns(picture, squares, plan));
    for (const slope of plan.slopes) drawSlope(pen, slope, squares);
    placed(pen, desk().host, () => drawCollie(pen, Math.sin(stage.timeMs / (isSolved ? 70 : 400))));
  }

  const view = createPuzzleView(stage, logic, {
    tune: MORNING,
    sound: BLEAT,
    lesson:
      newestAt(stage.state.level, FIRST_LEVEL, LESSONS) ??
      t('Each number once in a line. Each pen makes its total'),
    triumph: t('Every sheep is home!'),
    areas,
    drawStill(pen, area) {
      drawDowns(pen, area, stage.size.portrait ? desk().board.y - 6 : stage.size.height * 0.3);
      drawPens(pen, desk().board, plan);
    },
    drawMark(pen, value, { width }, cell) {
      const fleece = plan.givens[cell] === null ? look : 'given';
      placed(pen, { y: width * 0.09, scale: width / 58 }, () => {
        stage.cached(pen, fleece, rectAround(ORIGIN, 58), (sprite) => drawSheep(sprite, fleece));
        text(pen, String(value + 1), xy(-3, 2), { size: 26, weight: 700, color: '#2a2460' });
      });
    },
    drawOver,
    labelOf(cell) {
      const mark = stage.state.marks[cell] ?? null;
      const number = plan.paddocks.findIndex(({ cells }) => cells.includes(cell));
      const paddock = t('pen {number}, {total}', {
        number: number + 1,
        total: signOf(at(plan.paddocks, number)),
      });
      return squareLabel(
        plan.size,
        cell,
        listed(
          mark === null ? t('empty') : String(mark + 1),
          paddock,
          ...plan.slopes
            .filter(([high]) => high === cell)
            .map(([, low]) => squareLabel(plan.size, low, LESSONS.slope)),
        ),
      );
    },
    choose: (cell) => (chosen = cell),
    buttons,
  });

  return {
    ...view,
    targets: () =>
      (view.targets?.() ?? []).map((target, cell) =>
        cell < plan.givens.length ? { ...target, focus: () => (chosen = cell) } : target,
      ),
    key(input) {
      const { key, code, action } = input;
      const number = Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? key);
      if (number >= 1 && number <= plan.size) enter(number - 1);
      else if (action === 'back') enter(null);
      else return pencil.key(input);
      return true;
    },
  };
}
