/** A mail as plain data. Its text and its HTML are both made from it, so they cannot differ. */
import escapeHtml from 'escape-html';

export interface Letter {
  to: string;
  replyTo?: string;
  subject: string;
  paragraphs: string[];
  button?: { label: string; url: string };
  /** Small print under the button. */
  footnote?: string;
  /** Marks list mail. `oneClickUrl` is where a mail program posts; `pageUrl` is for people. */
  unsubscribe?: { oneClickUrl: string; pageUrl: string };
}

export function asText(letter: Letter, siteName: string): string {
  const { paragraphs, button, footnote, unsubscribe } = letter;
  return [
    ...paragraphs,
    button && `${button.label}:\n${button.url}`,
    footnote,
    unsubscribe && `Unsubscribe:\n${unsubscribe.pageUrl}`,
    siteName,
  ]
    .filter(Boolean)
    .join('\n\n');
}

// Mail programs drop style sheets, so the styles are inline.
const STYLES = {
  body: 'margin:0;padding:24px;background:#f3f0ff;color:#1f1a3d;font:16px/1.5 system-ui,sans-serif',
  card: 'max-width:520px;margin:auto;padding:32px;border-radius:16px;background:#fff',
  brand: 'margin:0;color:#5b3df5;font-size:20px;font-weight:700',
  button:
    'display:inline-block;padding:12px 24px;border-radius:24px;background:#5b3df5;color:#fff;' +
    'font-weight:700;text-decoration:none',
  small: 'color:#5d5880;font-size:13px',
};

function paragraph(text: string, style = ''): string {
  return `<p style="${style}">${escapeHtml(text).replaceAll('\n', '<br>')}</p>`;
}

function link(label: string, url: string, style: string): string {
  return `<p><a href="${escapeHtml(url)}" style="${style}">${escapeHtml(label)}</a></p>`;
}

export function asHtml(letter: Letter, siteName: string): string {
  const { subject, paragraphs, button, footnote, unsubscribe } = letter;
  return [
    `<!doctype html><html lang="en"><body style="${STYLES.body}"><div style="${STYLES.card}">`,
    paragraph(siteName, STYLES.brand),
    `<h1 style="font-size:22px">${escapeHtml(subject)}</h1>`,
    ...paragraphs.map((text) => paragraph(text)),
    button && link(button.label, button.url, STYLES.button),
    footnote && paragraph(footnote, STYLES.small),
    unsubscribe && link('Unsubscribe', unsubscribe.pageUrl, STYLES.small),
    '</div></body></html>',
  ]
    .filter(Boolean)
    .join('\n');
}
