import { MAX_QUERY_LENGTH } from '@playloft/contracts';
import type { ComponentProps, ReactNode } from 'react';

export const SEARCH_LABEL = 'Search games';

export function SearchInput(props: ComponentProps<'input'>): ReactNode {
  return (
    <input
      type="search"
      name="rg"
      aria-label={SEARCH_LABEL}
      placeholder="What shall we play?"
      autoComplete="off"
      enterKeyHint="search"
      maxLength={MAX_QUERY_LENGTH}
      {...props}
    />
  );
}
