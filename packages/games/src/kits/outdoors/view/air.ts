/** What the air shows: streaks of speed, and things that drift. */
import type { Diorama, Point } from '@playloft/engine/3d';
import { range, TAU, type Vec } from '@playloft/engine/rules';
import { fade, type Pen, polygon, type Size, xy } from '@playloft/engine/stage';

const FLAKES_A_MS = 0.04;

/** `rush` is from 0 to 1. */
export function drawSpeedLines(
  pen: Pen,
  { width, height }: Size,
  rush: number,
  timeMs: number,
): void {
  if (rush < 0.05) return;
  for (const streak of range(22)) {
    const flight = timeMs / 260 + streak * 0.37;
    const angle = (streak * TAU) / 22 + Math.floor(flight) * 1.7;
    const out = 0.42 + 0.3 * (flight % 1);
    const spot = (reach: number, turn = 0): Vec =>
      xy(
        width * (0.5 + Math.cos(angle + turn) * reach),
        height * (0.45 + Math.sin(angle + turn) * reach),
      );
    polygon(
      pen,
      [spot(out - 0.08), spot(out + 0.2, 0.008), spot(out + 0.2, -0.008)],
      fade('#ffffff', 0.55 * rush),
    );
  }
}

/** Snow, petals or embers round a point. `fall` is in metres a second. Call it in every frame. */
export function driftFlakes(
  diorama: Diorama,
  around: Point,
  { color, fall }: { color: string; fall: number },
  elapsedMs: number,
): void {
  if (Math.random() > elapsedMs * FLAKES_A_MS) return;
  const stray = (metres: number): number => (Math.random() * 2 - 1) * metres;
  const at = { x: around.x + stray(14), y: around.y + 2.5 + stray(3), z: around.z + stray(14) };
  diorama.emit(
    { at, color, size: 0.2, lifeMs: 1600, velocity: { x: 1, y: -fall, z: 0 }, spread: 1.5 },
    2,
  );
}
