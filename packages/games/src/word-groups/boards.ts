/**
 * A board is four groups, the plainest first. In `boards.json` a group is its name, its words and,
 * after a stroke, its decoys: words of other groups that would fit it too.
 */
import { at } from '@playloft/engine/rules';
import written from './boards.json' with { type: 'json' };

export interface Group {
  name: string;
  words: string[];
  decoys: string[];
}

export const GROUP_SIZE = 4;

function groupFrom(line: string): Group {
  const parts = line.split(/: | \/ /);
  return { name: at(parts, 0), words: at(parts, 1).split(' '), decoys: parts[2]?.split(' ') ?? [] };
}

export const BOARDS: readonly Group[][] = written.map((board) => board.map(groupFrom));
