import { at } from '@playloft/engine/rules';

/** A world stores each block by its place in this list, so the order never changes. */
export const BLOCKS = [
  'air',
  'grass',
  'earth',
  'sand',
  'stone',
  'log',
  'leaves',
  'planks',
  'brick',
  'tiles',
  'glass',
  'lantern',
  'bed',
  'flowers',
  'blossom',
  'books',
  'thatch',
  'snow',
  'crystal',
  'gold',
  'white',
  'red',
  'yellow',
  'blue',
  'black',
] as const;
export type BlockId = (typeof BLOCKS)[number];

export const AIR = 0;
export const codeOf = (block: BlockId): number => BLOCKS.indexOf(block);
export const blockOf = (code: number): BlockId => at(BLOCKS, code);
