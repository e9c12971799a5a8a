import unwanted from './lists/unwanted.json' with { type: 'json' };
import { unpack } from './packing';

/** Rude and grim words, which random letters must never spell. */
export const UNWANTED: readonly string[] = unwanted.flatMap(unpack);
