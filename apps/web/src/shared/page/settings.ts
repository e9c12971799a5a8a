import type { SiteSettings } from '@playloft/contracts';
import { useSuspenseQuery } from '@tanstack/react-query';
import { publicQuery } from '../api/queries';

export const settingsQuery = publicQuery('site/get_settings', {});

/** The server writes these into every page, so they are normally there on the first render. */
export function useSettings(): SiteSettings {
  return useSuspenseQuery({ ...settingsQuery, staleTime: Infinity }).data;
}
