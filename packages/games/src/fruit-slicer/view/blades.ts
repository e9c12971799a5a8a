/** The strokes of fingers, the mouse, and the blade that keys fly. */
import { at, clamp, DEGREE, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  fade,
  line,
  type Pen,
  placed,
  rect,
  shape,
  type View,
  xy,
} from '@playloft/engine/stage';
import { heldAxis } from '../../kits/arcade/view/stick';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { canBeCut } from '../rules';
import type { Blade } from '../state';
import { RADII } from '../throws';
import { type BeachStage, middleOf } from './layout';

const EDGES: Record<Blade, { color: string; outline: string }> = {
  bamboo: { color: '#b8f06a', outline: 'M-6 14Q-8-24 6-44Q10-14 6 14z' },
  sun: { color: '#ffc93f', outline: 'M-6 14Q-22-22 14-44Q2-14 6 14z' },
  frost: { color: '#9be4ff', outline: 'M-7 14L-9-8-4-12 0-46 5-18 9-12 7 14z' },
  cleaver: { color: '#d8dcec', outline: 'M-6 14V-40H20Q25-14 20 10z' },
};
const TRAIL_MS = 170;
const FLYING_SPEED = 8;
const SPIN_REACH = 46;
/** A fruit is easier to hit than it looks, and a firecracker harder. */
const REACH = { fruit: 1.15, half: 0.75, cracker: 0.7 };

export function drawBlade(pen: Pen, blade: Blade): void {
  shape(pen, EDGES[blade].outline, lit(pen, EDGES[blade].color, 26, 1.6));
  box(pen, rect(-5, 16, 10, 26), 4, outlined('#b8402f', 1.5));
  box(pen, rect(-12, 12, 24, 6), 3, outlined('#ffc21f', 1.5));
}

export function drawBladePortrait(pen: Pen, value: string): void {
  placed(pen, { angle: 0.7, scale: 1.1 }, () => drawBlade(pen, value as Blade));
}

/** `path` begins at its tail. */
export function drawStroke(pen: Pen, path: readonly Vec[], blade: Blade): void {
  for (const [color, width] of [
    [fade(EDGES[blade].color, 0.8), 12],
    ['#ffffff', 6],
  ] as const)
    path
      .slice(1)
      .forEach((point, index) =>
        line(pen, [at(path, index), point], color, (width * (index + 1)) / path.length),
      );
}

export interface Blades extends Required<Pick<View, 'press' | 'steer'>> {
  spin(): void;
  draw(pen: Pen): void;
}

export function createBlades(stage: BeachStage): Blades {
  let trails: (Vec & { timeMs: number })[][] = [];
  /** As shares of the stage, once a key or a stick has called it up. */
  let flying: Vec | undefined;
  const flyingSpot = (): Vec =>
    xy((flying?.x ?? 0.5) * stage.size.width, (flying?.y ?? 0.46) * stage.size.height);

  function slash(from: Vec, to: Vec): void {
    const slant = Math.round(vec.angleOf(vec.subtract(to, from)) / DEGREE + 360) % 180;
    for (const piece of stage.state.pieces.filter(canBeCut)) {
      const middle = middleOf(stage.size, piece);
      const reach =
        RADII[piece.kind] *
        REACH[piece.kind === 'cracker' ? 'cracker' : piece.cuts ? 'half' : 'fruit'];
      if (vec.distance(vec.nearestOnSegment(middle, from, to), middle) < reach)
        stage.play({ x: Math.round(piece.x), y: Math.round(piece.y), slant });
    }
  }

  return {
    press(start) {
      const trail = [{ ...start, timeMs: stage.timeMs }];
      let last = start;
      flying = undefined;
      return {
        move(point) {
          if (vec.distance(point, last) < 4) return;
          slash(last, point);
          last = point;
          trail.push({ ...point, timeMs: stage.timeMs });
          if (!trails.includes(trail)) trails.push(trail);
        },
      };
    },
    steer() {
      const tilt = stage.stick();
      const way =
        vec.length(tilt) > 0
          ? tilt
          : vec.normalize(xy(heldAxis(stage), heldAxis(stage, 'up', 'down')));
      if (vec.length(way) === 0) return;
      const from = flyingSpot();
      const to = vec.add(from, vec.scale(way, FLYING_SPEED));
      flying = xy(clamp(to.x / stage.size.width, 0, 1), clamp(to.y / stage.size.height, 0, 1));
      if (vec.distance(from, flyingSpot()) > 0) slash(from, to);
    },
    spin() {
      const hub = flyingSpot();
      flying ??= xy(0.5, 0.46);
      for (const angle of [0.5, 2.1])
        slash(
          vec.add(hub, vec.fromAngle(angle, SPIN_REACH)),
          vec.add(hub, vec.fromAngle(angle, -SPIN_REACH)),
        );
      stage.effects.ring(hub, { radius: SPIN_REACH + 14 });
    },
    draw(pen) {
      for (const trail of trails)
        trail.splice(0, trail.findLastIndex(({ timeMs }) => stage.timeMs - timeMs > TRAIL_MS) + 1);
      trails = trails.filter((trail) => trail.length > 0);
      for (const trail of trails) drawStroke(pen, trail, stage.state.blade);
      if (flying)
        placed(pen, { ...flyingSpot(), angle: stage.timeMs / 110, scale: 0.7 }, () =>
          drawBlade(pen, stage.state.blade),
        );
    },
  };
}
