/** The twenty matches: who is across the table, how well they play, and what is on the ice. */
import { at, lerp, type Vec } from '@playloft/engine/rules';
import { t } from './messages';

/** A bumper slides `sway` either way from its place. */
export interface Bumper extends Vec {
  radius: number;
  sway?: number;
}

export interface Rink {
  name: string;
  goalWidth: number;
  bumpers?: readonly Bumper[];
  /** Drifts of snow, which slow the puck. */
  drifts?: readonly Vec[];
  /** A whirlwind at the centre, which bends the puck's path. */
  whirl?: true;
  twinPucks?: true;
}

/** Whatever stands at one end or side stands opposite too, so that no table favours a seat. */
function twinned<Thing extends Vec>(thing: Thing): Thing[] {
  return [thing, { ...thing, x: -thing.x, y: -thing.y }];
}

const RINKS = {
  classic: { name: t('Classic'), goalWidth: 110 },
  pegs: { name: t('Side Pegs'), goalWidth: 110, bumpers: twinned({ x: 58, y: 0, radius: 11 }) },
  island: { name: t('The Island'), goalWidth: 118, bumpers: [{ x: 0, y: 0, radius: 15 }] },
  snow: { name: t('Snowdrifts'), goalWidth: 110, drifts: twinned({ x: 55, y: 40 }) },
  twins: { name: t('Twin Pucks'), goalWidth: 98, twinPucks: true },
  slider: {
    name: t('The Slider'),
    goalWidth: 118,
    bumpers: [{ x: 0, y: 0, radius: 14, sway: 58 }],
  },
  whirl: { name: t('Whirlwind'), goalWidth: 110, whirl: true },
  pinball: {
    name: t('Pinball'),
    goalWidth: 118,
    bumpers: [...twinned({ x: 30, y: 20, radius: 9 }), ...twinned({ x: 66, y: -14, radius: 9 })],
  },
  narrow: { name: t('Narrow Nets'), goalWidth: 92 },
  blizzard: { name: t('Blizzard'), goalWidth: 102, whirl: true, twinPucks: true },
} satisfies Record<string, Rink>;

export type Rival = 'bun' | 'hopper' | 'mochi' | 'bruno' | 'luna' | 'rusty' | 'sage' | 'raja';

export const RIVAL_NAMES: Record<Rival, string> = {
  bun: t('Bun'),
  hopper: t('Hopper'),
  mochi: t('Mochi'),
  bruno: t('Bruno'),
  luna: t('Luna'),
  rusty: t('Rusty'),
  sage: t('Sage'),
  raja: t('Raja'),
};

export const LADDER: readonly (readonly [Rival, Rink])[] = [
  ['bun', RINKS.classic],
  ['bun', RINKS.pegs],
  ['hopper', RINKS.classic],
  ['hopper', RINKS.island],
  ['mochi', RINKS.snow],
  ['mochi', RINKS.twins],
  ['bruno', RINKS.pegs],
  ['bruno', RINKS.slider],
  ['luna', RINKS.whirl],
  ['luna', RINKS.narrow],
  ['luna', RINKS.pinball],
  ['rusty', RINKS.island],
  ['rusty', RINKS.twins],
  ['rusty', RINKS.snow],
  ['sage', RINKS.slider],
  ['sage', RINKS.whirl],
  ['sage', RINKS.pinball],
  ['raja', RINKS.pegs],
  ['raja', RINKS.blizzard],
  ['raja', RINKS.classic],
];

export interface Skill {
  /** Of the mallet, in table units a second. */
  speed: number;
  /** The wait between two looks at the puck. */
  thinkTicks: number;
  /** How far off a block may be. */
  error: number;
}

export function skillAt(level: number): Skill {
  const share = (level - 1) / (LADDER.length - 1);
  return {
    speed: lerp(165, 400, share),
    thinkTicks: Math.round(lerp(20, 8, share)),
    error: lerp(52, 22, share),
  };
}

export function rinkOf({ level }: { level: number }): Rink {
  return at(LADDER, level - 1)[1];
}

export function rivalOf({ level }: { level: number }): Rival {
  return at(LADDER, level - 1)[0];
}
