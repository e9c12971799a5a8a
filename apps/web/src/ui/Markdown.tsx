import type { ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import { Link } from 'react-router-dom';
import styles from './Markdown.module.css';

const COMPONENTS: Components = {
  a: ({ href = '', children }) => <Link to={href}>{children}</Link>,
};

/** HTML inside the text stays text, and `javascript:` links are dropped. */
export function Markdown({ text }: { text: string }): ReactNode {
  return (
    <div className={styles.prose}>
      <ReactMarkdown components={COMPONENTS}>{text}</ReactMarkdown>
    </div>
  );
}
