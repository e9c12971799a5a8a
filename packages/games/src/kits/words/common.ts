/**
 * The common words from which Word Wheel and Word Hunter deal, and on which their stored runs
 * depend. They come from SCOWL, by Kevin Atkinson, whose licence is in `lists/`.
 */
import common3 from './lists/common-3.json' with { type: 'json' };
import common4 from './lists/common-4.json' with { type: 'json' };
import common5 from './lists/common-5.json' with { type: 'json' };
import common6 from './lists/common-6.json' with { type: 'json' };
import common7 from './lists/common-7.json' with { type: 'json' };
import common8 from './lists/common-8.json' with { type: 'json' };
import common9 from './lists/common-9.json' with { type: 'json' };
import common10 from './lists/common-10.json' with { type: 'json' };
import { unpack } from './packing';

export const COMMON: ReadonlySet<string> = new Set(
  [common3, common4, common5, common6, common7, common8, common9, common10].flatMap(unpack),
);
