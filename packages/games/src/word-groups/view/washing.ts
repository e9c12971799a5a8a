/** What hangs on the lines: a sheet for each sorted group, and then the loose towels. */
import { at, range } from '@playloft/engine/rules';
import { centreOf, easeBack, type Pen, placed, type Stage, xy } from '@playloft/engine/stage';
import { GROUP_SIZE } from '../boards';
import { bubblesLeft, groupsLeft, groupsOf, type Move, type State } from '../rules';
import { layoutFor } from './layout';
import { drawSheet, drawTowel } from './yard';

/** The wrong washes that had three words of one group. */
function nearMisses(state: State): string[][] {
  return state.wrongWashes.filter((wash) =>
    groupsOf(state).some(
      ({ words }) => words.filter((word) => wash.includes(word)).length === GROUP_SIZE - 1,
    ),
  );
}

/** A lost game shows the groups that were missed. */
export function drawSheets({ state, size, tweens }: Stage<State, Move>, pen: Pen): void {
  const shown = [...state.sorted, ...(bubblesLeft(state) === 0 ? groupsLeft(state) : [])];
  for (const [row, group] of shown.entries()) {
    const area = at(layoutFor(size).lines, row);
    const style = { from: 0, delayMs: 160, durationMs: 420, easing: easeBack };
    const unrolled = tweens.value(`sheet ${group}`, 1, style);
    placed(pen, { x: centreOf(area).x, y: area.y, scale: xy(1, unrolled) }, () =>
      drawSheet(pen, area, at(groupsOf(state), group), group),
    );
  }
}

export function drawTowels(
  stage: Stage<State, Move>,
  pen: Pen,
  loose: readonly number[],
  picked: readonly number[],
): void {
  const { state, tweens } = stage;
  const places = layoutFor(stage.size).places.slice(-loose.length);
  const misses = state.errors === 'hidden' ? [] : nearMisses(state);
  for (const [place, towel] of loose.entries()) {
    const area = at(places, place);
    const word = at(state.words, towel);
    const isPicked = picked.includes(towel);
    const spot = tweens.point(`towel ${towel}`, xy(centreOf(area).x, area.y), { durationMs: 300 });
    const tilt = tweens.value(`tilt ${towel}`, isPicked ? -0.07 : 0, { easing: easeBack });
    const breeze = stage.calm ? 0 : 0.014 * Math.sin(stage.timeMs / 650 + place * 0.9);
    const tags = range(misses.length).filter((miss) => at(misses, miss).includes(word));
    const badge = state.marks.findIndex((marked) => marked.includes(towel));
    const colors = isPicked ? { color: '#4b3aa8', ink: '#ffffff' } : { color: '#fffdf6' };
    placed(pen, { ...spot, angle: tilt + breeze }, () =>
      drawTowel(pen, area, { word, tags, badge, ...colors }),
    );
  }
}
