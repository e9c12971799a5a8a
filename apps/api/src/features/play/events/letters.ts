import { eventPath } from '@playloft/contracts';
import { t } from '../../../messages';
import type { Config } from '../../../platform/config';
import type { AwardStatus, Event, Player, Prize } from '../../../platform/database/client';
import type { Letter } from '../../../platform/mail/letter';
import { mailboxOf } from '../../people/accounts/players';

export function describePrize({ coins, item }: Pick<Prize, 'coins' | 'item'>): string {
  if (item && coins > 0)
    return t('{title} and {coins} coins', { title: item, coins: String(coins) });
  return item ?? (coins > 0 ? t('{coins} coins', { coins: String(coins) }) : '');
}

export function winnerLetter(
  { PUBLIC_URL }: Config,
  win: { event: Event; prize: Prize; player: Player; status: AwardStatus },
): Omit<Letter, 'to'> {
  const { event, prize, player, status } = win;
  return {
    subject: t('You won a prize in {title}', { title: event.title }),
    paragraphs: [
      t('The results are final: {name} took place {rank} and won {phrase}.', {
        name: player.name,
        rank: prize.rank,
        phrase: describePrize(prize),
      }),
      status === 'paid'
        ? t('The coins are in your account.')
        : t('Log in to claim your prize. It needs a confirmed email address.'),
    ],
    button: { label: t('See the results'), url: PUBLIC_URL + eventPath(event.id) },
  };
}

export function reviewLetter(config: Config, event: Event, finalisesItself: boolean): Letter {
  return {
    to: config.OPERATOR_EMAIL,
    subject: `${event.title} has ended`,
    paragraphs: [
      `Its results are provisional. Watch the leaders’ runs in the console, or list them with: playloft events review ${event.id}`,
      finalisesItself
        ? `It becomes final, and pays its coins, ${event.reviewHours} hours after its end, unless a winning run waits under Suspect runs.`
        : `Nothing is paid until you finalise it in the console, or run: playloft events finalise ${event.id}`,
    ],
    button: { label: 'See the results', url: config.PUBLIC_URL + eventPath(event.id) },
  };
}

export function claimLetter(
  config: Config,
  prize: Prize,
  player: Player,
  details: string | null,
): Letter {
  return {
    to: config.OPERATOR_EMAIL,
    replyTo: mailboxOf(player) ?? undefined,
    subject: `${player.name} has claimed ${prize.item}`,
    paragraphs: [
      details ?? 'No delivery details were given. A reply reaches the winner, or a child’s parent.',
      `Once it is handed over, mark it paid in the console, or run: playloft events pay ${prize.eventId} ${prize.rank}`,
    ],
  };
}
