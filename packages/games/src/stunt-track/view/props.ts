/** The circus: what stands on the track, and far under it. */
import { paired, type Part, part } from '@playloft/engine/3d';
import { at, range, TAU } from '@playloft/engine/rules';
import { ringOf } from '../../kits/outdoors/view/plants';

const PARTY = ['#f2384a', '#ffd23f', '#1f9bf0', '#35d07a'];
const BRIGHT = { glow: 0.35 };
const ACROSS = [Math.PI / 2, 0, 0] as const;

export const PAD: Part[] = [-2.6, 0, 2.6].flatMap((x) =>
  paired(
    part('box', x ? '#3dff8a' : '#d8ffb0', [1.2, 0.1, 3], [x, 0.06, 1.05], {
      turn: [0, -0.6, 0],
      glow: 1,
    }),
  ),
);

export const HOOP: Part[] = [
  part('ring', '#ffd23f', [7, 6, 7], [0, 0, 0], { turn: [0, 0, Math.PI / 2], glow: 0.8 }),
  ...range(18).map((flame) => {
    const angle = (flame * TAU) / 18;
    const spot = [0, 3.7 * Math.cos(angle), 3.7 * Math.sin(angle)] as const;
    return part('gem', flame % 2 ? '#ff5a1f' : '#ffa21f', [0.7, flame % 2 ? 2.2 : 1.5, 1.1], spot, {
      turn: [angle + 0.3, 0, 0],
      glow: 1,
    });
  }),
];

export const BARREL: Part[] = [
  part('drum', '#ff7a1a', [1.7, 2.1, 1.7], [0, 1.05, 0], BRIGHT),
  ...[0.6, 1.5].map((y) => part('drum', '#ffffff', [1.78, 0.34, 1.78], [0, y, 0], BRIGHT)),
];

/** It hangs from its origin. */
export const HAMMER_METRES = 11;
export const HAMMER: Part[] = [
  part('post', '#ffd23f', [0.5, HAMMER_METRES, 0.5], [0, -HAMMER_METRES / 2, 0], BRIGHT),
  part('drum', '#f2384a', [2.5, 2.8, 2.5], [0, -HAMMER_METRES, 0], { turn: ACROSS, ...BRIGHT }),
  ...paired(
    part('drum', '#ffffff', [2.7, 0.5, 2.7], [0, -HAMMER_METRES, 1.25], {
      turn: ACROSS,
      ...BRIGHT,
    }),
  ),
];

export function arch(colors: readonly string[], radius = 9): Part[] {
  return range(15).map((index) => {
    const angle = ((index - 7) * Math.PI) / 13.5;
    const spot = [0, radius * Math.cos(angle) + 0.5, radius * Math.sin(angle)] as const;
    return part('pebble', at(colors, index % colors.length), radius / 3.9, spot, { glow: 0.45 });
  });
}

export const PARTY_ARCH = arch(PARTY);

export const GANTRY: Part[] = [
  ...paired(part('box', '#3a3590', [0.8, 13, 0.8], [0, 6, 7.4], BRIGHT)),
  part('box', '#3a3590', [0.9, 0.9, 16], [0, 12.4, 0], BRIGHT),
];

export const bigTop = (color: string): Part[] => [
  ...ringOf(12, (x, z, angle, index) =>
    part('box', index % 2 ? color : '#fff6e8', [0.6, 8, 7.4], [13.5 * x, 4, 13.5 * z], {
      turn: [0, angle, 0],
      ...BRIGHT,
    }),
  ),
  part('cone', color, [34, 13, 34], [0, 14, 0], BRIGHT),
  part('cone', '#fff6e8', [23.4, 9, 23.4], [0, 16.2, 0], BRIGHT),
  part('cone', color, [12.4, 4.8, 12.4], [0, 18.5, 0], BRIGHT),
  part('pyramid', '#ffd23f', [0.3, 4, 2], [0, 23, 2], { turn: ACROSS, glow: 0.7 }),
  part('post', '#ffffff', [0.3, 5, 0.3], [0, 22, 0]),
];

export const bigWheel = (): Part[] => [
  part('ring', '#ffffff', [50, 10, 50], [0, 30, 0], { turn: [0, 0, Math.PI / 2], glow: 0.6 }),
  ...range(5).map((spoke) =>
    part('box', '#ffd23f', [0.5, 45, 0.5], [0, 30, 0], {
      turn: [(spoke * TAU) / 10, 0, 0],
      glow: 0.6,
    }),
  ),
  ...ringOf(10, (x, z, _, index) =>
    part('rock', at(PARTY, index % 4), 5, [1.5, 28 + 23 * x, 23 * z], { glow: 0.6 }),
  ),
  ...paired(part('box', '#3a3590', [1.4, 33, 1.4], [-1.5, 14.5, 6], { turn: [-0.38, 0, 0] })),
];
