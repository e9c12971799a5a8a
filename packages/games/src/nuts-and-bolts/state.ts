export type Options = Record<'look', string>;

/** Holes lie on a square grid, and are named by their cells. */
export interface Plate {
  /** The cells that its middle line runs through: two for a bar, three for an elbow, and round to the first again for a frame. */
  bends: number[];
  /** The cells at which it is drilled, as it first lay. */
  eyes: number[];
  /** The screws that still hold it. With one it hangs, and with none it has fallen. */
  screws: number[];
}

export interface Board {
  holes: number[];
  screws: number[];
  /** From the lowest to the topmost. */
  plates: Plate[];
}

export interface State extends Board {
  level: number;
  look: string;
  moves: number;
  par: number;
}

export type Cue =
  | { kind: 'moved'; to: number; swung: number; fell: number }
  | { kind: 'solved'; slips: number };
