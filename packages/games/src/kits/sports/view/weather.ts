/** Rain, snow and wind across the stage. Each speck's place follows from the time alone. */
import { TAU } from '@playloft/engine/rules';
import { finish, type Pen, scatter, type Size, wholeOf } from '@playloft/engine/stage';

const wrapped = (value: number, span: number): number => ((value % span) + span) % span;

export function drawRain(pen: Pen, size: Size, timeMs: number): void {
  pen.beginPath();
  scatter(wholeOf(size), 70).forEach((drop, index) => {
    const fallen = timeMs * (0.55 + 0.1 * (index % 4));
    const x = wrapped(drop.x - fallen * 0.2, size.width);
    const y = wrapped(drop.y + fallen, size.height);
    pen.moveTo(x, y);
    pen.lineTo(x - 3, y + 15);
  });
  finish(pen, { stroke: '#d5e8ff60', width: 1 });
}

/** `wind` is in stage units a millisecond. */
export function drawSnow(pen: Pen, size: Size, timeMs: number, wind = 0): void {
  pen.beginPath();
  scatter(wholeOf(size), 60).forEach((flake, index) => {
    const radius = 1 + 0.45 * (index % 4);
    const x = wrapped(flake.x + wind * timeMs + 12 * Math.sin(timeMs / 900 + index), size.width);
    const y = wrapped(flake.y + timeMs * 0.025 * radius, size.height);
    pen.moveTo(x + radius, y);
    pen.arc(x, y, radius, 0, TAU);
  });
  finish(pen, '#ffffffd8');
}

/** `wind` is in stage units a millisecond. */
export function drawGusts(pen: Pen, size: Size, timeMs: number, wind: number): void {
  if (wind === 0) return;
  const way = Math.sign(wind);
  pen.beginPath();
  scatter(wholeOf(size), 10).forEach((gust, index) => {
    const x = wrapped(gust.x + wind * timeMs * (1 + 0.2 * (index % 3)), size.width + 120) - 60;
    const y = 50 + gust.y * 0.65 + 6 * Math.sin(x / 50);
    pen.moveTo(x - 40 * way, y);
    pen.bezierCurveTo(x - 20 * way, y - 6, x, y + 6, x + 12 * way, y - 2);
    pen.quadraticCurveTo(x + 16 * way, y - 9, x + 7 * way, y - 8);
  });
  finish(pen, { stroke: '#ffffff70', width: 1.5 });
}
