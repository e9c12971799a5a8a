import type { Meta } from '@playloft/engine/rules';
import { useQuery } from '@tanstack/react-query';
import { loadChunk } from '../../../shared/device/chunks';
import { importGame } from '../../../shared/device/gameCode';

/** It fetches the game's code, which is then there when the room starts. */
export function useMeta(slug: string): Meta | undefined {
  return useQuery({
    queryKey: ['meta', slug],
    queryFn: async () => (await loadChunk(slug, () => importGame(slug))).game.meta,
    staleTime: Infinity,
  }).data;
}
