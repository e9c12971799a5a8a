/** The start's gantry and grandstands, the signs on bends, and the arches over the road. */
import { type Diorama, model, paired, type Part, part, type Pose } from '@playloft/engine/3d';
import { at, range } from '@playloft/engine/rules';
import { flat } from '../../kits/outdoors/view/points';
import { bendOver, gapAlong, markAt } from '../../kits/racing/road';
import { FENCE } from '../widths';
import { type Ground } from './ground';
import { PARTY, type Theme } from './theme';

const FANS = ['#ff8a3d', '#ffffff', '#5fd35a', '#a9713c', '#b58aff', '#ffa3c2', '#4cc9f0'];
const SIGNED_BEND = 0.016;

const gantry = (): Part[] => [
  ...paired(
    part('box', '#f2384a', [1.5, 13, 1.5], [0, 3.5, 12.6]),
    part('pebble', '#ffd23f', 2.2, [0, 11, 12.6], { glow: 0.4 }),
  ),
  part('box', '#f2384a', [1, 3, 25], [0, 8.4, 0], { glow: 0.3 }),
  ...range(44).map((square) => {
    const [row, column] = [square % 2, Math.floor(square / 2)];
    const color = (row + column) % 2 === 0 ? '#ffffff' : '#1d1b2e';
    return part('box', color, [1.2, 1.05, 1.05], [0, 7.9 + 1.05 * row, 1.05 * (column - 10.5)], {
      glow: 0.7,
    });
  }),
];

const fan = (kind: number, x: number, y: number, z: number): Part[] => [
  part('pyramid', at(PARTY, kind % PARTY.length), [1.2, 1.3, 0.9], [x, y + 0.6, z], { glow: 0.3 }),
  part('rock', at(FANS, kind % FANS.length), 0.95, [x, y + 1.3, z], { glow: 0.4 }),
];

/** It faces -z. */
const grandstand = (): Part[] => [
  ...range(3).flatMap((tier) => [
    part('box', '#dfe4f2', [14, 5 + 2.4 * tier, 2], [0, -1, 2 * tier]),
    ...range(6).flatMap((seat) =>
      fan(seat * 3 + tier * 2, 2.2 * seat - 5.9 + 0.4 * tier, 1.5 + 1.2 * tier, 2 * tier),
    ),
  ]),
  part('box', '#b9c0d9', [14, 9, 0.4], [0, 3, 5.2]),
  ...range(7).map((stripe) =>
    part(
      'box',
      stripe % 2 ? '#ffffff' : at(PARTY, 2),
      [2.1, 0.3, 7.5],
      [2.1 * (stripe - 3), 7.9, 1.9],
      { turn: [0.14, 0, 0], glow: 0.4 },
    ),
  ),
];

/** It points to +z, from either side. */
const arrowSign = (board: string, arrow: string): Part[] => [
  part('post', '#3a3550', [0.3, 4, 0.3], [0, 0, 0]),
  part('box', board, [0.35, 2.2, 2.6], [0, 2.6, 0], { glow: 0.7 }),
  ...[-1, 1].map((half) =>
    part('box', arrow, [0.45, 0.45, 1.4], [0, 2.6 + 0.36 * half, 0], {
      turn: [0.75 * half, 0, 0],
      glow: 1,
    }),
  ),
];

export function addTrackside(diorama: Diorama, ground: Ground, theme: Theme): void {
  const { road, cut, ramps } = ground.course;
  const poseAt = (along: number, side = 0, turn = 0): Pose => ({
    ...ground.on(along, side),
    yaw: markAt(road, along).angle + turn,
  });
  const isClear = (pose: Pose, metres: number): boolean => ground.gapToCut(flat(pose)) > metres;
  const every = (metres: number): number[] =>
    range(road.length / metres).map((step) => step * metres);

  diorama.scatter(model(gantry()), [poseAt(0)]);
  const stands = [-24, -9, 10].flatMap((along) => [
    poseAt(along, FENCE + 4),
    poseAt(along, -FENCE - 4, Math.PI),
  ]);
  diorama.scatter(model(grandstand()), stands);

  const signs = every(12).flatMap((along) => {
    const bend = bendOver(road, along - 12, 18);
    if (Math.abs(bend) < SIGNED_BEND) return [];
    return poseAt(along, -Math.sign(bend) * (FENCE + 1), bend > 0 ? 0 : Math.PI);
  });
  diorama.scatter(
    model(arrowSign('#f2384a', '#ffffff')),
    signs.filter((pose) => isClear(pose, 6)),
  );

  // Arches come in runs of four, which flick past overhead.
  const arches = every(14)
    .filter((along, index) => index % 22 >= 8 && index % 22 < 12 && along < road.length - 50)
    .filter((along) => ramps.every((lip) => Math.abs(gapAlong(road, lip + 15, along)) > 30))
    .map((along) => poseAt(along));
  diorama.scatter(
    model(theme.arch),
    arches.filter((pose) => isClear(pose, 22)),
  );

  const markers = [0.3, 0.4, 0.5].map((share) => ({
    ...ground.onCut(share * cut.length),
    yaw: cut.angle,
  }));
  const flags = paired(
    part('post', '#ffffff', [0.25, 7, 0.25], [0, 2, 4.7]),
    part('pyramid', '#ffd23f', [0.1, 2, 1.4], [0, 4.8, 3.7], {
      turn: [-Math.PI / 2, 0, 0],
      glow: 0.8,
    }),
  );
  diorama.scatter(model(flags), markers);
}
