/** What a player has picked up and moved so far this turn, and what she might do next. */
import { at, createRng, once } from '@playloft/engine/rules';
import { faultIn, type State } from '../match';
import { bestTable, changedSets } from '../opponent';
import { afterStep, type Rows, type Step, stepTowards } from './draft';

export interface Turn {
  held: number[];
  /** It changes with everything that she does. */
  actions: number;
  rows(): Rows;
  changed(): Rows;
  /** Her rack, less what she has laid. */
  rack(side: number): number[];
  toggle(tile: number): void;
  put(onto?: number): void;
  /** False if there was nothing to take back. */
  back(): boolean;
  /** Nothing, when the table is as good as she can make it. */
  advised(): Step | 'back' | undefined;
}

export function createTurn({ position, plies }: State): Turn {
  const drafts = [position.table];
  const rows = (): Rows => at(drafts, drafts.length - 1);
  const best = once((): Rows => bestTable(position, 'hard', createRng(plies)));
  const turn: Turn = {
    held: [],
    actions: 0,
    rows,
    changed: () => changedSets(position.table, rows()),
    rack(side) {
      const laid = new Set(rows().flat());
      return at(position.racks, side).filter((tile) => !laid.has(tile));
    },
    toggle(tile) {
      turn.held = turn.held.includes(tile)
        ? turn.held.filter((one) => one !== tile)
        : [...turn.held, tile];
      turn.actions += 1;
    },
    put(onto) {
      drafts.push(afterStep(rows(), { tiles: turn.held, onto }));
      turn.held = [];
      turn.actions += 1;
    },
    back() {
      if (turn.held.length === 0 && drafts.length === 1) return false;
      if (turn.held.length === 0) drafts.pop();
      turn.held = [];
      turn.actions += 1;
      return true;
    },
    advised() {
      const wanted = new Set(best().flat());
      const step = stepTowards(best(), rows());
      const isAstray = !rows()
        .flat()
        .every((tile) => wanted.has(tile));
      if (isAstray && !faultIn(position, turn.changed())) return undefined;
      return isAstray || !turn.held.every((tile) => step?.tiles.includes(tile)) ? 'back' : step;
    },
  };
  return turn;
}
