/** Apart from the player, so that a page with no game on it can do this at login. */
import type { WorldAccount } from '../player/host';
import { createKeeper, GUEST } from './keeper';
import { deviceShelf, type Shelf, worldKey } from './shelf';

/** A guest's worlds become the player's. Where she has one already, its game will ask her. */
export async function handOverWorlds(
  profile: string,
  accountFor: (slug: string) => WorldAccount,
  shelf: Shelf = deviceShelf,
): Promise<void> {
  const prefix = worldKey(GUEST, '');
  for (const key of await shelf.keys()) {
    if (!key.startsWith(prefix)) continue;
    const slug = key.slice(prefix.length);
    const keeper = createKeeper({ shelf, slug, profile, account: accountFor(slug) });
    const [only, rival] = await keeper.find(() => true);
    if (only && !rival && (await keeper.settle(only, [])) === 'kept') await keeper.send();
  }
}
