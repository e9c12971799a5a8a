/** The rivals' words as a tree of letters. Branches are chained, since a Map in each would take 13 MB. */
import { once } from '@playloft/engine/rules';
import { everydayWords } from './lexicon';

export interface Branch {
  letter: string;
  ends: boolean;
  /** The first that grows from this one. */
  first: Branch | undefined;
  /** The next that grows from the same one as this. */
  beside: Branch | undefined;
}

function sprout(letter: string): Branch {
  return { letter, ends: false, first: undefined, beside: undefined };
}

export function branchOf({ first }: Branch, letter: string): Branch | undefined {
  let branch = first;
  while (branch && branch.letter !== letter) branch = branch.beside;
  return branch;
}

/** A new branch comes last. The rivals' choices, and so stored runs, depend on that order. */
function grow(stem: Branch, letter: string): Branch {
  let branch = (stem.first ??= sprout(letter));
  while (branch.letter !== letter) branch = branch.beside ??= sprout(letter);
  return branch;
}

export const vocabulary = once(() => {
  const root = sprout('');
  for (const word of everydayWords()) word.split('').reduce(grow, root).ends = true;
  return root;
});
