/** Names appear on public boards that children read. */
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { refusal } from '../../../platform/failure';

export function wordList(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Listed words that also lie inside real names, such as Annalisa, Hancock and Yamashita. */
const ONLY_AS_WORDS = wordList(
  'anal anus arse ass cock cum dick fag negro penis piss porn rape semen sex shit tit wank',
);

/** What may stand before and after one of those, and leave it the same word. */
const BEGINNING = /(^|\P{L}|big|bull|dumb)$/iu;
const ENDING = /^(bag|e?d|e?r|face|got|head|hole|hub|ing|sucker|y)?s?($|\P{L})/iu;

/** Real names that the rules above would still catch. */
const REAL_NAMES = wordList('cumming fukuda fukui fukumoto fukuoka fukushima nigar');

const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();

const matcher = new RegExpMatcher({
  ...englishRecommendedTransformers,
  blacklistedTerms,
  whitelistedTerms: [...whitelistedTerms, ...REAL_NAMES],
});

export function isFriendly(name: string): boolean {
  return !matcher.getAllMatches(name).some((match) => {
    const word = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord;
    if (!word || !ONLY_AS_WORDS.includes(word)) return true;
    const [before, after] = [name.slice(0, match.startIndex), name.slice(match.endIndex + 1)];
    return BEGINNING.test(before) && ENDING.test(after);
  });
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
