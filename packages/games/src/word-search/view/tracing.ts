/** The line that a finger, the mouse or the keys are drawing. */
import { at, minBy, vec, type Vec } from '@playloft/engine/rules';
import { type Drag, type Grid, sounds, type Stage } from '@playloft/engine/stage';
import { DIRECTIONS } from '../levels';
import { lineBetween, rayFrom } from '../lines';
import { t } from '../messages';
import { levelOf, type Move, type State } from '../rules';

interface Tracing {
  ends(): Move | undefined;
  /** Picks one end of a word. */
  choose(cell: number): void;
  /** Stretches a line that has one end towards a point. */
  aim(point: Vec): void;
  press(this: void, point: Vec): Drag | undefined;
  drop(): void;
}

export function createTracing(stage: Stage<State, Move>, gridOf: () => Grid): Tracing {
  const { size } = levelOf(stage.state);
  let ends: Move | undefined;

  function begin(cell: number): void {
    ends = { from: cell, to: cell };
    stage.sound(sounds.pick);
  }

  function aim(point: Vec): void {
    if (!ends) return;
    const { from } = ends;
    const grid = gridOf();
    const inLine = DIRECTIONS.flatMap((direction) => rayFrom(size, from, direction));
    const to = minBy(inLine, (cell) => vec.distance(grid.centre(cell), point)) ?? at(inLine, 0);
    if (to !== ends.to) stage.sound(sounds.tap, { step: lineBetween(size, from, to).length });
    ends = { from, to };
  }

  function submit(traced: Move): void {
    const { length } = lineBetween(size, traced.from, traced.to);
    const reason = length < 3 ? t('Words have three letters or more') : t('Already found');
    ends = undefined;
    stage.attempt(traced, gridOf().centre(traced.to), reason);
  }

  function choose(cell: number): void {
    if (ends?.from === cell) ends = undefined;
    else if (ends && lineBetween(size, ends.from, cell).length > 2) submit({ ...ends, to: cell });
    else begin(cell);
  }

  function drop(): void {
    ends = undefined;
  }

  return {
    ends: () => ends,
    choose,
    aim,
    drop,
    press(point) {
      const cell = gridOf().indexAt(point);
      if (cell === undefined) return undefined;
      const earlier = ends;
      let isDragged = false;
      begin(cell);
      return {
        move(to) {
          aim(to);
          isDragged ||= ends?.to !== cell;
        },
        release() {
          if (!isDragged) {
            ends = earlier;
            choose(cell);
          } else if (ends && ends.to !== cell) submit(ends);
          else drop();
        },
        cancel: drop,
      };
    },
  };
}
