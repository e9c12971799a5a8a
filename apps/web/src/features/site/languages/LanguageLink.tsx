import type { SiteLanguage } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { addressUnder, CHOICE_KEY } from '../../../shared/device/language';
import { writeText } from '../../../shared/device/storage';
import styles from './languages.module.css';

/** To this page in that language, by a full load. Following it is her choice, which is kept. */
export function LanguageLink({ tag, name, prefix }: SiteLanguage): ReactNode {
  return (
    <a
      href={addressUnder(prefix)}
      lang={tag}
      hrefLang={tag}
      className={styles.link}
      aria-current={tag === document.documentElement.lang}
      onClick={() => writeText(CHOICE_KEY, tag)}
    >
      {name}
    </a>
  );
}
