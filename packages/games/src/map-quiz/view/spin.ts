/** Fingers, the wheel and the keys turn the globe and bring it nearer. */
import { clamp, vec, type Vec, wrapAngle } from '@playloft/engine/rules';
import { centreOf, type Drag, type Rect, type Stage } from '@playloft/engine/stage';
import type { Sight } from './globe';
import type { Place } from './lands';

export interface Spin {
  sight(): Sight;
  /** The same, on its way there. */
  easedSight(): Sight;
  face(place: Place, zoom?: number): void;
  zoomBy(factor: number): boolean;
  press(start: Vec, tap: (point: Vec) => void): Drag;
}

const MOST_ZOOM = 9;
const MOST_TILT = 1.3;

export function createSpin(stage: Pick<Stage<unknown, unknown>, 'tweens'>, room: () => Rect): Spin {
  const fingers = new Set<{ at: Vec; hasMoved: boolean }>();
  const aim = { east: 0, north: 0, zoom: 1 };
  const sightOf = ({ east, north, zoom }: typeof aim): Sight => ({
    east,
    north,
    centre: centreOf(room()),
    radius: zoom * 0.48 * Math.min(room().width, room().height),
  });

  const spin: Spin = {
    sight: () => sightOf(aim),
    easedSight() {
      const chased = (name: keyof typeof aim): number =>
        stage.tweens.chase(name, aim[name], fingers.size > 0 ? 12 : 110);
      return sightOf({ east: chased('east'), north: chased('north'), zoom: chased('zoom') });
    },
    face({ east, north }, zoom = aim.zoom) {
      aim.east += wrapAngle(east - aim.east);
      aim.north = clamp(north, -MOST_TILT, MOST_TILT);
      aim.zoom = clamp(zoom, 1, MOST_ZOOM);
    },
    zoomBy(factor) {
      const before = aim.zoom;
      spin.face(aim, before * factor);
      return aim.zoom !== before;
    },
    press(start, tap) {
      for (const other of fingers) other.hasMoved = true;
      const finger = { at: start, hasMoved: fingers.size > 0 };
      fingers.add(finger);
      return {
        move(point) {
          finger.hasMoved ||= vec.distance(point, start) > 7;
          if (!finger.hasMoved) return;
          const other = [...fingers].find((one) => one !== finger)?.at;
          const { x, y } = vec.scale(
            vec.subtract(point, finger.at),
            1 / spin.sight().radius / fingers.size,
          );
          spin.face({
            east: aim.east - x / Math.max(0.5, Math.cos(aim.north)),
            north: aim.north + y,
          });
          if (other)
            spin.zoomBy((1 + vec.distance(point, other)) / (1 + vec.distance(finger.at, other)));
          finger.at = point;
        },
        release() {
          fingers.delete(finger);
          if (!finger.hasMoved) tap(start);
        },
        cancel: () => void fingers.delete(finger),
      };
    },
  };
  return spin;
}
