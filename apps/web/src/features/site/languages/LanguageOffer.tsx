import type { SiteLanguage } from '@playloft/contracts';
import { type ReactNode, useEffect, useState } from 'react';
import { writeText } from '../../../shared/device/storage';
import { Button } from '../../../ui/Button';
import { LanguageLink } from './LanguageLink';
import styles from './languages.module.css';
import { OFFERED_KEY } from './offer';

/** Shown once, in the language that it offers. It lies at the top, clear of the privacy question. */
export function LanguageOffer({ language }: { language: SiteLanguage }): ReactNode {
  const [isOpen, setOpen] = useState(true);
  useEffect(() => writeText(OFFERED_KEY, language.tag), [language]);
  if (!isOpen) return null;
  return (
    <section className={styles.offer} lang={language.tag} dir="auto" aria-label={language.offer}>
      <p>{language.offer}</p>
      <LanguageLink {...language} />
      <Button tone="text" onClick={() => setOpen(false)}>
        {language.refusal}
      </Button>
    </section>
  );
}
