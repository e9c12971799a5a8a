/** A device with no screen, on which a view can be run in Node. */
import type { Pen, StageSize } from '../stage';
import type { Device } from '../stage/scene';
import { silence } from '../stage/sound/sounds';

export const PHONE: StageSize = { width: 360, height: 536, portrait: true, touch: true, unit: 1 };
export const DESKTOP: StageSize = {
  width: 720,
  height: 414,
  portrait: false,
  touch: false,
  unit: 1,
};

/** Takes any call, and throws on a number that a real canvas would silently drop. */
export function dryPen(): Pen {
  const answer = { width: 10, a: 1, d: 1, addColorStop() {} };
  const method =
    (name: string | symbol) =>
    (...values: unknown[]): unknown => {
      if (values.some((value) => typeof value === 'number' && !Number.isFinite(value))) {
        throw new Error(`${String(name)}(${values.join(', ')}) would draw nothing`);
      }
      return answer;
    };
  const settings: Record<string | symbol, unknown> = { globalAlpha: 1 };
  const pen: unknown = new Proxy(settings, { get: (kept, name) => (kept[name] ??= method(name)) });
  return pen as Pen;
}

export function dryDevice(size: StageSize, held = new Set<string>()): Device {
  const painted = new Set<string>();
  return {
    size: () => size,
    speaker: silence,
    calm: true,
    held: (name) => held.has(name),
    announce() {},
    cached(pen, name, _area, paint) {
      if (!painted.has(name)) paint(pen);
      painted.add(name);
    },
  };
}
