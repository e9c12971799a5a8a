/** The tags that crawlers and link previews read, and the first data for the browser. */
import { FIRST_DATA_ID, type FirstData, KEYWORDS } from '@playloft/contracts';
import escapeHtml from 'escape-html';
import type { Config } from '../../../platform/config';
import { siteSettings } from '../settings/settings';
import type { Page } from './page';

const SITE_PREVIEW = '/social.jpg';

function meta(key: 'name' | 'property', tags: Record<string, string | undefined>): string[] {
  return Object.entries(tags).flatMap(([name, content]) =>
    content ? [`<meta ${key}="${name}" content="${escapeHtml(content)}">`] : [],
  );
}

/** With no `<` in it, no text inside can end the element. */
function dataScript(attributes: string, data: object): string {
  return `<script ${attributes}>${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;
}

function socialCard({ title, description, path, image }: Page, config: Config): string[] {
  return [
    ...meta('property', {
      'og:type': 'website',
      'og:site_name': config.SITE_NAME,
      'og:title': title,
      'og:description': description,
      'og:url': config.PUBLIC_URL + path,
      'og:image': new URL(image ?? SITE_PREVIEW, config.PUBLIC_URL).href,
      'og:image:width': '1200',
      'og:image:height': '630',
    }),
    ...meta('name', { 'twitter:card': 'summary_large_image' }),
  ];
}

export function headTags(page: Page, config: Config): string[] {
  const { title, description, path, structuredData } = page;
  const firstData: FirstData = { site: siteSettings(config), ...page.firstData };
  const robots = description ? 'index, follow' : 'noindex';
  return [
    `<title>${escapeHtml(title)}</title>`,
    ...meta('name', { description, keywords: KEYWORDS, robots }),
    `<link rel="canonical" href="${escapeHtml(config.PUBLIC_URL + path)}">`,
    ...socialCard(page, config),
    ...(structuredData ? [dataScript('type="application/ld+json"', structuredData)] : []),
    dataScript(`type="application/json" id="${FIRST_DATA_ID}"`, firstData),
  ];
}
