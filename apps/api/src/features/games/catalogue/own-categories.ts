import type { Design, OwnListing } from '@playloft/contracts';
import { refusal } from '../../../platform/failure';
import { isBuiltInCategory } from './games';

/** A game keeps the slug of a deleted category, so that undoing the deletion brings it back. */
export function ownCategoriesAmong(
  { own_listings }: Pick<Design, 'own_listings'>,
  names: string[],
): OwnListing[] {
  return own_listings.filter(({ kind, slug }) => kind === 'category' && names.includes(slug));
}

export function isCategory(design: Design, name: string): boolean {
  return isBuiltInCategory(name) || ownCategoriesAmong(design, [name]).length > 0;
}

export function checkCategories(design: Design, names: string[] = []): void {
  const unknown = names.find((name) => !isCategory(design, name));
  if (unknown) throw refusal(`There is no category "${unknown}"`);
}
