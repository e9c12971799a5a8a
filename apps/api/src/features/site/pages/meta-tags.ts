/** The `<meta>` tags that an operator pastes, as from a search engine's console. Only their words are kept. */
import { Parser } from 'htmlparser2';
import { plainLine } from '../../../platform/text';

export interface MetaTag {
  key: 'name' | 'property';
  name: string;
  content: string;
}

/** The site's own code reads these, or its safety rests on them. */
const RESERVED = /^(viewport|referrer|game-table|game-file:.*|catalogues|game-language)$/i;

/** `fault` names the first thing in the text that is no such tag. */
export function readMetaTags(text: string): { tags: MetaTag[]; fault: string | undefined } {
  const tags: MetaTag[] = [];
  const faults: string[] = [];
  const parser = new Parser({
    onopentag(element, { name, property, content }) {
      const named = name ?? property;
      if (element !== 'meta') faults.push(`<${plainLine(element, 20)}>`);
      else if (!named || content === undefined) faults.push('A <meta> with no name or no content');
      else if (RESERVED.test(named.trim())) faults.push(`<meta name="${named}">`);
      else tags.push({ key: name ? 'name' : 'property', name: named, content });
    },
    ontext(words) {
      if (words.trim()) faults.push(`"${plainLine(words, 40)}"`);
    },
  });
  parser.end(text);
  const isCutShort = text.lastIndexOf('<') > text.lastIndexOf('>');
  return { tags, fault: faults[0] ?? (isCutShort ? 'A tag with no end' : undefined) };
}
