import type { CouchOptions } from '../kits/couch/company';
import type { Series, SeriesCue } from '../kits/couch/series';
import type { Bout, Verdict } from './contest';
import type { ContestName } from './contests/all';

export const DUMPLINGS = ['bao', 'momo', 'gyo', 'tama'] as const;
export type Dumpling = (typeof DUMPLINGS)[number];

export interface Options extends CouchOptions {
  dumpling: Dumpling;
}

export interface Hand {
  isDown: boolean;
  /** Whether it went down since the last tick, so that no tap is too quick to count. */
  isFresh: boolean;
  /** How many ticks early a computer's next press will be. Below zero it is late. */
  slip: number;
}

export interface State {
  level: number;
  skill: number;
  worth: number;
  series: Series;
  cast: Dumpling[];
  programme: ContestName[];
  bout: Bout;
  hands: Hand[];
  /** The seat that trails alone, whose points count double in this contest. */
  lucky: number | null;
  /** The first seat's points for what it did well. */
  flair: number;
}

export type Cue =
  | SeriesCue
  | { kind: 'judged'; seat: number; verdict: Verdict; points: number; contest: ContestName }
  | { kind: 'took'; seat: number; isLucky: boolean };
