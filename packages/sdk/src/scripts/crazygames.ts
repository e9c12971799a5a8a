import { crazyGamesOver } from '../adapters/crazygames';
import { defineForGood } from '../adapters/lenient';

const { searchParams } = new URL((document.currentScript as HTMLScriptElement).src);

defineForGood(
  'CrazyGames',
  crazyGamesOver(globalThis.Playloft, Number(searchParams.get('version'))),
);
