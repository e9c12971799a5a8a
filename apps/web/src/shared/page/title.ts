import { pageTitle } from '@playloft/contracts';
import { useEffect } from 'react';
import { useSettings } from './settings';

/** The server writes the first title. This keeps it true as the visitor moves about. */
export function useDocumentTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}

export function usePageTitle(title: string): void {
  useDocumentTitle(pageTitle(title, useSettings().name));
}
