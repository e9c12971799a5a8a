import type { WorldAccount } from '@playloft/engine/player';
import { call } from '../api/client';

/** Where a player's world in one game lies on the site. */
export function worldAccount(userId: string, slug: string): WorldAccount {
  const place = { user_id: userId, navigate: slug };
  return {
    read: async () => (await call('user/get_world', place)).world,
    async write({ version, packed, revision, writer, displaces }) {
      const world = { version, packed, revision, writer, displaces };
      return (await call('user/put_world', { ...place, ...world })).revision;
    },
  };
}
