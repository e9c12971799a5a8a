/** Avalanche Patrol: ski ahead of the snow, and bring the stranded chicks down. Lengths are in metres. */
import { moves, type MoveOf } from '@playloft/engine/rules';
import { steerField } from '../kits/racing/wheel';

export const move = moves.fields({ steer: steerField, tuck: moves.flag() });
export type Move = MoveOf<typeof move>;

/** Each is a share of the usual: top speed, how sharply she carves, and how fast she spins. */
export const SKIERS = {
  bear: { speed: 1, carve: 1, spin: 1 },
  hare: { speed: 0.98, carve: 1, spin: 1.35 },
  fox: { speed: 1, carve: 1.22, spin: 1 },
  lynx: { speed: 1.08, carve: 0.94, spin: 1 },
};
export type SkierId = keyof typeof SKIERS;
export type Options = { skier: SkierId };

export type FeatureKind = 'gate' | 'chick' | 'kicker' | 'tree' | 'rock' | 'snowball' | 'crevasse';

export interface Feature {
  kind: FeatureKind;
  along: number;
  side: number;
  /** To either side of `side`. A crevasse's is that of its bridge. */
  half: number;
  /** Set as she passes it: whether she was within it. */
  isMet?: boolean;
}

export interface Piste {
  length: number;
  /** From the top down. */
  features: Feature[];
  ice: { from: number; to: number }[];
  /** `wind` is in metres a second, to her right. */
  gales: { from: number; to: number; wind: number }[];
}

export interface Skier {
  id: SkierId;
  along: number;
  side: number;
  height: number;
  rise: number;
  speed: number;
  /** Radians to the right of straight downhill. */
  heading: number;
  /** Turns made in this jump. */
  spin: number;
  flip: number;
  /** Hands that were down at the lip do nothing until they are lifted. */
  locked: Move;
  tumbleTicks: number;
}

export interface State {
  level: number;
  piste: Piste;
  skier: Skier;
  controls: Move | null;
  clock: number;
  /** How many features she has passed. */
  passed: number;
  /** How far down the avalanche has come. */
  front: number;
  chicks: number;
  gates: number;
  /** Gates missed in a row. */
  misses: number;
  points: number;
}

export type Cue =
  | { kind: 'gate'; points: number }
  | { kind: 'trick'; spins: number; flips: number; points: number }
  | { kind: 'chick'; chicks: number }
  | { kind: 'finish'; medal: number }
  | { kind: 'miss' | 'jump' | 'land' | 'tumble' | 'buried' };
