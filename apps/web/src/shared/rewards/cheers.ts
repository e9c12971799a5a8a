/** Good news that waits its turn to be shown. */
import type { Badge, Earnings } from '@playloft/contracts';
import { create } from 'zustand';

export type Cheer = Badge | Earnings['quests'][number] | { level: number };

export const useCheers = create<{ waiting: Cheer[] }>(() => ({ waiting: [] }));

export function cheer(news: Cheer[]): void {
  useCheers.setState(({ waiting }) => ({ waiting: [...waiting, ...news] }));
}
