import { startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { enableOfflinePlay } from '../features/games/offline/register';
import { readUrl } from '../shared/api/client';
import { receiveCampaign } from '../shared/device/campaign';
import { startFavourites } from '../shared/catalogue/favourites';
import { startCloudSaves } from '../shared/player/cloudSaves';
import { importGame } from '../shared/device/gameCode';
import { startOutbox } from '../shared/player/outbox';
import { adoptRecentGames } from '../shared/catalogue/recent';
import { recoverLogin } from '../shared/account/recoverLogin';
import { watchUser } from '../shared/session/session';
import { whenIdle } from '../ui/idle';
import { App } from './App';
import { readFirstData, storeFirstData } from './firstData';

const OFFLINE_PATIENCE_MS = 2000;

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root');

const firstData = readFirstData();
storeFirstData(firstData);
// The player reports a failure when it asks for the same code.
if (firstData.game && !firstData.game.frame) importGame(firstData.game.slug).catch(() => undefined);
receiveCampaign();
startOutbox();
startCloudSaves();
startFavourites();
watchUser(adoptRecentGames);
void recoverLogin();
// In slices, so that the covers that came with the page answer a finger meanwhile.
startTransition(() => createRoot(root).render(<App />));

function keepForOffline(): void {
  const { game } = firstData;
  const dataUrls = [readUrl('games/get_dashboard_details', {})];
  if (game) dataUrls.push(readUrl('games/get_game_details', { navigate: game.slug }));
  // Private windows and plain http have no service workers, and lose only offline play.
  enableOfflinePlay(dataUrls).catch(() => undefined);
}

if (import.meta.env.PROD) whenIdle(keepForOffline, OFFLINE_PATIENCE_MS);
