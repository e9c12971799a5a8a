import { gamePath, lastSegment } from '@playloft/contracts';
import { create } from 'zustand';
import type { GameLink } from './catalogue/Tile';
import { hasTexts, readList, watchOtherTabs, writeJson } from './storage';

const KEY = 'Fav_list';

export interface Favourite {
  link: string;
  image: string;
}

function stored(): Favourite[] {
  return readList(KEY, (value): value is Favourite => hasTexts(value, 'link', 'image'));
}

export const useFavourites = create<{ list: Favourite[] }>(() => ({ list: stored() }));

watchOtherTabs([KEY], () => useFavourites.setState({ list: stored() }));

export function setFavourites(list: Favourite[]): void {
  writeJson(KEY, list);
  useFavourites.setState({ list });
}

export function slugOf(favourite: Favourite): string {
  return lastSegment(favourite.link);
}

export function addFavourite({ slug, image }: Pick<GameLink, 'slug' | 'image'>): void {
  const others = stored().filter((favourite) => slugOf(favourite) !== slug);
  setFavourites([{ link: gamePath(slug), image }, ...others]);
}

export function removeFavourite(slug: string): void {
  setFavourites(stored().filter((favourite) => slugOf(favourite) !== slug));
}
