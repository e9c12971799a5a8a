/** Exact fractions that are never below nought, kept in their lowest terms. */
export type Fraction = [top: number, bottom: number];

export const OPERATIONS = ['+', '−', '×', '÷'] as const;
export type Operation = (typeof OPERATIONS)[number];

function divisorOf(one: number, other: number): number {
  return other === 0 ? one : divisorOf(other, one % other);
}

export function lowest(top: number, bottom: number): Fraction {
  const divisor = divisorOf(top, bottom);
  return [top / divisor, bottom / divisor];
}

/** Nothing where it would be below nought, or a division by it. */
export function worked(
  [a, b]: Fraction,
  operation: Operation,
  [c, d]: Fraction,
): Fraction | undefined {
  if (operation === '×') return lowest(a * c, b * d);
  if (operation === '÷') return c === 0 ? undefined : lowest(a * d, b * c);
  const top = operation === '+' ? a * d + c * b : a * d - c * b;
  return top < 0 ? undefined : lowest(top, b * d);
}

export function written([top, bottom]: Fraction): string {
  return bottom === 1 ? String(top) : `${top}/${bottom}`;
}
