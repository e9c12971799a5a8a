/** How a contest is shown. A lane is 90 wide, with the origin on the counter and about 330 above it. */
import type { Vec } from '@playloft/engine/rules';
import type { Pen } from '@playloft/engine/stage';
import type { Bout, Player } from '../contest';
import type { Sky } from './market';

export interface Easel<Lane> {
  pen: Pen;
  bout: Bout<Lane>;
  color: string;
  /** Draws this lane's dumpling with her feet at a point. */
  stand(this: void, feet: Vec, tilt?: number): void;
  /** Follows a value of this lane smoothly. */
  eased(this: void, value: number): number;
}

export interface Show<Lane = object> {
  title: string;
  rule: string;
  sky: Sky;
  /** All share one lane, in the middle. */
  isArena?: true;
  /** Behind the lanes, with the origin in the middle of the counter. `reach` is half their width. */
  drawSet?(pen: Pen, bout: Bout<Lane>, reach: number): void;
  drawLane(player: Player<Lane>, easel: Easel<Lane>): void;
}

export type ShowOf<Contest> = Contest extends { lane(seat: number): infer Lane }
  ? Show<Lane>
  : never;

export const SKIES = {
  plum: ['#35206b', '#b8548f'],
  teal: ['#123f66', '#3fa9a5'],
  amber: ['#7a2a5c', '#f29a5c'],
  indigo: ['#181a55', '#5a62c4'],
} as const;
