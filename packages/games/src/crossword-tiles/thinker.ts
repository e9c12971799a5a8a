import { thinkHere } from '@playloft/engine/thinker';
import { openDictionary } from '../kits/words/dictionary';
import { opponent } from './opponent';

thinkHere(opponent, openDictionary);
