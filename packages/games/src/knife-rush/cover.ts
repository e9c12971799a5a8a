import { TAU } from '@playloft/engine/rules';
import { type Cover, fade, headline, line, placed, shadow, star } from '@playloft/engine/stage';
import { drawApple, drawGlare, drawTarget, drawTent, RADIUS } from './view/art';
import { drawKnife } from './view/blades';

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  const centre = wide ? { x: size.width * 0.74, y: 280 } : { x: 355, y: 215 };
  placed(pen, { scale: 1.6 }, () =>
    drawTent(
      pen,
      { width: size.width / 1.6, height: size.height / 1.6 },
      { x: centre.x / 1.6, y: centre.y / 1.6 },
    ),
  );
  placed(pen, { ...centre, scale: wide ? 2.1 : 1.75 }, () => {
    shadow(pen, { x: 10, y: 14 }, RADIUS * 1.2, RADIUS * 1.2, 0.5);
    for (const place of [0.3, 0.41, 0.62, 0.74, 0.88])
      placed(pen, { angle: place * TAU }, () =>
        placed(pen, { y: RADIUS - 22 }, () => drawKnife(pen)),
      );
    placed(pen, { y: -RADIUS - 14, x: 8, scale: 1.2 }, () => drawApple(pen));
    drawTarget(pen, 'melon');
    drawGlare(pen);
    placed(pen, { angle: 1.15 }, () => {
      for (const x of [-20, 20])
        line(
          pen,
          [
            { x, y: 120 },
            { x, y: 230 },
          ],
          fade('#ffffff', 0.6),
          2.5,
        );
      placed(pen, { y: RADIUS - 12, scale: 1.55 }, () => drawKnife(pen));
      star(pen, { x: 0, y: RADIUS - 4 }, 30, '#ffffff', { points: 7, waist: 0.3 });
    });
  });
  const title = wide ? { x: size.width * 0.23, y: 150 } : { x: 300, y: 420 };
  const lettering = { size: wide ? 155 : 116, edge: '#2a0620', angle: -0.06 };
  headline(pen, 'KNIFE', title, { ...lettering, color: '#dff0ff' });
  headline(
    pen,
    'RUSH',
    { x: title.x, y: title.y + lettering.size * 0.85 },
    { ...lettering, color: '#ffc233' },
  );
};
