/** Names appear on public boards that children read. */
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { t } from '../../../messages';
import { refusal } from '../../../platform/failure';
import { SHIPPED_LANGUAGES, wordListIn } from '../../../platform/words/shipped';

export function wordList(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Listed words that also lie inside real names, such as Annalisa, Hancock and Yamashita. */
const ONLY_AS_WORDS = wordList(
  t('anal anus arse ass cock cum dick fag negro penis piss porn rape semen sex shit tit wank', {
    context: 'rude as whole words',
  }),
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

/** Without accents, Arabic's article, or the stretching of a letter. A doubled one may make another word. */
function plainWordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('n\u0303', 'ñ')
    .replaceAll(/[^\P{M}\p{sc=Devanagari}]|\u093c|\u0640|\p{Cf}/gu, '')
    .replaceAll('ة', 'ه')
    .replaceAll(/(.)\1{2,}/g, '$1');
  return (plain.match(/[\p{L}\p{M}]+/gu) ?? []).map((word) => word.replace(/^ال/, ''));
}

let rudeWords: Set<string> | undefined;

/** Only whole words count, since short ones lie inside many names: Computadora, Prakasam. */
function isRudeElsewhere(name: string): boolean {
  rudeWords ??= new Set(
    SHIPPED_LANGUAGES.flatMap((tag) => wordListIn(tag, 'rude as whole words')).flatMap(
      plainWordsOf,
    ),
  );
  const words = [name, name.replaceAll(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')].flatMap(plainWordsOf);
  return words.some((word) => rudeWords?.has(word));
}

export function isFriendly(name: string): boolean {
  if (isRudeElsewhere(name)) return false;
  return !matcher.getAllMatches(name).some((match) => {
    const word = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord;
    if (!word || !ONLY_AS_WORDS.includes(word)) return true;
    const [before, after] = [name.slice(0, match.startIndex), name.slice(match.endIndex + 1)];
    return BEGINNING.test(before) && ENDING.test(after);
  });
}

export function checkName(name: string): void {
  if (!isFriendly(name)) throw refusal(t('Please choose a friendlier User Name'));
}

/** What two names share if a reader would take them for the same: case and width aside. */
export function nameKeyOf(name: string): string {
  return name
    .normalize('NFKC')
    .replaceAll(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toUpperCase()
    .toLowerCase();
}
