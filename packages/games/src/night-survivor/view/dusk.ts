/** Before her first step: the dark stands close, with the night's foes waiting in it. */
import { at, range, TAU, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  chip,
  disc,
  fade,
  glow,
  type Pen,
  placed,
  pulse,
  radial,
  shape,
  type Stage,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { stamp } from '../../kits/puppets/view/puppet';
import { NIGHTS } from '../nights';
import type { Move } from '../rules';
import type { State } from '../state';
import { FOES } from './cast';
import { sceneryOf } from './ground';

const WATCHERS = 9;
/** Further back, only their eyes show. */
const LURKERS = 22;

/** `nearness` falls from 1 to 0 as the camera draws back. */
export function drawDusk(stage: Stage<State, Move>, pen: Pen, nearness: number): void {
  const { state, size, timeMs } = stage;
  const { foes, name } = at(NIGHTS, state.level - 1);
  const middle = centreOf(wholeOf(size));
  const round = (turn: number, share: number): Vec =>
    xy(middle.x * (1 + share * Math.cos(turn)), middle.y * (1 + share * Math.sin(turn)));
  placed(pen, { opacity: nearness }, () => {
    const dark = radial(pen, middle, Math.hypot(middle.x, middle.y), [
      [0.45, '#0c082800'],
      '#0c0828c0',
    ]);
    box(pen, wholeOf(size), 0, dark);
    const warmth = fade('#ffb84d', 0.22 + 0.05 * pulse(timeMs, 1300));
    disc(
      pen,
      middle,
      190,
      radial(pen, middle, 190, [[0.2, '#ffb84d00'], [0.4, warmth], '#ffb84d00']),
    );
    for (const lurker of range(LURKERS)) {
      const spot = round(((lurker + 0.5) * TAU) / LURKERS, 0.93 + 0.22 * (lurker % 2));
      const isBlinking = (timeMs + 770 * lurker) % 4200 < 160;
      for (const side of isBlinking ? [] : [-1, 1])
        placed(pen, { ...spot, scale: xy(side, 1) }, () =>
          shape(pen, 'M3 1L13-4Q13 5 3 1z', '#ffe45e'),
        );
    }
    for (const watcher of range(WATCHERS)) {
      const kind = at(foes, watcher % 4);
      const spot = round(
        (watcher * TAU) / WATCHERS,
        1.6 - 0.85 * nearness + 0.03 * Math.sin(timeMs / 700 + watcher),
      );
      stamp(stage, pen, kind, FOES[kind], {
        ...spot,
        scale: 0.7,
        phase: timeMs / 600 + watcher / 4,
        isFlipped: kind === 'slug' && spot.x > middle.x,
      });
    }
    for (const firefly of range(14)) {
      const spot = round(
        2.4 * firefly + 0.3 * Math.sin(timeMs / 1900 + firefly),
        0.35 + 0.04 * firefly,
      );
      glow(pen, spot, 11, sceneryOf(state.level).shine, pulse(timeMs + 300 * firefly, 1700));
      disc(pen, spot, 1.6, '#ffffe0');
    }
    chip(pen, name, xy(middle.x, middle.y - 92), { size: 20, color: '#ffe9a8' });
  });
}
