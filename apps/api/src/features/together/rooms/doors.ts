/** Opening a room, and finding one by its code. */
import { matchPath, racePath, ROOM_CODE_LENGTH, type RoomCallPath } from '@playloft/contracts';
import { t } from '../../../messages';
import { HOUR_MS } from '../../../platform/clock';
import type { Database, Game } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { Context, Handlers } from '../../../platform/http/handler';
import { type Limit, refund, SCHOOL, throttle } from '../../../platform/throttle';
import { getBuiltInGame, isCasino } from '../../games/catalogue/games';
import { drawCode, isChild } from '../../people/accounts/players';

const ROOMS_OF_ACCOUNT: Limit = { name: 'open-room', most: 120, windowMs: HOUR_MS };
const ROOMS_OF_ADDRESS: Limit = { name: 'open-rooms', most: 6 * SCHOOL, windowMs: HOUR_MS };
const WRONG_CODES: Limit = { name: 'room-code', most: 2 * SCHOOL, windowMs: HOUR_MS };

export function countOpening(context: Context): Promise<void> {
  const { player, address } = context;
  return player
    ? throttle(context, ROOMS_OF_ACCOUNT, player.id)
    : throttle(context, ROOMS_OF_ADDRESS, address);
}

export function checkSuitable({ player }: Context, game: Pick<Game, 'categories'>): void {
  if (isChild(player) && isCasino(game)) throw refusal(t('This game is not for a child’s account'));
}

export async function getRoomGame(context: Context, navigate: string): Promise<Game> {
  const game = await getBuiltInGame(context.db, navigate);
  if (game.publishedAt > context.clock.now())
    throw refusal(t('{game} is coming soon', { game: game.name }));
  checkSuitable(context, game);
  return game;
}

async function pathOfCode(db: Database, code: string): Promise<string | undefined> {
  const select = { id: true };
  const match = await db.match.findFirst({ where: { code, status: { not: 'over' } }, select });
  if (match) return matchPath(match.id);
  const race = await db.race.findFirst({ where: { code }, select });
  return race ? racePath(race.id) : undefined;
}

export async function freeCode(db: Database): Promise<string> {
  const code = drawCode(ROOM_CODE_LENGTH);
  return (await pathOfCode(db, code)) ? freeCode(db) : code;
}

export const roomHandlers: Pick<Handlers, RoomCallPath> = {
  'rooms/find': async ({ code }, context) => {
    await throttle(context, WRONG_CODES, context.address);
    const typed = code.normalize('NFKC').replaceAll(/[\s\p{Dash}]/gu, '');
    const path = await pathOfCode(context.db, typed.toUpperCase());
    if (!path) throw refusal(t('No room has that code. Check it, or ask for the link.'));
    await refund(context, WRONG_CODES, context.address);
    return { path };
  },
  'rooms/get_time': async (_request, { clock }) => ({ now: clock.now().toISOString() }),
};
