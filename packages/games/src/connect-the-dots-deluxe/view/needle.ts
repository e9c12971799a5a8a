/** The thread being drawn. It becomes a move only when it is let go. */
import { at, minBy, type Vec, vec } from '@playloft/engine/rules';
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
import { levelOf } from '../levels';
import { canExtend, dotsOf, isJoined, type Move, type State } from '../rules';
import { neighboursOf } from '../weave';

export type QuiltStage = Stage<State, Move>;

export interface Needle {
  stroke(): Move | undefined;
  take(cell: number | undefined): boolean;
  press(this: void, point: Vec): Drag | undefined;
  key(action: Action | undefined): boolean;
  drop(this: void): void;
}

export function gridFor({ width, height, portrait }: StageSize, side: number): Grid {
  return gridIn(
    portrait ? rect(16, 70, width - 32, height - 120) : rect(170, 20, width - 340, height - 44),
    side,
  );
}

export function createNeedle(stage: QuiltStage): Needle {
  const { side } = levelOf(stage.state);
  let stroke: Move | undefined;

  function take(cell: number | undefined): boolean {
    const { state } = stage;
    if (cell === undefined || stroke) return false;
    const dotted = state.solution.findIndex((_, pair) => dotsOf(state, pair).includes(cell));
    const threaded = state.paths.findIndex((path) => path.includes(cell));
    const thread = state.paths[threaded] ?? [];
    if (dotted >= 0) stroke = { pair: dotted, path: [cell] };
    else if (threaded >= 0)
      stroke = { pair: threaded, path: thread.slice(0, thread.indexOf(cell) + 1) };
    if (stroke) stage.sound(sounds.pick);
    return stroke !== undefined;
  }

  function stepTo({ pair, path }: Move, cell: number): boolean {
    if (path.includes(cell)) path.length = path.indexOf(cell) + 1;
    else if (canExtend(stage.state, pair, path, cell)) path.push(cell);
    else return false;
    stage.sound(sounds.tap, { step: path.length % 10, volume: 0.6 });
    return true;
  }

  /** A quick finger skips cells, so the thread walks after it. */
  function follow(point: Vec): void {
    const grid = gridFor(stage.size, side);
    const goal = grid.indexAt(point);
    if (!stroke || goal === undefined) return;
    const gapTo = (cell: number): number => vec.distance(grid.centre(cell), grid.centre(goal));
    for (
      let tip = stroke.path.at(-1);
      tip !== undefined && tip !== goal;
      tip = stroke.path.at(-1)
    ) {
      const next = stroke.path.includes(goal) ? goal : minBy(neighboursOf(side, tip), gapTo);
      if (next === undefined || !stepTo(stroke, next)) return;
    }
  }

  function letGo(): void {
    if (stroke) stage.play(stroke.path.length > 1 ? stroke : { ...stroke, path: [] });
    stroke = undefined;
  }

  const drop = (): void => void (stroke = undefined);

  return {
    stroke: () => stroke,
    take,
    drop,
    press: (point) =>
      take(gridFor(stage.size, side).indexAt(point))
        ? { move: follow, release: letGo, cancel: drop }
        : undefined,
    key(action) {
      if (!stroke || !action) return false;
      const tip = at(stroke.path, stroke.path.length - 1);
      const step = { left: -1, right: 1, up: -side, down: side, confirm: 0, back: 0 }[action];
      if (action === 'back') drop();
      else if (action === 'confirm') letGo();
      else if (!neighboursOf(side, tip).includes(tip + step) || !stepTo(stroke, tip + step))
        stage.nudge();
      else if (isJoined(stage.state, stroke.pair, stroke.path)) letGo();
      return true;
    },
  };
}
