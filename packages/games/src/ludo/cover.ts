import { at } from '@playloft/engine/rules';
import {
  type Cover,
  fade,
  glow,
  headline,
  placed,
  shadow,
  shape,
  textWidth,
} from '@playloft/engine/stage';
import { drawBoard, drawDie, drawLawn, drawToken, TEAMS } from './view/art';

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  const middle = size.width * (wide ? 0.72 : 0.5);
  placed(pen, { scale: 2 }, () =>
    drawLawn(pen, { width: size.width / 2, height: size.height / 2 }),
  );
  placed(pen, { x: middle, y: wide ? 430 : 500, scale: { x: 48, y: 27 } }, () =>
    placed(pen, { angle: 0.55 }, () => drawBoard(pen)),
  );
  glow(pen, { x: middle, y: 340 }, 270, '#fffbd0', 0.85);

  const stand = (seat: number, x: number, y: number, scale: number, lift = 0, angle = 0): void => {
    shadow(pen, { x: middle + x + 10, y: y + 5 * scale }, 22 * scale, 9 * scale);
    placed(pen, { x: middle + x, y: y - lift, scale, angle }, () => drawToken(pen, seat));
  };
  stand(2, -215, 385, 3, 0, -0.1);
  stand(1, 225, 390, 3, 0, 0.1);
  stand(3, 175, 545, 4.2, 25, 0.4);
  stand(0, -140, 545, 5.4, 20, -0.12);
  placed(pen, { x: middle + 45, y: wide ? 215 : 330, scale: wide ? 5 : 4.2, angle: 0.3 }, () => {
    shape(pen, 'M-30-8q0-18 16-22M31 6q0 18-14 23', { stroke: fade('#ffffff', 0.9), width: 2.2 });
    drawDie(pen, 6);
  });

  const lettering = { size: wide ? 185 : 180, edge: '#173a2a', weight: 700 };
  let x = (wide ? size.width * 0.24 : 300) - textWidth(pen, 'LUDO', lettering) / 2;
  ['L', 'U', 'D', 'O'].forEach((letter, index) => {
    const width = textWidth(pen, letter, lettering);
    const y = (wide ? 190 : 108) + (index % 2) * 12;
    headline(
      pen,
      letter,
      { x: x + width / 2, y },
      { ...lettering, color: at(TEAMS, index).color, angle: index % 2 ? 0.07 : -0.07 },
    );
    x += width;
  });
};
