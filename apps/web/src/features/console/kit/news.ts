/** The line that says how the last action went. */
import { create } from 'zustand';
import { reasonFor } from '../../../shared/api/client';

interface News {
  latest: { text: string; tone: 'good' | 'bad'; changeId?: number | null } | undefined;
}

export const useNews = create<News>(() => ({ latest: undefined }));

/** With a change's id, the line offers to undo it. */
export function announce(text: string, changeId?: number | null): void {
  useNews.setState({ latest: { text, tone: 'good', changeId } });
}

export function announceFailure(error: unknown): void {
  useNews.setState({ latest: { text: reasonFor(error), tone: 'bad' } });
}

export function clearNews(): void {
  useNews.setState({ latest: undefined });
}
