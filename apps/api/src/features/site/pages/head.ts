/** The tags that crawlers and link previews read, and the first data for the browser. */
import {
  brandPicturePath,
  type Design,
  FIRST_DATA_ID,
  type FirstData,
  type HeadTags,
  KEYWORDS,
  plainPath,
} from '@playloft/contracts';
import escapeHtml from 'escape-html';
import type { Words } from '../../../platform/words/words';
import { brandingOf } from './branding';
import { type MetaTag, readMetaTags } from './meta-tags';
import type { Page } from './page';

function meta(key: MetaTag['key'], tags: Record<string, string | undefined>): MetaTag[] {
  return Object.entries(tags).flatMap(([name, content]) => (content ? { key, name, content } : []));
}

/** With no `<` in it, no text inside can end the element. */
function dataScript(attributes: string, data: object): string {
  return `<script ${attributes}>${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;
}

function ownHeadOf({ head_tags }: Design, path: string): HeadTags | undefined {
  return head_tags.find((own) => plainPath(own.path) === plainPath(path));
}

function alternates(path: string, { languages, public_url }: FirstData['site']): string[] {
  if (languages.length < 2) return [];
  return [...languages, { tag: 'x-default', prefix: '' }].map(
    ({ tag, prefix }) =>
      `<link rel="alternate" hreflang="${tag}" href="${escapeHtml(public_url + prefix + path)}">`,
  );
}

export function headTags(
  page: Page,
  design: Design,
  site: FirstData['site'],
  words: Words,
): string[] {
  const own = page.status ? undefined : ownHeadOf(design, page.path);
  const title = words.say(own?.title ?? '') || page.title;
  const description = words.say(own?.description ?? '') || page.description;
  const prefix = page.isUntranslated ? '' : words.prefix;
  const canonical = own?.canonical.startsWith('https:')
    ? own.canonical
    : site.public_url + prefix + (own?.canonical || page.path);
  const image = own?.picture
    ? brandPicturePath(own.picture, 'social')
    : (page.image ?? brandingOf(design).sharePicture);
  const robots = description && !own?.noindex ? 'index, follow' : 'noindex';
  const others = site.languages
    .slice(1)
    .map(({ tag }) => tag)
    .join(' ');
  const hasAlternates = robots !== 'noindex' && !own?.canonical && !page.isUntranslated;
  const usual = [
    ...meta('name', {
      description,
      keywords: words.say(KEYWORDS),
      robots,
      'twitter:card': 'summary_large_image',
    }),
    ...meta('property', {
      'og:type': 'website',
      'og:site_name': site.name,
      'og:title': title,
      'og:description': description,
      'og:url': canonical,
      'og:image': new URL(image, site.public_url).href,
      'og:image:width': '1200',
      'og:image:height': '630',
    }),
  ];
  const pasted = own?.meta ? readMetaTags(own.meta).tags : [];
  const tags = [...usual.filter(({ name }) => !pasted.some((tag) => tag.name === name)), ...pasted];
  const firstData: FirstData = { site, ...page.firstData };
  return [
    `<title>${escapeHtml(title)}</title>`,
    `<link rel="canonical" href="${escapeHtml(canonical)}">`,
    ...(page.kind || !others ? [] : [`<meta name="other-languages" content="${others}">`]),
    ...(hasAlternates ? alternates(page.path, site) : []),
    ...tags.map(
      ({ key, name, content }) =>
        `<meta ${key}="${escapeHtml(name)}" content="${escapeHtml(content)}">`,
    ),
    ...(page.structuredData ? [dataScript('type="application/ld+json"', page.structuredData)] : []),
    dataScript(`type="application/json" id="${FIRST_DATA_ID}"`, firstData),
  ];
}
