/** What a one-button contest is made of. Each player has a lane of her own, and all lanes are alike. */
import { at } from '@playloft/engine/rules';

export type Verdict = 'perfect' | 'good' | 'bad';

export type Player<Lane = object> = Lane & {
  seat: number;
  score: number;
  isDown: boolean;
  isDone: boolean;
  /** When her button last went down. */
  pressedAt: number;
  /** Her latest verdict, and its time. */
  verdict: Verdict | null;
  judgedAt: number;
};

export interface Bout<Lane = object> {
  /** In ticks at the usual pace. Each real tick adds `pace`. */
  time: number;
  pace: number;
  /** Numbers from 0 to 1, which lay out the same course in every lane. */
  rolls: number[];
  players: Player<Lane>[];
}

export interface Moment<Lane> extends Bout<Lane> {
  isPressed: boolean;
  isReleased: boolean;
  judge(this: void, verdict: Verdict, points?: number): void;
}

export interface Contest<Lane = object> {
  /** It ends at this time, or when everyone is done. */
  duration: number;
  lane(seat: number): Lane;
  step(player: Player<Lane>, moment: Moment<Lane>): void;
  /** Whether a computer has its button down, when its sense of time is `slip` ticks ahead. */
  wants(player: Player<Lane>, bout: Bout<Lane>, slip: number): boolean;
}

export function rollOf({ rolls }: Pick<Bout, 'rolls'>, index: number): number {
  return at(rolls, index % rolls.length);
}

/** Whether a moment fell within the tick that has just passed. */
export function hasJustCome({ time, pace }: Pick<Bout, 'time' | 'pace'>, moment: number): boolean {
  return time >= moment && time - pace < moment;
}

/** Ten points for a miss of nothing, and none from ten `steps` away. */
export function judgeMiss(
  { judge }: Pick<Moment<object>, 'judge'>,
  miss: number,
  step: number,
): void {
  const points = Math.max(0, 10 - Math.floor(Math.abs(miss) / step));
  judge(points === 10 ? 'perfect' : points > 3 ? 'good' : 'bad', points);
}
