/** From SCOWL, by Kevin Atkinson, whose licence is in `lists/`. */
import answers from './lists/answers.json' with { type: 'json' };
import { unpack } from './packing';

/** What a game may ask for: everyday words, fit for children, spelt alike in Britain and America. */
export const ANSWERS: ReadonlySet<string> = new Set(answers.flatMap(unpack));
