import { model, setPose } from '@playloft/engine/3d';
import { PI } from '@playloft/engine/rules';
import { type Cover, sphere, xy } from '@playloft/engine/stage';
import { buildOf } from '../kits/cups/view/builds';
import { rivalStrip } from '../kits/cups/view/cast';
import { createTroupe } from '../kits/figures/view/troupe';
import { drawBilling } from '../kits/outdoors/view/billing';
import { drawTrail } from '../kits/sports/view/trail';
import { buildGarden } from './view/garden';
import { batOf, readyStance } from './view/players';

export const cover: Cover = (pen, size) => {
  const isWide = size.width > size.height;
  const diorama = buildGarden({ size }, 1);
  createTroupe(diorama, buildOf(rivalStrip(1))).show([
    { x: 1.85, y: 0, z: 0.1, yaw: PI + 0.15, stance: readyStance(0.25) },
  ]);
  setPose(diorama.add(model(batOf('#e8222f'))), {
    x: 1.35,
    y: 1.08,
    z: -0.5,
    roll: -0.5,
    yaw: 0.3,
    scale: 2.1,
  });
  diorama.aim({
    from: { x: -1.3, y: 1.35, z: 0 },
    to: { x: 1.8, y: isWide ? 1.15 : 1.38, z: isWide ? -0.95 : -0.08 },
    degrees: isWide ? 78 : 60,
    roll: 0.05,
  });
  diorama.photograph(pen);
  const ball = xy(size.width * (isWide ? 0.9 : 0.8), 490);
  drawTrail(pen, [ball, xy(ball.x - 130, 440), xy(ball.x - 270, 430)], 34, true);
  sphere(pen, ball, 42, '#ffffff');
  drawBilling(
    pen,
    size,
    [
      ['BLOSSOM', '#ffd0e6'],
      ['TABLE TENNIS', '#ffffff'],
    ],
    '#5a1440',
  );
};
