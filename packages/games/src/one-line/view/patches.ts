/** A picture's patches take their colour once she has skated round them. */
import type { Vec } from '@playloft/engine/rules';
import { blend, type Pen, polygon, type Stage } from '@playloft/engine/stage';
import { pictureAt } from '../figure';
import { edgesOf, patchesOf } from '../pictures';
import type { Move } from '../rules';
import type { State } from '../state';
import { trackBetween } from '../tracks';

const DYES: Record<string, string> = {
  r: '#ff6b6b',
  o: '#ffa53d',
  y: '#ffdd55',
  g: '#58cf72',
  c: '#5fd8f5',
  p: '#ffa3cf',
  v: '#9d86f5',
  n: '#b57d50',
  w: '#ffffff',
};
const FROST = '#e6f4ff';
const UNSKATED = 0.2;

export function createPatches(
  stage: Stage<State, Move>,
  toStage: (spot: Vec) => Vec,
): (pen: Pen) => void {
  const picture = pictureAt(stage.state.level);
  const patches = (picture === undefined ? [] : patchesOf(picture)).map((patch) => ({
    ...patch,
    rim: edgesOf([patch], stage.state.posts),
  }));
  return (pen) =>
    patches.forEach(({ color, corners, rim }, patch) => {
      const isSkated = rim.every((ends) => trackBetween(stage.state.tracks, ...ends)?.left === 0);
      const depth = stage.tweens.value(`patch ${patch}`, isSkated ? 1 : UNSKATED, {
        durationMs: 400,
      });
      polygon(pen, corners.map(toStage), blend(FROST, DYES[color] ?? '#ffffff', depth));
    });
}
