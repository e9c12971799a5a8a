import { PAGES } from '@playloft/contracts';
import { Medal, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Chip, Chips } from '../../ui/Chips';

export function BoardLinks(): ReactNode {
  const chips: Chip[] = [
    { path: PAGES.overallBoard.path, title: 'Coins', icon: Trophy, hue: 'sun' },
    { path: PAGES.gameBoard.path, title: 'Best scores', icon: Medal, hue: 'mint' },
  ];
  return <Chips label="Boards" chips={chips} />;
}
