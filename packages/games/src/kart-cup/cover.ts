import type { Diorama, Pose } from '@playloft/engine/3d';
import { at, createRng, range, vec } from '@playloft/engine/rules';
import { type Cover, headline, xy } from '@playloft/engine/stage';
import { flat, raised } from '../kits/outdoors/view/points';
import { lineUp } from './race';
import { pointAt } from '../kits/racing/road';
import { INK } from './view/icons';
import { buildVenue } from './view/venue';

/** Each kart's metres behind the leader, its side of the road, and its height in the air. */
const PACK = [
  [0, 1, 0.15],
  [4.6, -1.9, 0],
  [6.5, 4.4, 0],
  [10, 3.2, 2.5],
] as const;
const LEADER_METRES = 215;

function throwSparks(diorama: Diorama, pose: Pose): void {
  const rng = createRng(1);
  for (const side of range(44).map((spark) => (spark % 2 ? 1 : -1))) {
    const out = rng.range(0, 1.3);
    const offset = vec.rotate(xy(-1 - out, side * (1 + out * rng.next())), pose.yaw ?? 0);
    diorama.emit({
      at: raised(vec.add(flat(pose), offset), pose.y + 0.1 + out * rng.next()),
      color: rng.pick(['#ffd23f', '#ff8a1f', '#fff6c8']),
      size: rng.range(0.04, 0.08),
      stretch: 7,
      velocity: raised(vec.scale(offset, -1), 1.5),
      lifeMs: 1,
    });
  }
}

export const cover: Cover = (pen, size) => {
  const isWide = size.width > size.height;
  const drivers = ['fox', 'frog', 'rabbit', 'penguin'] as const;
  const race = lineUp({ track: 0, laps: 3, strength: 'easy' }, drivers, createRng(1));
  const { diorama, ground, racers } = buildVenue({ size }, race);
  const karts = race.karts.map((kart) => {
    const [behind, side, leap] = at(PACK, kart.id);
    // In a square, the title lies where a leaping kart would be.
    const air = isWide ? leap : 0;
    const along = LEADER_METRES - behind;
    const { x, y, angle } = pointAt(ground.course.road, along, side);
    return { ...kart, x, y, along, side, air, heading: angle + 0.5, wheel: -1 };
  });
  for (const pose of racers.move(karts, karts, 1, 1000)) throwSparks(diorama, pose);

  const from = ground.on(LEADER_METRES + 5.6, 1.2, 1.7);
  const to = ground.on(LEADER_METRES - 2, isWide ? 3.1 : 1.1, isWide ? 1.5 : 1.75);
  diorama.aim({ from, to, degrees: isWide ? 78 : 50, roll: -0.12 });
  diorama.photograph(pen);

  const lettering = { edge: INK, angle: -0.06, color: '#ffd23f' };
  if (!isWide) return headline(pen, 'KART CUP', xy(300, 84), { ...lettering, size: 116 });
  headline(pen, 'KART', xy(size.width * 0.2, 190), { ...lettering, size: 170 });
  headline(pen, 'CUP', xy(size.width * 0.2, 355), { ...lettering, size: 170, color: '#ff5d5d' });
};
