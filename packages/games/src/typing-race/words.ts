/** All that a text is made from. It is fetched after the first frame. */
import { FRIENDLY } from '../kits/words/friendly';

export { UNWANTED as unwanted } from '../kits/words/unwanted';
export { default as sentences } from './sentences.json' with { type: 'json' };

export const shortWords = [...FRIENDLY].filter((word) => word.length <= 5);
