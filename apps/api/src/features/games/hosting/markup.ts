/** The tags of a game's page, with their places, so that it can be changed without being rewritten. */
import { Parser } from 'htmlparser2';

export interface Tag {
  name: string;
  attributes: Record<string, string>;
  start: number;
  end: number;
}

export interface Markup {
  tags: Tag[];
  title: string;
  /** Where the doctype ends, after which a script may stand. */
  doctypeEnd: number | undefined;
}

/** Takes the beginning of a page too. A tag that is cut off is left out. */
export function readMarkup(html: string): Markup {
  const markup: Markup = { tags: [], title: '', doctypeEnd: undefined };
  let titles = 0;
  const parser: Parser = new Parser({
    onprocessinginstruction(name) {
      if (name === '!doctype' && markup.tags.length === 0) markup.doctypeEnd = parser.endIndex + 1;
    },
    onopentag(name, attributes, isImplied) {
      if (isImplied) return;
      markup.tags.push({ name, attributes, start: parser.startIndex, end: parser.endIndex + 1 });
    },
    ontext(text) {
      if (titles === 0 && markup.tags.at(-1)?.name === 'title') markup.title += text;
    },
    onclosetag(name) {
      if (name === 'title') titles += 1;
    },
  });
  parser.write(html);
  return markup;
}
