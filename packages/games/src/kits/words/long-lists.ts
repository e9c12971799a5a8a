/** What only judges a word, and so is fetched after a game's first frame. */
import { once } from '@playloft/engine/rules';
import accepted3 from './lists/accepted-3.json' with { type: 'json' };
import accepted4 from './lists/accepted-4.json' with { type: 'json' };
import accepted5 from './lists/accepted-5.json' with { type: 'json' };
import accepted6 from './lists/accepted-6.json' with { type: 'json' };
import accepted7 from './lists/accepted-7.json' with { type: 'json' };
import accepted8 from './lists/accepted-8.json' with { type: 'json' };
import accepted9 from './lists/accepted-9.json' with { type: 'json' };
import accepted10 from './lists/accepted-10.json' with { type: 'json' };
import alsoAccepted from './lists/also-accepted.json' with { type: 'json' };
import refused from './lists/refused.json' with { type: 'json' };
import { unpack } from './packing';

/** By length, and unpacked at the first guess of that length. */
export const accepted = [
  accepted3,
  accepted4,
  accepted5,
  accepted6,
  accepted7,
  accepted8,
  accepted9,
  accepted10,
].map((packed) => once(() => new Set(unpack(packed))));

export const added = once(() => new Set(alsoAccepted.flatMap(unpack)));
export const removed = once(() => new Set(refused.flatMap(unpack)));
