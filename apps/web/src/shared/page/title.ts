import { pageTitle, plainPath } from '@playloft/contracts';
import { useEffect } from 'react';
import { currentPath } from '../device/language';
import { useSettings } from './settings';

/** The server writes the first title. This keeps it true as the visitor moves about. */
export function useDocumentTitle(title: string): void {
  const shown = useSettings().titles[plainPath(currentPath())] ?? title;
  useEffect(() => {
    document.title = shown;
  }, [shown]);
}

export function usePageTitle(title: string): void {
  useDocumentTitle(pageTitle(title, useSettings().name));
}
