import { setPose } from '@playloft/engine/3d';
import { type Cover, headline, xy } from '@playloft/engine/stage';
import { meta } from './meta';
import { plantGarden } from './view/garden';

export const cover: Cover = (pen, size) => {
  const { diorama, bee } = plantGarden({ size }, [0, 1, -1]);
  setPose(bee, { x: 27, y: 1.3, z: 0, yaw: 0.4, roll: 0.3 });
  diorama.aim({ from: { x: 32, y: 1.9, z: 0 }, to: { x: 27, y: 1.8, z: 0 }, degrees: 60 });
  diorama.photograph(pen);
  headline(pen, meta.name, xy(size.width / 2, 95), { size: 110, color: '#ffc61f' });
};
