import { at, type Vec } from '@playloft/engine/rules';
import { centreOf, sounds } from '@playloft/engine/stage';
import { type Cue, FEATURES_AN_AREA } from '../state';
import { layoutFor, type ManorStage } from './bench';
import { placeOf, STYLE_COLORS } from './grounds';
import { THINGS } from './things';
import { wholeScene } from './visit';

/** By cell: where its thing flew in from, and when. */
export type Arrivals = Map<number, { from: Vec; atMs: number }>;
export function react(stage: ManorStage, arrivals: Arrivals, cue: Cue): void {
  const { effects, timeMs } = stage;
  const { grid, baskets, wishes } = layoutFor(stage.size);
  if (cue.kind === 'taken') {
    arrivals.set(cue.cell, { from: centreOf(at(baskets, cue.chain)), atMs: timeMs });
    stage.sound(sounds.pop);
  } else if (cue.kind === 'merged') {
    const delayMs = 110 * cue.cascade;
    arrivals.set(cue.cell, { from: grid.centre(cue.cell), atMs: timeMs });
    effects.burst(grid.centre(cue.cell), {
      colors: ['#ffffff', '#ffd23f', '#ff9fc0'],
      count: 6 + 3 * cue.tier,
      reach: 30 + 6 * cue.tier,
      delayMs,
    });
    if (cue.cascade > 0)
      effects.float(grid.centre(cue.from), `+${cue.cascade}`, { color: '#ff7fa8', delayMs });
    stage.sound(sounds.note, { step: cue.tier + cue.cascade, delayMs });
    stage.announce(at(THINGS, at(stage.state.cells, cue.cell))[0]);
  } else if (cue.kind === 'granted') {
    effects.float(centreOf(at(wishes, cue.wish)), `+${cue.petals}`, {
      color: '#ff7fa8',
      size: 28,
    });
    stage.sound(sounds.coin);
  } else if (cue.kind === 'restored') {
    effects.burst(placeOf(wholeScene(stage), cue.count - 1), {
      colors: STYLE_COLORS,
      count: 30,
      reach: 110,
    });
    if (cue.count % FEATURES_AN_AREA === 0) effects.confetti();
    stage.sound(sounds.cheer);
  } else if ('cell' in cue) {
    effects.burst(grid.centre(cue.cell), {
      colors: ['#6f8a48', '#8a5a3a'],
      form: 'shard',
      count: 10,
      reach: 36,
    });
    stage.sound(sounds.whoosh);
  }
}
