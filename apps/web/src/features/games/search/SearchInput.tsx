import { MAX_QUERY_LENGTH } from '@playloft/contracts';
import type { ComponentProps, ReactNode } from 'react';
import { t } from '../../../messages';

export const SEARCH_LABEL = t('Search games');

export function SearchInput(props: ComponentProps<'input'>): ReactNode {
  return (
    <input
      type="search"
      name="rg"
      aria-label={SEARCH_LABEL}
      placeholder={t('What shall we play?')}
      autoComplete="off"
      enterKeyHint="search"
      maxLength={MAX_QUERY_LENGTH}
      {...props}
    />
  );
}
