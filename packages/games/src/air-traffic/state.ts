import type { Vec } from '@playloft/engine/rules';

export const SKY = { width: 660, height: 440 };

export type Kind = 'prop' | 'jet' | 'copter' | 'seaplane' | 'airship';
export const CONTROLLERS = ['puffin', 'pelican', 'owl', 'toucan'] as const;
export type Controller = (typeof CONTROLLERS)[number];

export interface Options {
  controller: Controller;
}

export interface Craft extends Vec {
  id: number;
  kind: Kind;
  /** At length 1. */
  ahead: Vec;
  /** The points that it has yet to fly through. */
  path: Vec[];
  /** Its path ends at its own strip. */
  isCleared: boolean;
  /** Ticks until it comes into the sky, and ticks since it touched down. */
  dueIn: number;
  rolledTicks: number;
  /** Ticks of fuel, in one that is running out. */
  fuel: number | null;
  /** Ticks that it has spent in a storm without a break. */
  soakedTicks: number;
  rainbows: number[];
}

export interface Storm extends Vec {
  drift: Vec;
}

export interface Rainbow extends Vec {
  id: number;
  ticksLeft: number;
}

export interface State {
  level: number;
  controller: Controller;
  phase: 'waiting' | 'running' | 'won' | 'lost';
  clock: number;
  crafts: Craft[];
  storms: Storm[];
  rainbows: Rainbow[];
  lastId: number;
  nextArrival: number;
  landed: number;
  /** Landings that followed each other closely, and when the last one was. */
  streak: number;
  landedAt: number;
  hearts: number;
  points: number;
}

export type Cue =
  | { kind: 'cleared' | 'called'; at: Vec }
  | { kind: 'rainbow'; at: Vec; count: number }
  | {
      kind: 'landed';
      at: Vec;
      craft: Kind;
      points: number;
      rainbows: number;
      streak: number;
      wasMayday: boolean;
    }
  | { kind: 'lost'; at: Vec; cause: 'collision' | 'lightning' | 'fuel' | 'peak'; crafts: Kind[] };
