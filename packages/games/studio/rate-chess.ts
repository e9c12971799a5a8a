/** `npm run rate-chess -- ELO GAMES` plays the champion against a Stockfish that is held to that rating. */
import { createRun, isOver, resolveSetup } from '@playloft/engine/rules';
import { meta, type Options } from '../src/chess/meta';
import type { Ply } from '../src/chess/position';
import { moveFor, rules } from '../src/chess/rules';
import { startStockfish } from './stockfish';

const [elo = '2000', games = '20'] = process.argv.slice(2);
/** A limited Stockfish picks its move by this depth, so a busy machine does not weaken it. */
const DEPTH = 11;

const stockfish = startStockfish({ UCI_LimitStrength: 'true', UCI_Elo: elo });
const results = { lost: 0, drawn: 0, won: 0 };
for (let seed = 0; seed < Number(games); seed += 1) {
  const options = { opponent: 'champion', color: seed % 2 ? 'white' : 'black' };
  const plies: Ply[] = [];
  const run = createRun(
    rules,
    { level: 1, seed, options: resolveSetup(meta, { options }).options as Options },
    { onCue: (cue) => cue.kind === 'moved' && plies.push(cue.ply) },
  );
  while (!isOver(run.status())) {
    if (run.tick()) continue;
    const { position } = run.state;
    run.play(moveFor(position, (await stockfish.ask(position, plies, DEPTH)).ply));
  }
  results[run.status().phase as keyof typeof results] += 1;
  console.log(
    `The champion has won ${results.lost}, drawn ${results.drawn} and lost ${results.won}`,
  );
}
stockfish.quit();
