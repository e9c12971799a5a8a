import '@fontsource-variable/fredoka';
import { mountPlayer } from './engine/player';
import { game } from './game';

const main = document.querySelector('main');
if (!main) throw new Error('index.html has no <main>');

// A third argument lets the page hear of each run, or send scores: see engine/player/host.ts.
mountPlayer(main, game);
