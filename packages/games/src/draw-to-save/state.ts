import type { Body, Space } from '@playloft/engine/physics';
import type { Vec } from '@playloft/engine/rules';
import type { Relayed } from '../kits/arcade/relay';

export type Crayon = 'blue' | 'red' | 'gold';
export interface Options {
  crayon: Crayon;
}

export type Tag = 'book' | 'kitten' | 'line' | 'bee' | 'rock' | 'ball' | 'wall';
export type Harm = 'stung' | 'soaked' | 'bonked' | 'fell' | 'flew';

export interface Drop extends Vec {
  drift: number;
}

export interface State extends Relayed {
  crayon: Crayon;
  space: Space<Tag>;
  drops: Drop[];
  /** How long the line is, or 0 before it is drawn. */
  ink: number;
  ticks: number;
  harm: Harm | null;
}

export type Cue =
  | { kind: 'drawn'; pins: number }
  | { kind: 'knock'; at: Vec; speed: number }
  | { kind: 'splash'; at: Vec }
  | { kind: 'harmed'; at: Vec; harm: Harm }
  | { kind: 'safe'; stars: number; kittens: number };

export const PAGE = { width: 360, height: 520 };
export const KITTEN_RADIUS = 24;
export const ROCK_RADIUS = 22;
export const BALL_RADIUS = 16;
/** The surface of the spilt ink at the foot of the page, until it floods. */
export const PUDDLE = 496;

export function bodiesOf({ space }: State, tag: Tag): Body<Tag>[] {
  return space.bodies.filter((body) => body.tag === tag);
}
