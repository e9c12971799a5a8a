/** A hundred squares that wind upward from the bottom left. A player begins on 0, off the board. */
export const LAST = 100;

export type BoardId = 'jungle' | 'reef' | 'sky';

/** From where to where: up for a ladder, and down for a snake. */
export const LEAPS: Record<BoardId, Partial<Record<number, number>>> = {
  jungle: {
    3: 23,
    8: 30,
    21: 59,
    34: 55,
    50: 71,
    63: 84,
    74: 93,
    27: 6,
    43: 16,
    53: 31,
    77: 45,
    89: 68,
    98: 79,
  },
  reef: {
    5: 26,
    12: 49,
    22: 41,
    37: 64,
    54: 88,
    61: 82,
    33: 9,
    46: 15,
    58: 24,
    72: 51,
    85: 56,
    92: 73,
    97: 78,
  },
  sky: {
    2: 39,
    14: 35,
    29: 70,
    44: 76,
    60: 81,
    67: 94,
    25: 4,
    48: 11,
    57: 36,
    65: 42,
    87: 52,
    96: 75,
    99: 62,
  },
};

export interface Journey {
  /** Each square that is stepped on. A throw that is too high bounces back from the last. */
  steps: number[];
  to: number;
}

export function journeyOf(board: BoardId, from: number, pips: number): Journey {
  const steps = Array.from({ length: pips }, (_, step) => LAST - Math.abs(LAST - from - step - 1));
  const landed = steps.at(-1) ?? from;
  return { steps, to: LEAPS[board][landed] ?? landed };
}

export function cellOf(square: number): number {
  const [row, along] = [Math.floor((square - 1) / 10), (square - 1) % 10];
  return 10 * (9 - row) + (row % 2 === 0 ? along : 9 - along);
}
