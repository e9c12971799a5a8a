/** The balls, of which all but the first are earned. */

export type BallId = 'leather' | 'medicine' | 'beach' | 'comet';
export type Options = { tour: 'classic' | 'mystery'; ball: BallId };

interface Make {
  /** How much of the wind it feels. */
  windage: number;
  lives: number;
  /** How many throws each fire lasts. */
  fireThrows: number;
}

const MAKES: Record<BallId, Make> = {
  leather: { windage: 1, lives: 5, fireThrows: 2 },
  medicine: { windage: 0.3, lives: 4, fireThrows: 2 },
  beach: { windage: 1.5, lives: 6, fireThrows: 2 },
  comet: { windage: 1, lives: 3, fireThrows: 3 },
};

export const makeOf = (id: BallId = 'leather'): Make => MAKES[id];
