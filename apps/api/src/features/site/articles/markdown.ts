import { LRUCache } from 'lru-cache';
import { fromMarkdown } from 'mdast-util-from-markdown';

/** Each may cost a query whenever the article is read. */
export const MOST_LINKS = 200;

interface MarkdownNode {
  type: string;
  url?: string;
  children?: MarkdownNode[];
}

function addressesUnder({ type, url, children = [] }: MarkdownNode): string[] {
  const isLink = type === 'link' || type === 'definition';
  return isLink && url ? [url] : children.flatMap(addressesUnder);
}

const parsed = new LRUCache<string, string[]>({
  max: 100,
  memoMethod: (markdown) => [...new Set(addressesUnder(fromMarkdown(markdown)))],
});

/** The addresses that a text links to, each once. */
export function linksIn(markdown: string): string[] {
  return parsed.memo(markdown);
}
