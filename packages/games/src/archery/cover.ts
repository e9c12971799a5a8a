import { model, setPose } from '@playloft/engine/3d';
import { at } from '@playloft/engine/rules';
import { type Cover, xy } from '@playloft/engine/stage';
import { drawBilling } from '../kits/outdoors/view/billing';
import { buildHill } from './view/hill';
import { arrowOf, FLETCHINGS, TARGET_HEIGHT } from './view/models';

export const cover: Cover = (pen, size) => {
  const isWide = size.width > size.height;
  const { diorama, target, blow } = buildHill({ size }, 1, 18);
  setPose(target, { x: 18, y: TARGET_HEIGHT, z: 0 });
  const arrows = [
    { x: 18, y: TARGET_HEIGHT + 0.02, z: 0.01, scale: 1.7, yaw: 0.12 },
    { x: 18, y: TARGET_HEIGHT - 0.12, z: -0.13, scale: 1.7, pitch: 0.2 },
  ];
  arrows.forEach((pose, index) =>
    setPose(diorama.add(model(arrowOf(at(FLETCHINGS, index)))), pose),
  );
  blow(xy(4, 0), 0);
  const to = { x: 18, y: TARGET_HEIGHT + (isWide ? 0.05 : 0.4), z: isWide ? -1.05 : -0.15 };
  diorama.aim({ from: { x: 15.2, y: 1.3, z: 1.3 }, to, degrees: isWide ? 70 : 54, roll: -0.06 });
  diorama.photograph(pen);
  drawBilling(
    pen,
    size,
    [
      ['WINDY HILL', '#ffffff'],
      ['ARCHERS', '#ffd23f'],
    ],
    '#173a6b',
  );
};
