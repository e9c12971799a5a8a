import { at, range, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  contains,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  type Sound,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { linesOf } from '../kits/logic/clues';
import type { Cue, State } from '../kits/logic/logic';
import { createPuzzleView, type LogicStage } from '../kits/logic/view/puzzle-view';
import {
  type Desk,
  deskFor,
  LONE_KEY_HEIGHT,
  loneKeyOn,
  squareLabel,
  squaresOf,
} from '../kits/puzzles/view/desk';
import { EVENING } from '../kits/puzzles/view/music';
import { t } from './messages';
import { PICTURES, THREADS } from './pictures';
import { BARE, logic, runsOf, type Sampler, STITCH } from './rules';
import { CLOTH, drawMouse, drawPin, drawStitch, drawWorkroom, dyeOf } from './view/sewing';

const PULL: Sound = {
  frequency: 480,
  volume: 0.3,
  release: 0.07,
  slide: 12,
  noise: 1.5,
  muffle: 2500,
};

export function createView(stage: LogicStage<Sampler>): View<State<Sampler>, Cue> {
  const { plan, look } = stage.state;
  const { size, runs } = plan;
  const desk = (): Desk => deskFor(stage.size, LONE_KEY_HEIGHT);
  /** A number takes this share of a square, along its line. */
  const numberPitch = size > 7 ? 0.72 : 0.58;
  const margin = 0.2 + numberPitch * Math.max(2, ...runs.map(({ length }) => length));
  const pitch = (): number => (desk().board.width - 6) / (size + margin);
  const grid = (): Rect =>
    rect(
      desk().board.x + margin * pitch(),
      desk().board.y + margin * pitch(),
      size * pitch(),
      size * pitch(),
    );
  const areas = (): Rect[] => squaresOf(grid(), size);
  let tool = STITCH;
  const swapTool = (): void => void (tool = 1 - tool);

  function mark(cell: number, value: number): void {
    stage.attempt(
      stage.state.marks[cell] === value ? { erase: [cell] } : { cells: [cell], value },
      centreOf(at(areas(), cell)),
    );
  }

  function drawNumbers(pen: Pen): void {
    const [squares, step] = [areas(), numberPitch * pitch()];
    linesOf(size).forEach((cells, index) => {
      const wanted = at(runs, index);
      const isDone =
        runsOf(cells.map((cell) => stage.state.marks[cell] ?? null)).join() === wanted.join();
      const first = centreOf(at(squares, at(cells, 0)));
      (wanted.length > 0 ? wanted : [0]).toReversed().forEach((run, place) => {
        const back = pitch() / 2 + (place + 0.6) * step;
        const style = {
          size: Math.min(22, pitch() * 0.74),
          weight: 700,
          color: isDone ? '#c4b8b0' : run > 9 ? '#b82f58' : '#3a2a48',
          maxWidth: index < size ? 0.85 * step : pitch() - 2,
        };
        text(
          pen,
          String(run),
          vec.subtract(first, index < size ? xy(back, 0) : xy(0, back)),
          style,
        );
      });
    });
  }

  const view = createPuzzleView(stage, logic, {
    tune: EVENING,
    sound: PULL,
    lesson: t('Each number is a run of stitches in its line'),
    triumph: plan.picture === null ? t('A strange creature!') : at(PICTURES, plan.picture)[0],
    areas,
    drawStill(pen, area) {
      drawWorkroom(pen, area);
      box(pen, inset(desk().board, -6), 14, { fill: CLOTH, stroke: '#d9a05b', width: 6 });
      const { x, y, width } = grid();
      for (const rule of range(size + 1)) {
        const [along, weight] = [rule * pitch(), rule % 5 === 0 || rule === size ? 1.8 : 0.7];
        line(pen, [xy(x + along, y), xy(x + along, y + width)], '#a8947f', weight);
        line(pen, [xy(x, y + along), xy(x + width, y + along)], '#a8947f', weight);
      }
    },
    drawMark(pen, value, { width }, cell) {
      const { isSolved } = stage.state;
      const plain = plan.givens[cell] === null ? dyeOf(look) : '#8f8aa0';
      const color = isSolved ? (THREADS[at(plan.threads, cell)] ?? plain) : plain;
      placed(pen, { scale: width / 20 }, () => {
        if (value === STITCH)
          stage.cached(pen, color, rectAround(ORIGIN, 22), (sprite) => drawStitch(sprite, color));
        else if (!isSolved) drawPin(pen);
      });
    },
    drawOver(pen) {
      drawNumbers(pen);
      placed(pen, desk().host, () =>
        drawMouse(pen, look, Math.sin(stage.timeMs / (stage.state.isSolved ? 120 : 700))),
      );
    },
    labelOf(cell) {
      const value = stage.state.marks[cell];
      return squareLabel(
        size,
        cell,
        listed(
          value === null ? t('empty') : value === STITCH ? t('stitch') : t('pin'),
          t('row {row}, column {column}', {
            row: at(runs, Math.floor(cell / size)).join(' '),
            column: at(runs, size + (cell % size)).join(' '),
          }),
        ),
      );
    },
    choose: (cell) => mark(cell, tool),
    smearFrom(first) {
      const was = stage.state.marks[first];
      const [row] = linesOf(size).filter((cells) => cells.includes(first));
      // It keeps to the line that it set out along, and covers what a quick finger skips.
      return (crossed) => {
        const isAcross = row?.includes(at(crossed, 1));
        const placeOf = (cell: number): number =>
          isAcross ? cell % size : Math.floor(cell / size);
        const reach = placeOf(at(crossed, crossed.length - 1)) - placeOf(first);
        const cells = range(Math.abs(reach) + 1)
          .map((step) => first + Math.sign(reach) * step * (isAcross ? 1 : size))
          .filter((cell) => stage.state.marks[cell] === was && plan.givens[cell] === null);
        stage.play(was === tool ? { erase: cells } : { cells, value: tool });
      };
    },
    buttons() {
      const area = loneKeyOn(desk());
      return [
        {
          id: 'tool',
          label: tool === STITCH ? t('Stitching') : t('Pinning'),
          area,
          color: tool === STITCH ? dyeOf(look) : '#e8702a',
          choose: swapTool,
        },
      ];
    },
  });

  return {
    ...view,
    alternate(point) {
      const cell = areas().findIndex((area) => contains(area, point));
      if (cell >= 0) mark(cell, BARE);
    },
    key({ key }) {
      if (key === 'x') swapTool();
      return key === 'x';
    },
    endHoldMs: 2600,
  };
}
