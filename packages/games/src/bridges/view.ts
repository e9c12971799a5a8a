import { at, PI, sum, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  type Rect,
  rectAround,
  type Sound,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { sentences } from '@playloft/engine/words';
import { drawCloud } from '../kits/arcade/view/scenery';
import type { Cue, State } from '../kits/logic/logic';
import { createPuzzleView, cycleMark, type LogicStage } from '../kits/logic/view/puzzle-view';
import { newestAt } from '../kits/puzzles/elements';
import { deskFor, squareLabel } from '../kits/puzzles/view/desk';
import { MORNING } from '../kits/puzzles/view/music';
import type { Strait } from './chart';
import { FIRST_LEVEL, LESSONS } from './landmarks';
import { t } from './messages';
import { type Archipelago, logic, straitsAt } from './rules';
import { drawIsle, drawPuffin, drawSound, drawSpans } from './view/harbour';
import { drawPillar, LANDMARKS } from './view/landmarks';

const HAMMER: Sound = {
  frequency: 240,
  volume: 0.6,
  wave: 'triangle',
  release: 0.08,
  noise: 0.8,
  jump: 60,
  jumpAfter: 0.05,
};

export function createView(stage: LogicStage<Archipelago>): View<State<Archipelago>, Cue> {
  const { plan, look } = stage.state;
  const { islands, straits } = plan;
  const pitch = (): number => deskFor(stage.size).board.width / plan.size;
  const spotOf = (island: number): Vec =>
    vec.add(
      deskFor(stage.size).board,
      vec.scale(vec.add(at(islands, island), xy(0.5, 0.5)), pitch()),
    );
  const isAcross = (cell: number): boolean =>
    at(islands, at(straits, cell)[0]).y === at(islands, at(straits, cell)[1]).y;

  /** The water between its two shores. */
  function areaOf([one, other]: Strait, cell: number): Rect {
    const length = vec.distance(spotOf(one), spotOf(other)) - 0.7 * pitch();
    const middle = vec.mix(spotOf(one), spotOf(other), 0.5);
    return isAcross(cell)
      ? rectAround(middle, length, 0.9 * pitch())
      : rectAround(middle, 0.9 * pitch(), length);
  }

  function drawOver(pen: Pen): void {
    const { marks, isSolved } = stage.state;
    for (const cell of plan.pillars)
      if (!marks[cell])
        placed(pen, centreOf(areaOf(at(straits, cell), cell)), () => drawPillar(pen));
    islands.forEach(({ bridges, landmark }, island) => {
      const isDone = bridges === sum(straitsAt(straits, island).map((cell) => marks[cell] ?? 0));
      placed(pen, { ...spotOf(island), scale: Math.min(1.3, pitch() / 41) }, () => {
        stage.cached(pen, `isle ${isDone}`, rectAround(ORIGIN, 62), (sprite) =>
          drawIsle(sprite, look, isDone),
        );
        if (landmark) LANDMARKS[landmark](pen);
        else if (bridges === null) drawCloud(pen, { scale: 0.52, y: 2 });
        else text(pen, String(bridges), xy(0, -1), { size: 25, weight: 700, color: '#1f3a5a' });
      });
    });
    placed(pen, deskFor(stage.size).host, () =>
      drawPuffin(pen, isSolved ? 1.2 * pulse(stage.timeMs, 340) : 0.1 * pulse(stage.timeMs, 2000)),
    );
  }

  function labelOf(cell: number): string {
    const [one, other] = at(straits, cell).map((island) => {
      const { x, y, bridges, landmark } = at(islands, island);
      return squareLabel(
        plan.size,
        y * plan.size + x,
        landmark ? LESSONS[landmark] : bridges === null ? t('mist') : String(bridges),
      );
    });
    return sentences(
      one,
      other,
      t('{count, plural, one {# bridge} other {# bridges}}', {
        count: stage.state.marks[cell] ?? 0,
      }),
      ...(plan.pillars.includes(cell) ? [LESSONS.pillar] : []),
    );
  }

  return createPuzzleView(stage, logic, {
    tune: MORNING,
    sound: HAMMER,
    lesson:
      newestAt(stage.state.level, FIRST_LEVEL, LESSONS) ??
      t('Tap between two islands to build a bridge'),
    triumph: t('All joined up!'),
    areas: () => straits.map(areaOf),
    drawStill(pen, area) {
      drawSound(pen, area, look);
      box(pen, inset(deskFor(stage.size).board, -4), 22, '#0a306028');
      for (const strait of straits) line(pen, strait.map(spotOf), '#ffffff50', 2, [1, 7]);
    },
    drawMark: (pen, value, { width, height }, cell) =>
      placed(pen, { angle: isAcross(cell) ? 0 : PI / 2 }, () =>
        drawSpans(
          pen,
          value,
          Math.max(width, height),
          Math.min(12, pitch() / 4),
          plan.givens[cell] !== null,
        ),
      ),
    drawOver,
    labelOf,
    choose: (cell) => cycleMark(stage, cell, [1, 2, 0], centreOf(areaOf(at(straits, cell), cell))),
  });
}
