/** The hand that demonstrates a tap or a drag. */
import { at, type Vec, vec } from '../../rules';
import { easeInOut, progress } from '../motion/easing';
import { fade } from './color';
import { disc, line, type Pen, placed, shape } from './shapes';

const GLOVE =
  'M-5 3a5 5 0 0 1 10 0v13a4.5 4.5 0 0 1 8 1.5a4.5 4.5 0 0 1 8 2a4 4 0 0 1 7 3' +
  'v10q0 8-5 13h-21q-4-4-13-16a4.5 4.5 0 0 1 6-3l0 1z';
const KNUCKLES = 'M5 16v7M13 18v6M21 20v5';
const CUFF = 'M0 44h25a2 2 0 0 1 2 2v4a2 2 0 0 1-2 2h-25a2 2 0 0 1-2-2v-4a2 2 0 0 1 2-2z';
const INK = '#241a52';

const PRESS_MS = 350;
const LEAVE_MS = 600;

function pointAlong(path: readonly Vec[], share: number): Vec {
  const position = share * (path.length - 1);
  const index = Math.floor(position);
  return vec.mix(at(path, index), at(path, Math.ceil(position)), position - index);
}

/** One point is a tap, and more are a drag through them. It repeats for as long as it is drawn. */
export function drawHand(pen: Pen, path: readonly Vec[], timeMs: number): void {
  const dragMs = path.length === 1 ? 150 : 650 + 150 * Math.min(path.length, 8);
  const liftMs = PRESS_MS + dragMs;
  const ageMs = timeMs % (liftMs + LEAVE_MS);
  const pressed = progress(ageMs, 0, PRESS_MS);
  const lifted = progress(ageMs, liftMs, LEAVE_MS * 0.7);
  const tip = pointAlong(path, easeInOut(progress(ageMs, PRESS_MS, dragMs)));

  line(pen, path, fade('#ffffff', 0.55 * pressed * (1 - lifted)), 4, [0.1, 10]);
  disc(pen, tip, 8 + 16 * lifted, fade('#ffffff', 0.55 * pressed * (1 - lifted)));
  const scale = 1.15 - 0.2 * pressed + 0.2 * lifted;
  placed(pen, { ...tip, angle: -0.35, scale, opacity: Math.min(pressed * 2, 1 - lifted) }, () => {
    placed(pen, { x: 3, y: 4 }, () => shape(pen, GLOVE, fade(INK, 0.3)));
    shape(pen, GLOVE, { fill: '#ffffff', stroke: INK, width: 2.2 });
    shape(pen, KNUCKLES, { stroke: INK, width: 1.6 });
    shape(pen, CUFF, { fill: '#ffd23f', stroke: INK, width: 2.2 });
  });
}
