/** The line that says how the last action went. */
import { create } from 'zustand';
import { reasonFor } from '../../../shared/api/client';

interface News {
  latest: { text: string; tone: 'good' | 'bad' } | undefined;
}

export const useNews = create<News>(() => ({ latest: undefined }));

export function announce(text: string): void {
  useNews.setState({ latest: { text, tone: 'good' } });
}

export function announceFailure(error: unknown): void {
  useNews.setState({ latest: { text: reasonFor(error), tone: 'bad' } });
}

export function clearNews(): void {
  useNews.setState({ latest: undefined });
}
