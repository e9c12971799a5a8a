import type { Vec } from '@playloft/engine/rules';
import type { Athlete, Entry } from '../kits/cups/entrants';
import type { Flight } from '../kits/cups/flight';

export type Options = { athlete: Athlete };
export type Bowling = 'pace' | 'swing' | 'spin' | 'slower' | 'yorker' | 'googly' | 'bouncer';

/** `bearing` is in degrees from straight down the ground, towards the off side. */
export interface Stroke {
  bearing: number;
  isLofted: boolean;
}

export interface Delivery {
  bowling: Bowling;
  ball: Flight;
  /** Since it left the hand, and until it reaches the bat. */
  ticks: number;
  dueTicks: number;
  /** Where it pitches, as x and z, how far it then turns, and its line at the bat. */
  spot: Vec;
  turn: number;
  line: number;
  swungAt: number | null;
  stroke: Stroke;
}

export type Dismissal = 'bowled' | 'caught';

/** A ball in the field, from the bat until it is stopped, caught or over the rope. */
export interface Hit {
  heading: Vec;
  /** How far it flies, and its speed along the ground after that. */
  carry: number;
  speed: number;
  ticks: number;
  fielder: number;
  runs: number;
  isCaught: boolean;
}

export interface Innings {
  runs: number;
  wickets: number;
  /** The runs off each ball, with -1 for a wicket. */
  balls: number[];
}

export interface State extends Entry {
  step: 'ready' | 'aiming' | 'run-up' | 'delivery' | 'fielding' | 'called' | 'over';
  stepTicks: number;
  isBatting: boolean;
  own: Innings;
  /** With no balls in it, it is a target that was set for her. */
  rival: Innings;
  delivery: Delivery;
  hit: Hit | null;
  fielders: Vec[];
  /** Where the rival least likes the ball to pitch. */
  weakness: Vec;
}

export type Cue =
  | { kind: 'pitched' | 'swung' | 'innings' | 'wide' }
  | { kind: 'struck'; quality: number; lateTicks: number }
  | { kind: 'ball'; isOwn: boolean; runs: number; dismissal: Dismissal | 'none' };
