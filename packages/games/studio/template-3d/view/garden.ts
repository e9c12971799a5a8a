import { createDiorama, type Diorama, type Mesh, model, paired, part } from '@playloft/engine/3d';
import { HEDGE_METRES, HEDGES } from '../rules';

export const LANE_METRES = 3;
const LENGTH = (HEDGES + 20) * HEDGE_METRES;

const WEATHER = {
  zenith: '#1f8bf5',
  horizon: '#d5f0ff',
  sunlight: '#fff3d6',
  shade: '#d5e4ff',
  fogMetres: 110,
};
const BEE = [
  part('ball', '#ffc61f', [1.7, 1.2, 1.2]),
  part('drum', '#2b2438', [1.24, 0.3, 1.24], [-0.2, 0, 0], { turn: [0, 0, Math.PI / 2] }),
  part('ball', '#2b2438', 0.6, [-0.65, 0, 0]),
  ...paired(
    part('ball', '#2b2438', 0.26, [0.74, 0.18, 0.22]),
    part('ball', '#ffffff', [0.6, 0.1, 1.2], [0, 0.7, 0.6], { turn: [-0.5, 0, 0], glow: 0.6 }),
  ),
];
const BUSH = [
  part('boulder', '#2f9e44', [2, 2.8, 3.2], [0, 1, 0]),
  part('gem', '#ff6fae', 0.6, [-0.9, 1.6, 0.5], { glow: 0.4 }),
];
const LAWN = [
  part('box', '#79d14b', [LENGTH, 1, 300], [0, -0.6, 0]),
  part('box', '#e6c48a', [LENGTH, 1, 3 * LANE_METRES], [0, -0.5, 0]),
];

export function plantGarden(
  stage: Parameters<typeof createDiorama>[0],
  gaps: readonly number[],
): { diorama: Diorama; bee: Mesh } {
  const diorama = createDiorama(stage, WEATHER);
  diorama.add(model(LAWN), { finish: 'grainy' }).position.x = (HEDGES * HEDGE_METRES) / 2;
  const bushes = gaps.flatMap((gap, hedge) =>
    [-3, -2, -1, 0, 1, 2, 3]
      .filter((lane) => lane !== gap)
      .map((lane) => ({ x: (hedge + 1) * HEDGE_METRES + 1.5, y: 0, z: lane * LANE_METRES })),
  );
  diorama.scatter(model(BUSH), bushes);
  return { diorama, bee: diorama.add(model(BEE), { finish: 'glossy', castsShadow: true }) };
}
