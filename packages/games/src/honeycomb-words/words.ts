/** The words that some hive can spell. They are fetched after the first frame. */
import { unpack } from '../kits/words/packing';
import packed from './words.json' with { type: 'json' };

export const common: readonly string[] = packed.common.flatMap(unpack);
export const rare: ReadonlySet<string> = new Set(packed.rare.flatMap(unpack));
