import { edits, scripted } from '../kits/playroom/album';
import type { Edit } from './rules';

const stroke = (ink: number, from: number, to: number): Edit => ({
  frame: 0,
  layer: 1,
  ink,
  from,
  to,
  figure: 'line',
  isMirrored: true,
  isNew: true,
});

/** It draws a heart on the empty sprite. */
export const bot = scripted<Edit>(() => [
  { open: 1 },
  ...edits<Edit>([
    stroke(1, 71, 37),
    stroke(1, 36, 35),
    stroke(1, 50, 65),
    stroke(1, 81, 113),
    stroke(1, 130, 215),
    { frame: 0, layer: 1, ink: 2, fill: 120 },
    { frame: 0, layer: 0, ink: 22, fill: 0 },
    stroke(6, 68, 83),
  ]),
]);
