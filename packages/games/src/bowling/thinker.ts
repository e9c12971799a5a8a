import { thinkHere } from '@playloft/engine/thinker';
import { opponent } from './opponent';

thinkHere(opponent);
