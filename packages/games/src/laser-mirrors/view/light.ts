/** The beams, with motes that show which way each runs. */
import { at, PI, vec, type Vec } from '@playloft/engine/rules';
import {
  centreOf,
  fade,
  finish,
  lighten,
  type Pen,
  pulse,
  type Rect,
  star,
} from '@playloft/engine/stage';
import { beamsIn, cellAfter } from '../beams';
import type { Light, State } from '../state';
import { LIGHTS } from './optics';

interface Stretch {
  from: Vec;
  to: Vec;
  light: Light;
}

const MOTE_MS = 700;

/** Beams along one stretch, either way, are drawn as their mixture. */
function stretchesOf(state: State, squares: readonly Rect[]): Stretch[] {
  const stretches = new Map<string, Stretch>();
  for (const beam of beamsIn(state)) {
    const [square, next] = [at(squares, beam.cell), cellAfter(state.size, beam)];
    const reach = square.width * (next === undefined ? 0.5 : 1);
    const from = centreOf(square);
    const key =
      next === undefined
        ? `${beam.cell}:${beam.way}`
        : `${Math.min(beam.cell, next)}-${Math.max(beam.cell, next)}`;
    stretches.set(key, {
      from,
      to: vec.add(from, vec.fromAngle((beam.way * PI) / 2, reach)),
      light: beam.light | (stretches.get(key)?.light ?? 0),
    });
  }
  return [...stretches.values()];
}

export function drawBeams(pen: Pen, state: State, squares: readonly Rect[], timeMs: number): void {
  const stretches = stretchesOf(state, squares);
  for (const light of new Set(stretches.map((stretch) => stretch.light))) {
    const { color } = at(LIGHTS, light);
    // One path for each colour, or the glow would double where two stretches meet.
    pen.beginPath();
    for (const { from, to } of stretches.filter((stretch) => stretch.light === light)) {
      pen.moveTo(from.x, from.y);
      pen.lineTo(to.x, to.y);
    }
    finish(pen, { stroke: fade(color, 0.14), width: 20 + 3 * pulse(timeMs, 1400) });
    finish(pen, { stroke: fade(color, 0.3), width: 11 });
    finish(pen, { stroke: color, width: 5 });
    finish(pen, { stroke: lighten(color, 0.75), width: 1.6 });
  }
  for (const { from, to } of stretches)
    star(pen, vec.mix(from, to, (timeMs / MOTE_MS) % 1), 5, '#ffffff', { points: 4, waist: 0.35 });
}
