/** A mail as plain data. Its text and its HTML are both made from it, so they cannot differ. */
import escapeHtml from 'escape-html';
import { t } from '../../messages';
import type { Palette } from '../design/palette';
import type { Words } from '../words/words';
import { markdownAsHtml, markdownAsText } from './markdown';

export interface Letter {
  to: string;
  replyTo?: string;
  /** A player's, or null for the site's default. Staff's mail has none, and stays English. */
  language?: string | null;
  subject: string;
  paragraphs: string[];
  /** After the paragraphs. */
  markdown?: string;
  button?: { label: string; url: string };
  /** Small print under the button. */
  footnote?: string;
  /** Marks list mail. `oneClickUrl` is where a mail program posts; `pageUrl` is for people. */
  unsubscribe?: { oneClickUrl: string; pageUrl: string };
}

/** Whose mail it is. */
export interface Brand {
  name: string;
  language: string;
  /** The reader's. */
  words: Words;
  siteUrl: string;
  logoUrl: string | undefined;
  showsName: boolean;
  palette: Palette;
}

export function asText(letter: Letter, { name, siteUrl, words }: Brand): string {
  const { paragraphs, markdown, button, footnote, unsubscribe } = letter;
  return [
    ...paragraphs,
    markdown && markdownAsText(markdown, siteUrl),
    button && `${button.label}:\n${button.url}`,
    footnote,
    unsubscribe && `${words.say(t('Unsubscribe'))}:\n${unsubscribe.pageUrl}`,
    name,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Mail programs drop style sheets, so the styles are inline. */
function stylesOf(palette: Palette): Record<'body' | 'bar' | 'card' | 'button' | 'small', string> {
  const column = 'max-width:520px;margin:auto';
  return {
    body: `margin:0;padding:24px 12px;background:${palette.paper};color:${palette.ink};font:16px/1.5 system-ui,sans-serif`,
    bar: `${column};padding:16px 28px;border-radius:16px 16px 0 0;background:${palette.bar};color:${palette['on-bar']};font-size:20px;font-weight:700`,
    card: `${column};padding:12px 28px 20px;border-radius:0 0 16px 16px;background:${palette.card}`,
    button: `display:inline-block;padding:12px 24px;border-radius:24px;background:${palette.button};color:${palette['on-button']};font-weight:700;text-decoration:none`,
    small: `color:${palette['ink-soft']};font-size:13px`,
  };
}

function masthead({ name, logoUrl, showsName }: Brand): string {
  const [words, alt] = showsName ? [escapeHtml(name), ''] : ['', escapeHtml(name)];
  if (!logoUrl) return words;
  return `<img src="${escapeHtml(logoUrl)}" alt="${alt}" height="40" style="margin-right:10px;vertical-align:middle">${words}`;
}

function paragraph(text: string, style = ''): string {
  return `<p style="${style}">${escapeHtml(text).replaceAll('\n', '<br>')}</p>`;
}

function link(label: string, url: string, style: string): string {
  return `<p><a href="${escapeHtml(url)}" style="${style}">${escapeHtml(label)}</a></p>`;
}

export function asHtml(letter: Letter, brand: Brand): string {
  const { subject, paragraphs, markdown, button, footnote, unsubscribe } = letter;
  const styles = stylesOf(brand.palette);
  const { words } = brand;
  return [
    `<!doctype html><html lang="${markdown ? brand.language : (words.tag ?? 'en')}"><body dir="${markdown ? 'auto' : words.direction}" style="${styles.body}">`,
    `<div style="${styles.bar}">${masthead(brand)}</div><div style="${styles.card}">`,
    `<h1 style="font-size:22px">${escapeHtml(subject)}</h1>`,
    ...paragraphs.map((text) => paragraph(text)),
    markdown && markdownAsHtml(markdown, brand.siteUrl, brand.palette.link),
    button && link(button.label, button.url, styles.button),
    footnote && paragraph(footnote, styles.small),
    unsubscribe && link(words.say(t('Unsubscribe')), unsubscribe.pageUrl, styles.small),
    '</div></body></html>',
  ]
    .filter(Boolean)
    .join('\n');
}
