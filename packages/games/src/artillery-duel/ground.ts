/** Ground as a row of columns, which slump into a crater. */
import { at, clamp, cos, lerp, range, type Rng, sin, TAU, type Vec } from '@playloft/engine/rules';
import { HOME_LEVELS } from './farms';

export const WIDTH = 520;
export const COLUMN = 4;
export const BEDROCK = 14;

export function heightAt(ground: readonly number[], x: number): number {
  const place = clamp(x / COLUMN, 0, ground.length - 1.001);
  const column = Math.floor(place);
  return lerp(at(ground, column), at(ground, column + 1), place - column);
}

export function slopeAt(ground: readonly number[], x: number): number {
  return (heightAt(ground, x + 7) - heightAt(ground, x - 7)) / 14;
}

/** Rolling, a hill between them, a valley, or one side high. */
export function raiseGround(level: number, rng: Rng): number[] {
  const [long, short] = [rng.range(0, TAU), rng.range(0, TAU)];
  return range(WIDTH / COLUMN + 1).map((column) => {
    const across = (column * COLUMN) / WIDTH;
    const hump = 0.5 - 0.5 * cos(TAU * clamp((across - 0.2) / 0.6, 0, 1));
    const form = at(
      [
        0,
        (50 + 1.6 * (level > HOME_LEVELS ? 4 : level)) * hump,
        34 - 62 * hump,
        70 * across * across + 36 * hump,
      ],
      (level - 1) % 4,
    );
    return 70 + form + 11 * sin(9 * across + long) + 4 * sin(23 * across + short);
  });
}

/** A negative radius heaps earth up. */
export function dig(ground: number[], { x, y }: Vec, radius: number): void {
  ground.forEach((height, column) => {
    const aside = column * COLUMN - x;
    const half = Math.sqrt(Math.max(0, radius * radius - aside * aside));
    const removed = radius < 0 ? -1.2 * half : Math.max(0, Math.min(height, y + half) - (y - half));
    ground[column] = clamp(height - removed, BEDROCK, 230);
  });
}
