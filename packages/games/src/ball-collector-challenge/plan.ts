/**
 * Reads a level's plan. Each line is a part: `name kind x y words > the names that it pours into`.
 *
 * - A jar's kind is its form. Its words are its loads from the top, each on a pin of its own
 *   (`grey:30/bomb/empty`), `size=2`, `pegs`, and for its neck `open`, `locked` or `rock`.
 * - A `fork` pours into its first name until its pin is pulled, and then into its second.
 * - A `portal` pours out of an `outlet`, with no tube between them.
 * - A `dye` and a `cup` may name a colour. A cup stands on the floor, so its y is its goal.
 */
import type { Vec } from '@playloft/engine/rules';
import { type Form, isForm } from './forms';

export const COLOURS = ['bright', 'red', 'blue'] as const;
const KINDS = [...COLOURS, 'grey', 'bomb', 'key'] as const;
const FITTINGS = [
  'fork',
  'bend',
  'double',
  'triple',
  'dye',
  'keyhole',
  'portal',
  'outlet',
  'drain',
  'cup',
] as const;

export type Colour = (typeof COLOURS)[number];
export type Kind = (typeof KINDS)[number];
export type Fitting = (typeof FITTINGS)[number];

export interface Load {
  kind: Kind;
  count: number;
}

export interface Part extends Vec {
  name: string;
  kind: Form | Fitting;
  radius: number;
  /** One for each chamber. */
  loads: (Load | undefined)[];
  colour: Colour;
  words: string[];
  into: string[];
}

const JAR_RADIUS = 40;
const HEAP = 15;

export const isColour = (kind: Kind): kind is Colour => COLOURS.some((colour) => colour === kind);
export const isBall = (kind: Kind): boolean => kind !== 'bomb' && kind !== 'key';

function loadOf(word: string): Load | undefined {
  const [name, count = HEAP] = word.split(':');
  const kind = KINDS.find((other) => other === name);
  return kind && { kind, count: isBall(kind) ? Number(count) : 1 };
}

function partOf(line: string): Part {
  const [head = '', tail] = line.trim().split(' > ');
  const [name = '', word = '', x, y, ...words] = head.split(' ');
  const kind = isForm(word) ? word : FITTINGS.find((fitting) => fitting === word);
  if (!kind) throw new Error(`No such part: ${line}`);
  const size = words.find((other) => other.startsWith('size='))?.slice('size='.length) ?? 1;
  const chambers = words.map((other) => other.split('/').map(loadOf));
  return {
    name,
    kind,
    x: Number(x),
    y: Number(y),
    radius: JAR_RADIUS * Number(size),
    loads: chambers.find((loads) => loads.some(Boolean)) ?? [undefined],
    colour: COLOURS.find((colour) => words.includes(colour)) ?? 'bright',
    words,
    into: tail?.split(' ') ?? [],
  };
}

export const partsOf = (plan: string): Part[] => plan.trim().split('\n').map(partOf);
