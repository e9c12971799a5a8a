/** An operator's Markdown in a mail, where every address must be whole and every style inline. */
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';

/** HTML inside the text stays text, and `javascript:` links are dropped. */
export function markdownAsHtml(markdown: string, siteUrl: string, linkColor: string): string {
  return micromark(markdown, { extensions: [gfm()], htmlExtensions: [gfmHtml()] })
    .replaceAll(/(?<=<a href="|<img src=")\/(?!\/)/g, `${siteUrl}/`)
    .replaceAll('<a ', `<a style="color:${linkColor}" `)
    .replaceAll('<img ', '<img style="max-width:100%" ');
}

export function markdownAsText(markdown: string, siteUrl: string): string {
  return markdown.replaceAll(/(?<=\]\(|\]: )\/(?!\/)/g, `${siteUrl}/`);
}
