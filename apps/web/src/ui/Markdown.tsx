import type { ComponentProps, ReactNode } from 'react';
import ReactMarkdown, { type Components, defaultUrlTransform } from 'react-markdown';
import { Link } from 'react-router-dom';
import remarkGfm from 'remark-gfm';
import { t } from '../messages';
import styles from './Markdown.module.css';

/** A wide table scrolls by itself, by keyboard too, and leaves the page its width. */
function Table({ children }: ComponentProps<'table'>): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- Safari scrolls by keys only what has the focus.
    <section className={styles.table} aria-label={t('Table')} tabIndex={0}>
      <table>{children}</table>
    </section>
  );
}

const COMPONENTS: Components = {
  a: ({ href, children }) => (href ? <Link to={href}>{children}</Link> : children),
  table: Table,
};

/** remark-gfm finds bare addresses by a lookbehind, which Safari lacks before 16.4. */
function canLookBehind(): boolean {
  try {
    return new RegExp('(?<!a)b').test('b');
  } catch {
    return false;
  }
}

const PLUGINS = canLookBehind() ? [remarkGfm] : [];

interface MarkdownProps {
  text: string;
  /** These addresses are not linked to. */
  deadLinks?: string[];
}

/** HTML inside the text stays text, and `javascript:` links are dropped. */
export function Markdown({ text, deadLinks = [] }: MarkdownProps): ReactNode {
  function addressFor(url: string): string {
    const isDead = deadLinks.some((link) => url === link || url === encodeURI(link));
    return isDead ? '' : defaultUrlTransform(url);
  }

  return (
    <div className={styles.prose}>
      <ReactMarkdown components={COMPONENTS} remarkPlugins={PLUGINS} urlTransform={addressFor}>
        {text}
      </ReactMarkdown>
    </div>
  );
}
