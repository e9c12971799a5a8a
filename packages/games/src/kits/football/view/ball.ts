/** A football, with patches that turn and light that does not. */
import { PI, range, TAU, type Vec } from '@playloft/engine/rules';
import { disc, line, ORIGIN, type Pen, placed, radial, star } from '@playloft/engine/stage';

const PATCH = '#2a2547';

export function drawFootball(
  pen: Pen,
  centre: Vec,
  radius: number,
  angle = 0,
  color = '#ffffff',
): void {
  const pentagon = { points: 5, waist: 0.81 };
  placed(pen, { ...centre, scale: radius }, () => {
    placed(pen, { angle }, () => {
      disc(pen, ORIGIN, 1, color);
      pen.clip();
      star(pen, ORIGIN, 0.38, PATCH, pentagon);
      for (const fifth of range(5)) {
        placed(pen, { angle: (fifth * TAU) / 5 }, () => {
          line(pen, [ORIGIN, { x: 0, y: -0.7 }], PATCH, 0.05);
          placed(pen, { y: -1.08, angle: PI }, () => star(pen, ORIGIN, 0.38, PATCH, pentagon));
        });
      }
    });
    const fill = radial(pen, ORIGIN, 1, ['#ffffff70', [0.5, '#ffffff00'], '#1a0a3060'], {
      x: -0.4,
      y: -0.45,
    });
    disc(pen, ORIGIN, 1, { fill, stroke: PATCH, width: 0.08 });
  });
}
