import type { Words } from '../words/words';
import type { Letter } from './letter';

/** With its links to the site's pages in that language too. */
export function translateLetter(letter: Letter, words: Words, siteUrl: string): Letter {
  const { subject, paragraphs, button, footnote, unsubscribe } = letter;
  const linked = (text: string): string =>
    text.replace(`${siteUrl}/`, () => `${siteUrl}${words.prefix}/`);
  return {
    ...letter,
    subject: words.say(subject),
    paragraphs: paragraphs.map((text) => words.say(text)),
    button: button && { label: words.say(button.label), url: linked(button.url) },
    footnote: footnote && linked(words.say(footnote)),
    unsubscribe: unsubscribe && { ...unsubscribe, pageUrl: linked(unsubscribe.pageUrl) },
  };
}
