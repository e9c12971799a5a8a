/** `npm run rate-chess -- ELO GAMES` plays the champion against Stockfish, which must be on the path. */
import { spawn } from 'node:child_process';
import { on } from 'node:events';
import { createInterface } from 'node:readline';
import { createRun, isOver, resolveSetup } from '@playloft/engine/rules';
import { meta, type Options } from '../src/chess/meta';
import { legalPlies } from '../src/chess/plies';
import { fromOf, LETTERS, nameOf, type Ply, promotionOf, toOf } from '../src/chess/position';
import { moveFor, rules } from '../src/chess/rules';

const [elo = '2000', games = '20'] = process.argv.slice(2);
/** A limited Stockfish picks its move by this depth, so a busy machine does not weaken it. */
const DEPTH = 11;

const stockfish = spawn('stockfish');
const lines = on(createInterface(stockfish.stdout), 'line');
const tell = (command: string): void => void stockfish.stdin.write(`${command}\n`);

const uciOf = (ply: Ply): string =>
  nameOf(fromOf(ply)) + nameOf(toOf(ply)) + LETTERS.charAt(promotionOf(ply)).trim().toLowerCase();

async function replyTo(moves: readonly string[]): Promise<string> {
  tell(`position startpos moves ${moves.join(' ')}\ngo depth ${DEPTH}`);
  for (;;) {
    const [word, move = ''] = String((await lines.next()).value).split(' ');
    if (word === 'bestmove') return move;
  }
}

tell(`setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value ${elo}`);
const results = { lost: 0, drawn: 0, won: 0 };
for (let seed = 0; seed < Number(games); seed += 1) {
  const options = { opponent: 'champion', color: seed % 2 ? 'white' : 'black' };
  const moves: string[] = [];
  const run = createRun(
    rules,
    { level: 1, seed, options: resolveSetup(meta, { options }).options as Options },
    { onCue: (cue) => cue.kind === 'moved' && moves.push(uciOf(cue.ply)) },
  );
  while (!isOver(run.status())) {
    if (run.tick()) continue;
    const [{ position }, reply] = [run.state, await replyTo(moves)];
    for (const ply of legalPlies(position).filter((one) => uciOf(one) === reply))
      run.play(moveFor(position, ply));
  }
  results[run.status().phase as keyof typeof results] += 1;
  console.log(
    `The champion has won ${results.lost}, drawn ${results.drawn} and lost ${results.won}`,
  );
}
tell('quit');
