interface Style {
  power: number;
  touch: number;
  /** How far from the net she waits, and how often she slices. */
  home: number;
  slicing: number;
}

/** A wall, a big hitter, a net rusher, a slicer and an all-rounder. */
export const STYLES: readonly Style[] = [
  { power: 0.9, touch: 1.15, home: 12, slicing: 0 },
  { power: 1.16, touch: 0.8, home: 11.6, slicing: 0 },
  { power: 1, touch: 1, home: 4.6, slicing: 0.2 },
  { power: 0.95, touch: 1.1, home: 11, slicing: 0.5 },
  { power: 1.05, touch: 1.05, home: 10.6, slicing: 0.2 },
];
