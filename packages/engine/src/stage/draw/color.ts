/** Colours are written `#rrggbb`. */
import { clamp, lerp } from '../../rules';

function channel(color: string, index: number): number {
  return Number.parseInt(color.slice(1 + 2 * index, 3 + 2 * index), 16);
}

function toHex(value: number): string {
  return Math.round(clamp(value, 0, 255))
    .toString(16)
    .padStart(2, '0');
}

export function blend(from: string, to: string, amount: number): string {
  const mixed = [0, 1, 2].map((index) => lerp(channel(from, index), channel(to, index), amount));
  return `#${mixed.map(toHex).join('')}`;
}

/** Towards a warm white, as sunlight does. */
export function lighten(color: string, amount: number): string {
  return blend(color, '#fffdf2', amount);
}

/** Towards a deep violet rather than black, which keeps shaded sides rich. */
export function darken(color: string, amount: number): string {
  return blend(color, '#120a2e', amount);
}

export function fade(color: string, opacity: number): string {
  return `${color.slice(0, 7)}${toHex(opacity * 255)}`;
}
