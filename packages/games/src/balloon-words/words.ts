/** The word kit's themes, each with as many words again, since a flight needs no grid to hold them. */
import { at } from '@playloft/engine/rules';
import { THEMES as SHARED, type Theme } from '../kits/words/themes';
import more from './words.json' with { type: 'json' };

export const THEMES: readonly Theme[] = SHARED.map(({ name, words }, theme) => ({
  name,
  words: [...words, ...at(more, theme).split(' ')],
}));
