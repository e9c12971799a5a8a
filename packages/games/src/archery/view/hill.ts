/** The hilltop, a mown lane across it, and the flags that show the wind. */
import { createDiorama, type Diorama, type Mesh, model, part } from '@playloft/engine/3d';
import { at, createRng, PI, range, vec, type Vec } from '@playloft/engine/rules';
import { rect, xy } from '@playloft/engine/stage';
import { roundOf } from '../../kits/cups/tour';
import { snowman, windmill } from '../../kits/outdoors/view/buildings';
import { addHorizon } from '../../kits/outdoors/view/horizon';
import { addLand, bumps, strew } from '../../kits/outdoors/view/land';
import {
  cactus,
  flowers,
  pine,
  pumpkin,
  sheep,
  snag,
  stones,
  toadstool,
  tree,
} from '../../kits/outdoors/view/plants';
import { raised } from '../../kits/outdoors/view/points';
import { SKIES } from '../../kits/outdoors/view/skies';
import { butt, pennant } from './models';

const PLACES = [
  {
    sky: SKIES.noon,
    ground: '#6cc455',
    lane: '#8ad866',
    props: () => [tree('#3fae52'), sheep(), flowers('#ffe14d')],
  },
  {
    sky: SKIES.desert,
    ground: '#e8a865',
    lane: '#f3c88a',
    props: () => [cactus(), stones('#c9703f'), snag('#8a5a34')],
  },
  {
    sky: SKIES.sunset,
    ground: '#a5b548',
    lane: '#c4cc62',
    props: () => [tree('#f0762e'), pumpkin(), toadstool('#e8352e')],
  },
  {
    sky: SKIES.alpine,
    ground: '#eef4ff',
    lane: '#cfe0fa',
    props: () => [pine('#2a7f62', '#ffffff'), stones('#9aa6c4'), snowman()],
  },
];
const POLE = 2.6;

export interface Hill {
  diorama: Diorama;
  target: Mesh;
  blow(this: void, wind: Vec, timeMs: number): void;
}

export function buildHill(
  stage: Parameters<typeof createDiorama>[0],
  level: number,
  metres: number,
): Hill {
  const { sky, ground, lane, props } = at(PLACES, roundOf(level).cup);
  const diorama = createDiorama(stage, sky.weather);
  const rng = createRng(level);
  const heightAt = (spot: Vec): number => {
    const aside = Math.max(Math.abs(spot.y) - 7, spot.x - metres - 8, 0);
    return Math.min(aside / 18, 1) * (3 + 3 * bumps(spot)) - 0.02;
  };
  addHorizon(diorama, sky);
  addLand(diorama, {
    area: rect(-18, -90, metres + 140, 180),
    cellMetres: 6,
    heightAt,
    colorAt: () => ground,
  });
  const poles = range(Math.ceil(metres / 7) + 1).flatMap((post) =>
    [-1, 1].map((side) => ({ x: 6 + 7 * post, y: POLE, z: 2.7 * side })),
  );
  const stripes = range(Math.ceil(metres / 4) + 2).map((stripe) =>
    part('box', lane, [2, 0.02, 4.4], [4 * stripe - 1, 0, 0]),
  );
  const posts = poles.map(({ x, z }) =>
    part('post', '#fff7e6', [0.06, POLE + 0.2, 0.06], [x, POLE / 2 + 0.1, z]),
  );
  diorama.add(model([...stripes, ...posts, part('box', '#ffffff', [0.1, 0.03, 4.4], [0.5, 0, 0])]));
  strew(
    diorama,
    rng,
    props().map((parts, kind) => [parts, kind === 0 ? 60 : 16] as const),
    () => {
      const spot = xy(rng.range(4, metres + 60), rng.range(-45, 45));
      return Math.abs(spot.y) < 5.5 && spot.x < metres + 9
        ? undefined
        : { ...raised(spot, heightAt(spot)), scale: 0.55 };
    },
  );
  diorama.scatter(model(windmill()), [
    { ...raised(xy(metres + 50, 14), heightAt(xy(metres + 50, 14))), yaw: PI, scale: 0.7 },
  ]);
  const flags = diorama.flock(model(pennant('#ff4f5e')), poles.length);

  return {
    diorama,
    target: diorama.add(butt(), { castsShadow: true }),
    blow(wind, timeMs) {
      const force = Math.min(1, vec.length(wind) / 5);
      const yaw = wind.x < 0 ? -PI / 2 : PI / 2;
      flags.show(
        poles.map((pole) => ({
          ...pole,
          yaw: yaw + 0.3 * force * Math.sin(timeMs / 110 + pole.x),
          pitch: 1.3 * (force - 1),
        })),
      );
    },
  };
}
