/** Finds the names that hold some text anywhere, as "Pinball" holds "ball". */
import { placeIn, post, type Postings } from '../scores';
import { withoutCaseOrAccents } from '../tags/words';

const LONGEST_PIECE = 3;

/** Spaces and hyphens are dropped too, so that "8ball" and "8-ball" both find "8 Ball". */
export function searchKeyOf(text: string): string {
  return withoutCaseOrAccents(text).replaceAll(/[\s-]/g, '');
}

/** Every run of up to three characters: "ox" has "o", "x" and "ox". */
function piecesOf(key: string): string[] {
  const pieces: string[] = [];
  for (let size = 1; size <= LONGEST_PIECE; size++) {
    for (let end = size; end <= key.length; end++) pieces.push(key.slice(end - size, end));
  }
  return pieces;
}

export interface Names {
  /** In the order of their places. */
  add(searchKey: string): void;
  /** Gives `score` to each game that has none yet and whose name holds the query. */
  scoreHolders(query: string, scores: Uint16Array, score: number): void;
}

export function createNames(): Names {
  const keys: string[] = [];
  const holders = new Map<string, Postings>();
  return {
    add(key) {
      for (const piece of piecesOf(key)) post(holders, piece, keys.length);
      keys.push(key);
    },

    scoreHolders(query, scores, score) {
      const key = searchKeyOf(query);
      // A name that holds the query holds each of its pieces, so the rarest leaves the fewest to read.
      const isPiece = key.length <= LONGEST_PIECE;
      const lists = (isPiece ? [key] : piecesOf(key)).map((piece) => holders.get(piece) ?? []);
      const rarest = lists.reduce((one, other) => (other.length < one.length ? other : one));
      for (const entry of rarest) {
        const place = placeIn(entry);
        if (scores[place] === 0 && (isPiece || keys[place]?.includes(key))) scores[place] = score;
      }
    },
  };
}
