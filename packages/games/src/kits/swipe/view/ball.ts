import { darken, disc, ORIGIN, type Pen, placed, radial } from '@playloft/engine/stage';

/** A ball of radius 1. Its `markings` turn with it, and its light does not. */
export function drawBall(pen: Pen, color: string, angle: number, markings: () => void): void {
  const lit = { x: -0.4, y: -0.45 };
  placed(pen, { angle }, () => {
    disc(pen, ORIGIN, 1, color);
    pen.clip();
    markings();
  });
  const shading = ['#ffffff90', [0.4, '#ffffff00'], [0.62, '#1a0a3000'], '#1a0a3075'] as const;
  const fill = radial(pen, ORIGIN, 1, shading, lit);
  disc(pen, ORIGIN, 1, { fill, stroke: darken(color, 0.7), width: 0.035 });
}
