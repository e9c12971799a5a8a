/** Spelling a word: by sliding, by tapping tile after tile, or by typing. */
import { type Vec, vec } from '@playloft/engine/rules';
import { type Drag, type KeyInput, sounds, type Stage, type Target } from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { canExtend, LONGEST_WORD, pathSpelling, wordOn } from '../grid';
import { huntOf } from '../hunts';
import { t } from '../messages';
import { type Move, type Objection, objectionTo, type State } from '../rules';
import { type Layout, layoutFor } from './layout';

export type HuntStage = Stage<State, Move>;

export interface Trace {
  path: number[];
  sliding: boolean;
  typed: boolean;
}

/** A sliding finger takes a tile only near its middle, so that diagonals do not clip corners. */
const SLIDE_REACH = 0.42;

export function layoutOf({ size, state }: HuntStage): Layout {
  return layoutFor(size, state.grid.side);
}

function reasonFor(state: State, objection: Objection): string {
  if (objection === 'too-short')
    return t('{letters, plural, one {# letter} other {# letters}} or more', {
      letters: huntOf(state).shortest,
    });
  return objection === 'repeated' ? t('Already found') : t('Not in the word list');
}

function submit(stage: HuntStage, trace: Trace): void {
  const { state } = stage;
  const path = trace.path.splice(0);
  const objection = objectionTo(state, wordOn(state.grid, path));
  if (!objection) stage.play({ path });
  else if (path.length > 1) stage.nudge(layoutOf(stage).word, reasonFor(state, objection));
}

function follow(stage: HuntStage, trace: Trace, path: number[], typed = false): void {
  Object.assign(trace, { path, typed });
  stage.sound(sounds.pop, { step: path.length - 1, volume: 0.7 });
}

function canTake({ state }: HuntStage, { path }: Trace, cell: number): boolean {
  return path.length < LONGEST_WORD && canExtend(state.grid, path, cell);
}

function tap(stage: HuntStage, trace: Trace, cell: number): void {
  if (trace.path.at(-1) === cell) submit(stage, trace);
  else if (canTake(stage, trace, cell)) follow(stage, trace, [...trace.path, cell]);
  else if (stage.state.grid.letters[cell]) follow(stage, trace, [cell]);
}

export function press(stage: HuntStage, trace: Trace, start: Vec): Drag | undefined {
  const { tiles } = layoutOf(stage);
  const first = tiles.indexAt(start);
  if (trace.sliding) return undefined;
  if (first === undefined) {
    submit(stage, trace);
    return undefined;
  }
  tap(stage, trace, first);
  trace.sliding = true;
  let slid = false;
  return {
    move(point) {
      const cell = tiles.indexAt(point);
      if (
        cell === undefined ||
        vec.distance(point, tiles.centre(cell)) > SLIDE_REACH * tiles.cellSize
      )
        return;
      // A slide is a word of its own, whatever had been tapped before it.
      if (!slid && cell !== first && stage.state.grid.letters[first]) trace.path = [first];
      slid ||= cell !== first;
      if (slid && trace.path.at(-2) === cell) follow(stage, trace, trace.path.slice(0, -1));
      else if (slid && canTake(stage, trace, cell)) follow(stage, trace, [...trace.path, cell]);
    },
    release() {
      trace.sliding = false;
      if (slid) submit(stage, trace);
    },
    cancel: () => Object.assign(trace, { path: [], sliding: false }),
  };
}

export function key(stage: HuntStage, trace: Trace, { key: letter, action }: KeyInput): boolean {
  const { grid } = stage.state;
  if (/^[a-z]$/.test(letter)) {
    const path = pathSpelling(grid, wordOn(grid, trace.path) + letter);
    if (path) follow(stage, trace, path, true);
    else
      stage.nudge(
        layoutOf(stage).word,
        t('No {letter} in reach', { letter: letter.toUpperCase() }),
      );
    return true;
  }
  if (action === 'back') trace.path.pop();
  if (action !== 'confirm' || !trace.typed || trace.path.length === 0) return action === 'back';
  submit(stage, trace);
  return true;
}

export function targets(stage: HuntStage, trace: Trace): Target[] {
  const { tiles } = layoutOf(stage);
  const { grid, clocks } = stage.state;
  return grid.letters.map((letter, cell) => ({
    id: `tile ${cell}`,
    label: listed(
      letter.toUpperCase() || t('Boulder'),
      grid.gold.includes(cell) && t('gold'),
      clocks.includes(cell) && t('clock'),
    ),
    area: tiles.cell(cell),
    choose: () => tap(stage, trace, cell),
  }));
}
