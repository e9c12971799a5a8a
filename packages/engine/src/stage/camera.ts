import { type Vec, vec } from '../rules';
import { type Pen, placed } from './draw/shapes';

/** Maps a game's own world, in metres or whatever suits its rules, onto the stage and back. */
export interface Camera {
  zoom: number;
  angle: number;
  toStage(point: Vec): Vec;
  toWorld(point: Vec): Vec;
  /** Runs `paint` with the pen in world coordinates. */
  look(pen: Pen, paint: () => void): void;
}

export interface Framing {
  /** The point of the world that appears at `at` on the stage. */
  focus: Vec;
  at: Vec;
  /** Stage units for each world unit. */
  zoom: number;
  angle?: number;
}

export function createCamera({ focus, at, zoom, angle = 0 }: Framing): Camera {
  const toStage = (point: Vec): Vec =>
    vec.add(at, vec.rotate(vec.scale(vec.subtract(point, focus), zoom), angle));
  return {
    zoom,
    angle,
    toStage,
    toWorld: (point) =>
      vec.add(focus, vec.scale(vec.rotate(vec.subtract(point, at), -angle), 1 / zoom)),
    look: (pen, paint) => placed(pen, { ...toStage({ x: 0, y: 0 }), angle, scale: zoom }, paint),
  };
}
