import { PAGES } from '@playloft/contracts';
import { CalendarDays, Flag, Medal, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../messages';
import { type Chip, Chips } from '../../ui/Chips';
import { useSettings } from '../page/settings';

const COIN_BOARDS: Chip[] = [
  { path: PAGES.overallBoard.path, title: t('Top players'), icon: Trophy, hue: 'sun' },
  { path: PAGES.gameBoard.path, title: t('Best scores'), icon: Medal, hue: 'mint' },
  { path: PAGES.dailyChallenge.path, title: t('Daily'), icon: CalendarDays, hue: 'sky' },
];

const EVENT_BOARD: Chip = {
  path: PAGES.eventBoard.path,
  title: t('Event'),
  icon: Flag,
  hue: 'coral',
};

export function BoardLinks(): ReactNode {
  const { flags } = useSettings();
  const chips = [...(flags.coins ? COIN_BOARDS : []), ...(flags.event ? [EVENT_BOARD] : [])];
  return <Chips label={t('Boards', { context: 'leaderboards' })} chips={chips} />;
}
