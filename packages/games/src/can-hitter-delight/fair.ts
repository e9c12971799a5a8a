/** The fair's stalls, and the balls that may be thrown at them. */

export type StallId = 'classic' | 'seaside' | 'frost' | 'moon';

export interface Stall {
  gravity: number;
  friction: number;
  /** How far a ball is blown aside. It changes sides with each ball that she spends. */
  gust: number;
}

const STALLS: Record<StallId, Stall> = {
  classic: { gravity: 0.3, friction: 0.5, gust: 0 },
  seaside: { gravity: 0.3, friction: 0.5, gust: 30 },
  frost: { gravity: 0.3, friction: 0.14, gust: 0 },
  moon: { gravity: 0.1, friction: 0.5, gust: 0 },
};

export const stallOf = (id: StallId = 'classic'): Stall => STALLS[id];

export type Stake = 'regular' | 'showman';

export const STAKES: Record<Stake, { extraBalls: number; prize: number }> = {
  regular: { extraBalls: 0, prize: 0 },
  showman: { extraBalls: -1, prize: 600 },
};

export type BallId = 'baseball' | 'beach' | 'cannon' | 'cracker';
export type Options = { ball: BallId; stake: Stake };

export interface Missile {
  radius: number;
  /** A multiple of the baseball's. */
  force: number;
  /** On top of the level's own number. */
  extraBalls: number;
  /** The first can that it strikes bursts like a fizzy one. */
  isExplosive?: true;
}

const MISSILES: Record<BallId, Missile> = {
  baseball: { radius: 19, force: 1, extraBalls: 0 },
  beach: { radius: 31, force: 0.6, extraBalls: 0 },
  cannon: { radius: 13, force: 1.7, extraBalls: 0 },
  cracker: { radius: 14, force: 0.7, extraBalls: -2, isExplosive: true },
};

export const missileOf = (id: BallId = 'baseball'): Missile => MISSILES[id];
