/** Names appear on public boards that children read. */
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { refusal } from '../../platform/failure';

const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();

export function wordList(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Real names and places that hold a listed word. */
const ORDINARY_WORDS = wordList(`
  akshit analia analise anusha anushka assad assaf assam assia cockburn cumberland cummings cummins
  dickens dickinson dickson dikshit fagan fukuda fukui fukuoka fukushima hancock harshit hitchcock
  ishita kinoshita kshitij matsushita nigar nigel nigeria nishit peacock penistone pornchai rakshit
  sexton shital yamashita yoshitaka`);

const matcher = new RegExpMatcher({
  ...englishRecommendedTransformers,
  blacklistedTerms,
  whitelistedTerms: [...whitelistedTerms, ...ORDINARY_WORDS],
});

export function isFriendly(name: string): boolean {
  return !matcher.hasMatch(name);
}

export function checkName(name: string): void {
  if (!isFriendly(name)) throw refusal('Please choose a friendlier User Name');
}

/** What two names share if a reader would take them for the same: case and width aside. */
export function nameKeyOf(name: string): string {
  return name
    .normalize('NFKC')
    .replaceAll(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toUpperCase()
    .toLowerCase();
}
