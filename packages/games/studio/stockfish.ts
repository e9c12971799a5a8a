/** Stockfish as a sparring partner and a judge of positions. It must be on the path, and is no part of any game. */
import { spawn } from 'node:child_process';
import { on } from 'node:events';
import { createInterface } from 'node:readline';
import { legalPlies } from '../src/chess/plies';
import {
  fromOf,
  LETTERS,
  nameOf,
  type Ply,
  type Position,
  promotionOf,
  toOf,
} from '../src/chess/position';

export interface Stockfish {
  /** `position` is where the plies lead. The worth is to the side to move, and infinite for a mate. */
  ask(position: Position, plies: Ply[], depth: number): Promise<{ ply: Ply; worth: number }>;
  quit(): void;
}

const uciOf = (ply: Ply): string =>
  nameOf(fromOf(ply)) + nameOf(toOf(ply)) + LETTERS.charAt(promotionOf(ply)).trim().toLowerCase();

export function startStockfish(options: Record<string, string> = {}): Stockfish {
  const program = spawn('stockfish');
  const lines = on(createInterface(program.stdout), 'line');
  const tell = (command: string): void => void program.stdin.write(`${command}\n`);
  for (const [name, value] of Object.entries(options))
    tell(`setoption name ${name} value ${value}`);

  return {
    async ask(position, plies, depth) {
      tell(`position startpos moves ${plies.map(uciOf).join(' ')}\ngo depth ${depth}`);
      for (let worth = 0; ;) {
        const line = String((await lines.next()).value);
        const [, unit, score] = / score (cp|mate) (-?\d+)/.exec(line) ?? [];
        if (unit) worth = Number(score) * (unit === 'cp' ? 1 : Infinity);
        const [word, move] = line.split(' ');
        if (word !== 'bestmove') continue;
        const ply = legalPlies(position).find((one) => uciOf(one) === move);
        if (ply === undefined) throw new Error(`Stockfish answered "${line}"`);
        return { ply, worth };
      }
    },
    quit: () => tell('quit'),
  };
}
