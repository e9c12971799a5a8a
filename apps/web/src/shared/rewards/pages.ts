import { type FixedPage, PAGES, type SiteSettings } from '@playloft/contracts';
import { Medal, ScrollText, Sparkles, UsersRound } from 'lucide-react';
import { t } from '../../messages';
import type { Chip } from '../../ui/Chips';

const CHIPS: (Chip & FixedPage)[] = [
  { ...PAGES.quests, icon: ScrollText, hue: 'mint' },
  { ...PAGES.badges, icon: Medal, hue: 'sun' },
  { ...PAGES.looks, title: t('Looks'), icon: Sparkles, hue: 'coral' },
  { ...PAGES.friends, icon: UsersRound, hue: 'sky' },
];

/** The pages that lead to one another, as far as this site has them. */
export function rewardPages(flags: SiteSettings['flags']): Chip[] {
  return CHIPS.filter(({ flag }) => !flag || flags[flag]);
}
