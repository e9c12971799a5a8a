import { at } from '@playloft/engine/rules';
import {
  box,
  type Cover,
  downward,
  drawPoster,
  fade,
  headline,
  line,
  placed,
  rays,
  rect,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawBody, drawFlame, drawWheels, DRIVERS } from './view/kart';

const SIGNS = [
  ['7', -200, -120, '#2f86e8'],
  ['+', 150, -135, '#a259e6'],
  ['3', 235, -60, '#17b26a'],
] as const;

export const cover: Cover = (pen, size) => {
  const whole = wholeOf(size);
  box(pen, whole, 0, downward(pen, whole, ['#ff9d1f', '#ffe27a']));
  rays(pen, xy(size.width * (size.width > 600 ? 0.73 : 0.5), 400), 900, fade('#ffffff', 0.5), 18);
  box(pen, rect(0, 500, size.width, 100), 0, '#55557a');
  line(pen, [xy(0, 565), xy(size.width, 565)], '#ffffff', 8, [60, 60]);
  drawPoster(pen, size, {
    title: [
      ['MATH', '#ffffff'],
      ['SPRINT', '#ff5d73'],
    ],
    edge: '#241a45',
    halo: '#ffffff',
    subject() {
      for (const [sign, x, y, color] of SIGNS)
        headline(pen, sign, xy(x, y), { size: 120, color, angle: x / 900 });
      placed(pen, { x: 45, y: size.width > 600 ? 205 : 160, scale: 4.6, angle: -0.09 }, () => {
        drawFlame(pen, 0.8);
        drawBody(pen, at(DRIVERS, 0), 'happy');
        drawWheels(pen, 0.4);
      });
    },
  });
};
