/** What the catalogue and the player shell know about a game without loading its rules. */
import type { Achievement } from './achievements';
import type { Fairness } from './fairness';
import type { GameOptions, Setup } from './rules';

export type Category =
  | 'Action'
  | 'Adventure'
  | 'Arcade'
  | 'Art&Design'
  | 'Board'
  | 'Card Games'
  | 'Casino'
  | 'Casual'
  | 'Kids Games'
  | 'Maths'
  | 'Puzzle'
  | 'Racing'
  | 'Sports'
  | 'Word';

export interface Choice<Value = string> {
  value: Value;
  label: string;
  /** The run earns no coins or rank: several people share the device, or it is her own picture. */
  local?: true;
  /** The id of the achievement that opens it. */
  earnedBy?: string;
  /** What sets it apart, in a few words under its picture. */
  trait?: string;
}

export interface Option<Value = string> {
  label: string;
  choices: readonly Choice<Value>[];
  default: Value;
  /** Values that stored runs have and nobody is offered, each with the choice that took its place. */
  retired?: Readonly<Record<string, Value>>;
  /** The choices run from easy to hard, and a win offers the next one: "Next rival". */
  ladder?: 'rival' | 'cup' | 'challenge';
}

export type KeyCap = 'left' | 'right' | 'up' | 'down' | 'space';

/** A way of showing a game. It belongs to the device, and never reaches the rules. */
export type Comfort = 'otherHand' | 'largePrint';

/** The words by which people look for a game. All are in lower case. */
export interface Tags {
  /** What else it, or its kind of game, is called. Searches read these, and no page shows them. */
  otherNames: readonly string[];
  /** What it is about, such as `car` or `football`. */
  subjects: readonly string[];
  /** How it plays, such as `driving` or `match 3`. */
  kinds: readonly string[];
  /** The most people who can play at once on one device. */
  players: number;
  controls: readonly ('arrow keys' | 'drag' | 'one button' | 'swipe' | 'tap' | 'typing')[];
  /** One run takes about three minutes, ten, or more. */
  length: 'quick' | 'medium' | 'long';
}

export interface Meta<Options = GameOptions> {
  slug: string;
  /** Other root paths that lead to the game. */
  aliases?: readonly string[];
  name: string;
  categories: readonly Category[];
  tags?: Tags;
  /** The cover's main colour, shown while it loads. */
  color: string;
  /** Its place on a new site's home page: lower comes first. */
  shelf: number;
  /** Whether verified runs earn coins and rank. */
  coins: boolean;
  /** It keeps a world in place of runs, and so has `coins: false`. */
  keepsWorld?: true;
  /** Where the usual rules of fair play do not fit this game. */
  fairness?: Fairness;
  /** How many can sit at a match. A game that declares this has a `match.ts`. */
  seats?: {
    least: number;
    most: number;
    /** Offers the levels in an online match, starting with this one. */
    level?: number;
    /** The options that the match reads. By default, all but those that choose who plays. */
    options?: readonly string[];
  };
  /** Three to six. */
  achievements?: readonly Achievement[];
  /** A sentence or two for the game's page and for search engines. */
  description: string;
  /** How to play, a short paragraph each. */
  help: readonly string[];
  controls: { touch: string; mouse: string; keyboard: string };
  /** The keys that teach a game best played by keyboard, where its tags do not say. */
  keyCaps?: readonly KeyCap[];
  /** Level names in order. A game with levels ranks the sum of a player's bests. */
  levels?: readonly string[];
  /** A last level that cannot be won, and is open from the start. */
  endlessLevel?: number;
  /** Its levels are difficulties, each dealt afresh, so an expert need not climb to hers. */
  openLevels?: true;
  /** Offers a puzzle of the day, which is this level with the day's seed. */
  dailyLevel?: number;
  /** Counts her games, wins and streaks, for each choice of options. */
  statistics?: true;
  /** Those that its view heeds. The pause menu offers them. */
  comforts?: readonly Comfort[];
  options: { [Name in keyof Options]: Option<Options[Name]> };
}

export function levelCount(meta: Meta): number {
  return meta.levels?.length ?? 1;
}

/** Empty for a game that is played by pointing, which a hand teaches instead. */
export function keyCapsOf({ keyCaps, tags }: Meta): readonly KeyCap[] {
  if (keyCaps) return keyCaps;
  if (tags?.controls.includes('arrow keys')) return ['left', 'up', 'down', 'right'];
  return tags?.controls.includes('one button') ? ['space'] : [];
}

export type SetupCheck = { ok: true; setup: Setup } | { ok: false; message: string };

/** Fills in the defaults, and names the first thing that the game does not offer. */
export function checkSetup(meta: Meta, { level = 1, options = {} }: Partial<Setup>): SetupCheck {
  const levels = levelCount(meta);
  if (!Number.isInteger(level) || level < 1 || level > levels) {
    const offered = levels === 1 ? 'only level 1' : `levels 1 to ${levels}`;
    return { ok: false, message: `${meta.name} has ${offered}` };
  }
  const unknown = Object.keys(options).find((name) => !Object.hasOwn(meta.options, name));
  if (unknown !== undefined) {
    return { ok: false, message: `${meta.name} has no option "${unknown}"` };
  }
  const chosen: GameOptions = {};
  for (const [name, option] of Object.entries(meta.options)) {
    const values = option.choices.map((choice) => choice.value);
    const value = options[name] ?? option.default;
    if (!values.includes(value) && !Object.hasOwn(option.retired ?? {}, value)) {
      return { ok: false, message: `Option "${name}" must be one of: ${values.join(', ')}` };
    }
    chosen[name] = value;
  }
  return { ok: true, setup: { level, options: chosen } };
}

/** The same, for callers to whom a wrong setup is a mistake rather than input. */
export function resolveSetup(meta: Meta, wanted: Partial<Setup> = {}): Setup {
  const check = checkSetup(meta, wanted);
  if (!check.ok) throw new Error(check.message);
  return check.setup;
}

/** The options that an online match offers, by name. */
export function matchOptionsOf({ seats, options }: Meta): [string, Option][] {
  return Object.entries(options).filter(
    ([name, { ladder, choices }]) =>
      seats?.options?.includes(name) ?? (ladder !== 'rival' && !choices.some(({ local }) => local)),
  );
}

/** True for pass-and-play and its like, which are never recorded. */
export function isLocalSetup(meta: Meta, { options }: Setup): boolean {
  return Object.entries(meta.options).some(([name, option]) =>
    option.choices.some((choice) => choice.local && choice.value === options[name]),
  );
}

/** What stands between a player and a choice: nothing, unless she lacks its achievement. */
export function lockOn(
  meta: Meta,
  choice: Choice,
  earned: readonly string[],
): Achievement | undefined {
  return meta.achievements?.find(({ id }) => id === choice.earnedBy && !earned.includes(id));
}

/** The achievements that a setup's choices ask for. */
export function locksOn(
  meta: Meta,
  { options }: Setup,
  earned: readonly string[] = [],
): Achievement[] {
  return Object.entries(meta.options).flatMap(([name, { choices }]) =>
    choices.flatMap(
      (choice) => (choice.value === options[name] && lockOn(meta, choice, earned)) || [],
    ),
  );
}
