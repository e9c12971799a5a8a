/** The six places, what is found in each, and how the search gets harder. */

export const THEMES = {
  farm: {
    name: 'Farm',
    landmark: 'barn',
    above: ['bird', 'kite', 'balloon'],
    below: ['sheep', 'hen', 'tractor', 'sunflower'],
  },
  reef: {
    name: 'Reef',
    landmark: 'wreck',
    above: ['fish', 'jellyfish', 'submarine'],
    below: ['crab', 'coral', 'chest', 'shell'],
  },
  space: {
    name: 'Planet',
    landmark: 'dome',
    above: ['rocket', 'saucer', 'planet'],
    below: ['alien', 'rover', 'crystal', 'robot'],
  },
  snow: {
    name: 'Snowfield',
    landmark: 'cabin',
    above: ['bird', 'snowflake', 'balloon'],
    below: ['snowman', 'penguin', 'fir', 'present'],
  },
  beach: {
    name: 'Beach',
    landmark: 'lighthouse',
    above: ['kite', 'bird', 'yacht'],
    below: ['crab', 'castle', 'parasol', 'shell'],
  },
  wood: {
    name: 'Magic wood',
    landmark: 'cottage',
    above: ['butterfly', 'owl', 'bee'],
    below: ['toadstool', 'gnome', 'snail', 'crystal'],
  },
} as const;
export type Theme = keyof typeof THEMES;
type Cast = (typeof THEMES)[Theme];
export type Prop = Cast['landmark'] | Cast['above'][number] | Cast['below'][number];

export type Change = 'missing' | 'larger' | 'moved' | 'detail';

export interface Level {
  name: string;
  theme: Theme;
  things: number;
  changes: readonly Change[];
}

/** Each round visits every place once. Its later places add one more difference. */
const ROUNDS: readonly { things: number; changes: readonly Change[] }[] = [
  { things: 12, changes: ['missing', 'missing', 'larger', 'detail'] },
  { things: 16, changes: ['missing', 'larger', 'detail', 'moved', 'detail'] },
  { things: 20, changes: ['missing', 'larger', 'detail', 'moved', 'detail', 'detail', 'moved'] },
  {
    things: 24,
    changes: ['missing', 'larger', 'detail', 'moved', 'detail', 'detail', 'moved', 'detail'],
  },
];

export const LEVELS: readonly Level[] = ROUNDS.flatMap(({ things, changes }, round) =>
  (Object.keys(THEMES) as Theme[]).map((theme, place) => ({
    name: `${THEMES[theme].name} ${round + 1}`,
    theme,
    things,
    changes: place < 2 ? changes.slice(0, -1) : changes,
  })),
);
