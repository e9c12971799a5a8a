/** Taking hold of a tile and sliding it, one cell at a time. */
import { at, maxBy, type Vec, vec } from '@playloft/engine/rules';
import {
  type Action,
  type Drag,
  type Grid,
  gridIn,
  rect,
  sounds,
  type Stage,
  type StageSize,
} from '@playloft/engine/stage';
import { destinationOf, possibleSlides, TURN, WAYS } from '../board';
import { levelOf } from '../levels';
import { t } from '../messages';
import type { Move, State } from '../rules';
import { HEADINGS } from './art';

export type TrayStage = Stage<State, Move>;

export interface Hand {
  held(): number | undefined;
  take(cell: number): boolean;
  press(this: void, point: Vec): Drag | undefined;
  key(action: Action | undefined): boolean;
  drop(this: void): void;
}

/** A drag slides its tile once it has gone this share of a cell from it. */
const PULL_SHARE = 0.4;
const KEY_WAYS = ['up', 'right', 'down', 'left'];

export function gridFor({ width, height, portrait }: StageSize, side: number): Grid {
  return gridIn(
    portrait ? rect(20, 72, width - 40, height - 150) : rect(170, 24, width - 340, height - 54),
    side,
  );
}

export function createHand(stage: TrayStage): Hand {
  let held: number | undefined;
  const grid = (): Grid => gridFor(stage.size, levelOf(stage.state).side);
  const drop = (): void => void (held = undefined);

  function take(cell: number): boolean {
    const role = stage.state.board[cell]?.role;
    if (role === undefined || stage.state.rolled !== null) return false;
    if (role === 'turntable') stage.play({ cell, way: TURN });
    else if (role !== 'loose') stage.nudge(grid().centre(cell), t('Screwed down'));
    else stage.sound(sounds.tap);
    held = role === 'loose' ? cell : undefined;
    return held !== undefined;
  }

  function slide(way: number): boolean {
    const to =
      held === undefined ? undefined : destinationOf(stage.state.board, { cell: held, way });
    if (held === undefined || to === undefined || !stage.play({ cell: held, way })) return false;
    held = to;
    return true;
  }

  function dragging(from: number, start: Vec): Drag {
    let anchor = start;
    let slid = false;
    return {
      move(point) {
        const pull = vec.subtract(point, anchor);
        const way = maxBy(WAYS, (one) => vec.dot(pull, at(HEADINGS, one))) ?? 0;
        // After the first slide the tile is ahead of the finger, so it must not spring back at once.
        const needed = grid().cellSize * (slid ? 1.1 - PULL_SHARE : PULL_SHARE);
        if (vec.dot(pull, at(HEADINGS, way)) < needed || !slide(way)) return;
        anchor = vec.add(anchor, vec.scale(at(HEADINGS, way), grid().cellSize));
        slid = true;
      },
      release(point) {
        const [only, other] = possibleSlides(stage.state.board).filter(({ cell }) => cell === from);
        if (!slid && !only)
          stage.nudge(
            point,
            stage.state.board[from]?.rail === undefined
              ? t('No gap beside it')
              : t('No gap along its arrows'),
          );
        if (!slid && only && !other && grid().indexAt(point) === from) slide(only.way);
        drop();
      },
      cancel: drop,
    };
  }

  return {
    held: () => held,
    take,
    drop,
    press(point) {
      const cell = grid().indexAt(point);
      return cell !== undefined && take(cell) ? dragging(cell, point) : undefined;
    },
    key(action) {
      if (held === undefined || !action) return false;
      if (!KEY_WAYS.includes(action)) drop();
      else if (!slide(KEY_WAYS.indexOf(action))) stage.nudge();
      return true;
    },
  };
}
