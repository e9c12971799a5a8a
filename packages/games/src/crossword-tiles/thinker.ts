import { thinkHere } from '@playloft/engine/thinker';
import { openLexicon } from './lexicon';
import { opponent } from './opponent';

thinkHere(opponent, openLexicon);
