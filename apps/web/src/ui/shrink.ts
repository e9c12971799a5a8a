import type { CSSProperties } from 'react';

/** Sets a longer text smaller, so that its lines cover the area that this many letters would. */
export function shrunkTo(letters: number, text: string): CSSProperties {
  return { fontSize: `${Math.min(1, Math.sqrt(letters / text.length))}em` };
}
