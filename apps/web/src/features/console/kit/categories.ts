import { CATEGORIES, type Design } from '@playloft/contracts';
import { type Choices, ownLabels } from './fields';
import { useStaffQuery } from './queries';

function choicesIn(listings: Design['own_listings']): Choices {
  const own = listings.filter(({ kind }) => kind === 'category');
  return {
    ...ownLabels(CATEGORIES),
    ...Object.fromEntries(own.map(({ slug, title }) => [slug, title])),
  };
}

/** The built-in categories and the site's own. Undefined until those are known. */
export function useCategories(): Choices | undefined {
  const design = useStaffQuery('admin/get_design', {}).data?.design;
  return design && choicesIn(design.own_listings);
}
