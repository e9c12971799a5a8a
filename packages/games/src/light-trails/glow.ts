/** Where trails lie, one bit for each small cell of the pond, so that a test costs one look. */
import { range, type Vec } from '@playloft/engine/rules';
import { type Flier, POND } from './state';

const CELL = 2.5;
const WORDS_A_ROW = Math.ceil(POND.width / CELL / 32);
const BEAD_RADIUS = 5;
/** Her newest beads are not solid yet, or she would hit them as she lays them. */
export const SOFT_BEADS = 3;

const wordAt = (column: number, row: number): number => row * WORDS_A_ROW + (column >> 5);

export function isLit(glow: readonly number[], { x, y }: Vec): boolean {
  const column = Math.floor(x / CELL);
  return ((glow[wordAt(column, Math.floor(y / CELL))] ?? 0) & (1 << (column & 31))) !== 0;
}

export function light(glow: number[], bead: Vec): void {
  const first = (place: number): number => Math.max(0, Math.floor((place - BEAD_RADIUS) / CELL));
  const right = Math.min(POND.width, bead.x + BEAD_RADIUS);
  const bottom = Math.min(POND.height, bead.y + BEAD_RADIUS);
  for (let row = first(bead.y); row * CELL < bottom; row += 1) {
    for (let column = first(bead.x); column * CELL < right; column += 1) {
      const [dx, dy] = [(column + 0.5) * CELL - bead.x, (row + 0.5) * CELL - bead.y];
      if (dx * dx + dy * dy > BEAD_RADIUS * BEAD_RADIUS) continue;
      const word = wordAt(column, row);
      glow[word] = (glow[word] ?? 0) | (1 << (column & 31));
    }
  }
}

export function glowOf(fliers: readonly Flier[]): number[] {
  const glow = range((WORDS_A_ROW * POND.height) / CELL).map(() => 0);
  for (const { trail, fellAt } of fliers) {
    for (const bead of fellAt === null ? trail.slice(0, -SOFT_BEADS) : trail) light(glow, bead);
  }
  return glow;
}
