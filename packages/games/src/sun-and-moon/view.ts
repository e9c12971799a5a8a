import { at, clamp, sum, vec } from '@playloft/engine/rules';
import {
  centreOf,
  easeBack,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rectAround,
  type Sound,
  type View,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { valueOf } from '../kits/logic/clues';
import type { Cue, State } from '../kits/logic/logic';
import { createPuzzleView, cycleMark, type LogicStage } from '../kits/logic/view/puzzle-view';
import { newestAt } from '../kits/puzzles/elements';
import {
  type Desk,
  deskFor,
  LONE_KEY_HEIGHT,
  squareLabel,
  squaresOf,
} from '../kits/puzzles/view/desk';
import { EVENING } from '../kits/puzzles/view/music';
import { FIRST_LEVEL, LESSONS } from './omens';
import { t } from './messages';
import { MOON, SUN } from './bodies';
import { type Almanac, logic } from './rules';
import { drawMoonFace, drawScales, drawSunFace } from './view/bodies';
import { drawOmen } from './view/omens';
import { drawHeavens, drawPanes, drawSign } from './view/sky';

const TWINKLE: Sound = { frequency: 660, volume: 0.4, release: 0.35 };

export function createView(stage: LogicStage<Almanac>): View<State<Almanac>, Cue> {
  const { plan, look } = stage.state;
  const desk = (): Desk => deskFor(stage.size, LONE_KEY_HEIGHT);
  const areas = (): Rect[] => squaresOf(desk().board, plan.size);

  function pencilledIn(cell: number): number | undefined {
    const bits = at(stage.state.notes, cell);
    return bits > 0 && stage.state.marks[cell] === null ? valueOf(bits) : undefined;
  }

  /** A small sun, then a small moon, and then nothing. */
  function note(cell: number): void {
    const was = pencilledIn(cell);
    stage.attempt({ cell, note: was ?? SUN }, centreOf(at(areas(), cell)));
    if (was === SUN) stage.play({ cell, note: MOON });
  }

  function drawBody(pen: Pen, value: number, width: number): void {
    placed(pen, { scale: width / 56 }, () =>
      stage.cached(pen, `body ${value}`, rectAround(ORIGIN, 52), (sprite) =>
        (value === SUN ? drawSunFace : drawMoonFace)(sprite, look),
      ),
    );
  }

  function drawOver(pen: Pen): void {
    const squares = areas();
    squares.forEach((square, cell) => {
      const value = pencilledIn(cell);
      if (value !== undefined)
        placed(pen, { ...centreOf(square), opacity: 0.7 }, () =>
          drawBody(pen, value, square.width / 2),
        );
    });
    for (const {
      cells: [one, other],
      isSame,
    } of plan.signs)
      placed(pen, vec.mix(centreOf(at(squares, one)), centreOf(at(squares, other)), 0.5), () =>
        drawSign(pen, isSame),
      );
    for (const omen of plan.omens) if (omen.kind !== 'comet') drawOmen(pen, omen, squares);
    const excess = sum(
      stage.state.marks.map((mark) => (mark === null ? 0 : mark === MOON ? 1 : -1)),
    );
    const tilt = stage.tweens.value('tilt', clamp(0.07 * excess, -0.3, 0.3), {
      durationMs: 500,
      easing: easeBack,
    });
    placed(pen, desk().host, () => drawScales(pen, look, tilt));
  }

  function labelOf(cell: number): string {
    const mark = stage.state.marks[cell];
    const signs = plan.signs
      .filter(({ cells }) => cells[0] === cell)
      .map(({ cells, isSame }) => {
        if (cells[1] === cell + 1)
          return isSame ? t('same as the right') : t('opposite to the right');
        return isSame ? t('same as below') : t('opposite to below');
      });
    return squareLabel(
      plan.size,
      cell,
      listed(
        mark === null ? t('empty') : mark === SUN ? t('sun') : t('moon'),
        pencilledIn(cell) !== undefined &&
          (pencilledIn(cell) === SUN ? t('perhaps a sun') : t('perhaps a moon')),
        ...signs,
        ...plan.omens
          .filter(({ cells }) => cells.includes(cell))
          .map(({ kind, suns }) => (kind === 'star' ? `${LESSONS.star}: ${suns}` : LESSONS[kind])),
      ),
    );
  }

  return createPuzzleView(stage, logic, {
    tune: EVENING,
    sound: TWINKLE,
    lesson:
      newestAt(stage.state.level, FIRST_LEVEL, LESSONS) ??
      t('Half suns and half moons, never three together'),
    triumph: t('In perfect balance!'),
    areas,
    drawStill(pen, area) {
      drawHeavens(pen, area, look);
      drawPanes(pen, desk().board, plan);
      for (const omen of plan.omens) if (omen.kind === 'comet') drawOmen(pen, omen, areas());
    },
    drawMark: (pen, value, { width }) => drawBody(pen, value, width),
    note,
    drawOver,
    labelOf,
    choose: (cell) => cycleMark(stage, cell, [SUN, MOON], centreOf(at(areas(), cell))),
  });
}
