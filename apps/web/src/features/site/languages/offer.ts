import type { SiteLanguage } from '@playloft/contracts';
import { useState } from 'react';
import { CHOICE_KEY } from '../../../shared/device/language';
import { readText } from '../../../shared/device/storage';
import { useSettings } from '../../../shared/page/settings';

export const OFFERED_KEY = 'languageOffered';

const baseOf = (tag: string): string | undefined => tag.split('-')[0];

/** Her browser's first language that the site has, unless the page is in it or she was asked before. */
export function useOfferedLanguage(): SiteLanguage | undefined {
  const { languages } = useSettings();
  const [wasAsked] = useState(() => readText(OFFERED_KEY) ?? readText(CHOICE_KEY));
  const [best] = navigator.languages.flatMap((wanted) =>
    languages.filter(({ tag }) => baseOf(tag) === baseOf(wanted)),
  );
  // Another site's frame is no place for the question.
  const mayAsk = !wasAsked && window === top;
  return mayAsk && best?.tag !== document.documentElement.lang ? best : undefined;
}
