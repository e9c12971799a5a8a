/** The same load for any server: many matches of Four in a Row, each with a move every five seconds. */
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '@playloft/engine/rules';

interface OpenMatch {
  /** Sends the move with this number, from the seat whose turn it is. */
  move(number: number, column: number): void;
  close(): void;
}

/** `hear` is told the count of moves that a seat's socket has just been given. */
export type Opener = (hear: (seat: number, moves: number) => void) => Promise<OpenMatch>;

export interface Load {
  matches: number;
  /** For each match. Played in turn across the columns, no line of four comes before the 22nd. */
  moves: number;
}

const MOVE_EVERY_MS = 5000;
const WARM_UP_MOVES = 2;
const OPENING_AT_ONCE = 20;
const COLUMNS = 7;

/** How long each move took to reach the other player. One that never did counts as the whole wait. */
export async function delaysMs(open: Opener, { matches, moves }: Load): Promise<number[]> {
  const tables: { match: OpenMatch; arrivals: Map<number, () => void> }[] = [];
  await Promise.all(
    range(OPENING_AT_ONCE).map(async () => {
      for (const _match of range(matches / OPENING_AT_ONCE)) {
        const arrivals = new Map<number, () => void>();
        const match = await open((seat, count) => seat === count % 2 && arrivals.get(count)?.());
        tables.push({ match, arrivals });
      }
    }),
  );

  const delays: number[] = [];
  const startMs = performance.now();
  await Promise.all(
    tables.map(async ({ match, arrivals }, index) => {
      for (const number of range(WARM_UP_MOVES + moves)) {
        await sleep(startMs + MOVE_EVERY_MS * (number + index / matches) - performance.now());
        const sentMs = performance.now();
        await new Promise<void>((resolve) => {
          arrivals.set(number + 1, resolve);
          setTimeout(resolve, 4 * MOVE_EVERY_MS).unref();
          match.move(number, number % COLUMNS);
        });
        if (number >= WARM_UP_MOVES) delays.push(performance.now() - sentMs);
      }
    }),
  );
  for (const { match } of tables) match.close();
  return delays;
}
