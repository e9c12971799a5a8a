/**
 * Tweens without bookkeeping: each frame a view asks where a named thing is on its way to where
 * it belongs. A name that goes a frame without being asked for is forgotten.
 */
import { lerp, type Vec } from '../../rules';
import { type Easing, easeOut, progress } from './easing';

interface TweenStyle<Value> {
  durationMs?: number;
  delayMs?: number;
  easing?: Easing;
  /** Where it starts when first asked for. Otherwise it is there already. */
  from?: Value;
}

export interface Tweens {
  value(name: string, target: number, style?: TweenStyle<number>): number;
  point(name: string, target: Vec, style?: TweenStyle<Vec>): Vec;
  /** Trails a target that never stops moving, as a camera does. */
  chase(name: string, target: number, halfLifeMs: number): number;
}

export interface TweenStore extends Tweens {
  nextFrame(timeMs: number): void;
  /** Forgets every name, and has the next frame show each thing in its place, with no entrance. */
  settle(): void;
}

interface Track {
  from: number;
  target: number;
  now: number;
  startMs: number;
}

const MOVE_MS = 170;

export function createTweens(): TweenStore {
  let earlier = new Map<string, Track>();
  let tracks = new Map<string, Track>();
  let timeMs = 0;
  let entrances: 'on' | 'off' | 'off-next-frame' = 'on';

  function trackOf(name: string, from: number): Track {
    const fresh = { from, target: from, now: from, startMs: timeMs };
    const track = tracks.get(name) ?? earlier.get(name) ?? fresh;
    tracks.set(name, track);
    return track;
  }

  function value(name: string, target: number, style: TweenStyle<number> = {}): number {
    const { durationMs = MOVE_MS, delayMs = 0, easing = easeOut, from = target } = style;
    const track = trackOf(name, entrances === 'on' ? from : target);
    if (track.target !== target) {
      Object.assign(track, { from: track.now, target, startMs: timeMs + delayMs });
    }
    track.now = lerp(track.from, target, easing(progress(timeMs, track.startMs, durationMs)));
    return track.now;
  }

  return {
    value,
    point: (name, target, style = {}) => ({
      x: value(`${name}.x`, target.x, { ...style, from: style.from?.x }),
      y: value(`${name}.y`, target.y, { ...style, from: style.from?.y }),
    }),
    chase(name, target, halfLifeMs) {
      const track = trackOf(name, target);
      track.now = lerp(target, track.now, 0.5 ** ((timeMs - track.startMs) / halfLifeMs));
      track.startMs = timeMs;
      return track.now;
    },
    nextFrame(now) {
      timeMs = now;
      entrances = entrances === 'off-next-frame' ? 'off' : 'on';
      earlier = tracks;
      tracks = new Map();
    },
    settle() {
      entrances = 'off-next-frame';
      earlier.clear();
      tracks.clear();
    },
  };
}
