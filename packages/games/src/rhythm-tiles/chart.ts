/** Turns a score into tiles, whose lanes follow the rise and fall of the tune. */
import { range, type Rng } from '@playloft/engine/rules';
import { BAR, chordNoteAt, type Note, scoreFor } from './score';
import { LANES, type Tile } from './state';

/** The first level with each kind of tile. */
const FROM_LEVEL = { holds: 3, drifting: 7, veiled: 17 };
const LEAST_HOLD_STEPS = 4;

function nextLane(lane: number, rise: number, isQuick: boolean, rng: Rng): number {
  if (rise === 0 && !isQuick) return lane;
  const stride =
    (Math.sign(rise) || rng.pick([-1, 1])) * (Math.abs(rise) > 3 && rng.chance(0.6) ? 2 : 1);
  return (lane + stride + LANES) % LANES;
}

export function chartFor(level: number, rng: Rng): Tile[] {
  const score = scoreFor(level);
  const { stepTicks, jam, isEncore } = score;
  const tileAt = (lane: number, step: number, pitch: number): Tile => {
    const at = Math.round(step * stepTicks);
    return { lane, at, until: at, pitch, kind: 'plain', fate: 'coming' };
  };
  const tiles = range(LANES).map((lane): Tile => {
    const step = BAR + lane * 4;
    return { ...tileAt(lane, step, chordNoteAt(score, step, lane)), kind: 'check' };
  });

  let lane = rng.int(0, LANES - 1);
  let before: Note | undefined;
  for (const note of score.notes) {
    const { step, steps, pitch } = note;
    lane = nextLane(lane, pitch - (before?.pitch ?? pitch), before?.steps === 1, rng);
    if (step % (2 * BAR) === 0 && before && before.steps > 1) lane = rng.int(0, LANES - 1);
    const tile = tileAt(lane, step, pitch);
    const isPaired = isEncore && steps > 1 && step % (level > 20 ? BAR / 2 : BAR) === 0;
    if (level >= FROM_LEVEL.holds && steps >= LEAST_HOLD_STEPS)
      tile.until = Math.round((step + steps - 1) * stepTicks);
    else if (level >= FROM_LEVEL.veiled && step >= jam.to) tile.kind = 'veiled';
    else if (level >= FROM_LEVEL.drifting && !isPaired && steps > 1 && rng.chance(0.2))
      tile.kind = 'drifting';
    tiles.push(tile);
    // The second of a pair falls to the other hand.
    if (isPaired)
      tiles.push(tileAt((lane + LANES / 2) % LANES, step, chordNoteAt(score, step, 0) - 12));
    before = note;
  }
  return tiles;
}
