/** Tells a player when a friend passes her on a game's all-time board. */
import { gamePath } from '@playloft/contracts';
import { at } from '@playloft/engine/rules';
import { t } from '../../../messages';
import { notify, SENDER } from '../../people/notices/notify';
import { gameBoard } from '../boards/names';
import type { Onlooker } from '../runs/plugins';

export const tellPassedFriends: Onlooker = async (services, tx, runs) => {
  const sent = runs.map(({ ticket, replayed, arrivedAt }) => ({
    player: ticket.playerId,
    board: gameBoard(ticket, 'all', arrivedAt),
    level: ticket.level,
    score: replayed.score,
  }));
  const passed = await tx.$queryRaw<{ nth: number; friend: string }[]>`/* prepared */
    SELECT nth, friend FROM friends_passed(${JSON.stringify(sent)}::jsonb)`;
  await notify(
    services,
    tx,
    passed.map(({ nth, friend }) => {
      const { playerId, game } = at(runs, nth - 1).ticket;
      return {
        playerId: friend,
        kind: 'beaten',
        subject: `${game.slug} ${playerId}`,
        senderId: playerId,
        text: t('{from} beat your score in {game}', { from: SENDER, game: game.name }),
        link: gamePath(game.slug),
      };
    }),
  );
};
