/** A window on something larger than the stage, which fingers pan and pinch and a wheel zooms. */
import { clamp, type Vec, vec } from '../rules';
import { type Camera, createCamera } from './camera';
import { centreOf, type Rect, xy } from './geometry';
import type { Drag, Stage } from './view';

export interface Viewport {
  /** From 1, at which the whole of it is in sight. */
  readonly zoom: number;
  camera(): Camera;
  /** The same, on its way there: draw with this one. */
  easedCamera(): Camera;
  /** Keeps what is under `point` in its place. False when it can zoom no further. */
  zoomBy(factor: number, point?: Vec): boolean;
  /** Puts a point of the world as near to the middle as the edges allow. */
  bring(point: Vec): void;
  /**
   * One finger taps or pans, and two pinch. `grab` may take a first finger for a drag of the
   * game's own, which a second finger cancels.
   */
  press(start: Vec, hand: { tap?(point: Vec): void; grab?(point: Vec): Drag | undefined }): Drag;
}

export interface ViewportPlan {
  /** Where it lies on the stage. */
  window(): Rect;
  /** What it shows, in the world's own units. */
  world: Rect;
  mostZoom: number;
}

interface Finger {
  at: Vec;
  hasMoved: boolean;
  grabbed: Drag | undefined;
}

const TAP_REACH = 8;

export function createViewport(
  { tweens }: Pick<Stage<unknown, unknown>, 'tweens'>,
  plan: ViewportPlan,
): Viewport {
  const { world, mostZoom } = plan;
  const fingers = new Set<Finger>();
  let zoom = 1;
  let focus = centreOf(world);

  function cameraAt(centre: Vec, times: number): Camera {
    const window = plan.window();
    const fit = Math.min(window.width / world.width, window.height / world.height);
    return createCamera({ focus: centre, at: centreOf(window), zoom: times * fit });
  }
  const camera = (): Camera => cameraAt(focus, zoom);

  function bring({ x, y }: Vec): void {
    const [middle, window] = [centreOf(world), plan.window()];
    const slackX = Math.max(0, world.width - window.width / camera().zoom) / 2;
    const slackY = Math.max(0, world.height - window.height / camera().zoom) / 2;
    focus = xy(
      clamp(x, middle.x - slackX, middle.x + slackX),
      clamp(y, middle.y - slackY, middle.y + slackY),
    );
  }

  /** Zooms, and carries what was under `from` to `to`. */
  function carry(factor: number, from: Vec, to: Vec): void {
    const held = camera().toWorld(from);
    zoom = clamp(zoom * factor, 1, mostZoom);
    bring(vec.add(focus, vec.subtract(held, camera().toWorld(to))));
  }

  function follow(finger: Finger, point: Vec): void {
    const other = [...fingers].find((one) => one !== finger)?.at;
    if (!other) return carry(1, finger.at, point);
    const spread = (1 + vec.distance(point, other)) / (1 + vec.distance(finger.at, other));
    carry(spread, vec.mix(finger.at, other, 0.5), vec.mix(point, other, 0.5));
  }

  return {
    camera,
    bring,
    get zoom() {
      return zoom;
    },
    easedCamera() {
      const chased = (name: string, target: number): number =>
        tweens.chase(`viewport ${name}`, target, fingers.size > 0 ? 1 : 55);
      return cameraAt(xy(chased('x', focus.x), chased('y', focus.y)), chased('zoom', zoom));
    },
    zoomBy(factor, point = centreOf(plan.window())) {
      const before = zoom;
      carry(factor, point, point);
      return zoom !== before;
    },
    press(start, hand) {
      const isAlone = fingers.size === 0;
      for (const other of fingers) {
        other.grabbed?.cancel?.();
        Object.assign(other, { grabbed: undefined, hasMoved: true });
      }
      const grabbed = isAlone ? hand.grab?.(start) : undefined;
      const finger: Finger = { at: start, hasMoved: !isAlone, grabbed };
      fingers.add(finger);
      return {
        move(point) {
          finger.hasMoved ||= vec.distance(point, start) > TAP_REACH;
          if (!finger.hasMoved) return;
          if (finger.grabbed) finger.grabbed.move?.(point);
          else follow(finger, point);
          finger.at = point;
        },
        release(point) {
          fingers.delete(finger);
          if (finger.grabbed) finger.grabbed.release?.(point);
          else if (!finger.hasMoved) hand.tap?.(start);
        },
        cancel() {
          fingers.delete(finger);
          finger.grabbed?.cancel?.();
        },
      };
    },
  };
}
