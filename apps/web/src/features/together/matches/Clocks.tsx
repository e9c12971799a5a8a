/** The strip above the board: everyone's face, clock and last emote. */
import type { Match, MatchSeat } from '@playloft/contracts';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { Avatar } from '../../../shared/account/Avatar';
import { formatClock, useSecondsUntil } from '../rooms/time';
import { EmoteFace, useEmotesMuted } from './Emotes';
import styles from './table.module.css';
import { useOutfits } from './useOutfits';
import { isLongName } from '../rooms/names';
import { avatarIn, shortNameIn } from './words';

const EMOTE_SECONDS = 3;
const SHORT_OF_SECONDS = 20;

function SeatClock({ match, seat }: { match: Match; seat: MatchSeat }): ReactNode {
  const { emote, flag_at, left_ms, computer, is_you } = seat;
  // The flag is further off than her time while the last move is still being shown.
  const seconds = Math.min(Math.ceil(left_ms / 1000), useSecondsUntil(flag_at) ?? Infinity);
  const emoteAge = -(useSecondsUntil(emote?.at) ?? -Infinity);
  const frame = useOutfits(match)[seat.seat]?.frame;
  const isHushed = useEmotesMuted() && !is_you;
  const isToMove = match.to_move.includes(seat.seat);
  const isShort = flag_at !== null && seconds <= SHORT_OF_SECONDS;
  const name = is_you && !computer ? t('You') : shortNameIn(match, seat);
  return (
    <li
      data-long={isLongName(name)}
      className={clsx(styles.clock, isToMove && styles.toMove, isShort && styles.short)}
      aria-current={isToMove}
    >
      <Avatar name={avatarIn(seat)} frame={frame} sizePx={34} />
      <span>
        <bdi>{name}</bdi>
        <strong>{computer ? '–' : formatClock(seconds)}</strong>
      </span>
      <output>
        {emote && emoteAge < EMOTE_SECONDS && !isHushed && (
          <span key={emote.at} className={styles.emote}>
            <EmoteFace emote={emote.name} />
          </span>
        )}
      </output>
    </li>
  );
}

export function Clocks({ match }: { match: Match }): ReactNode {
  return (
    <ul className={styles.clocks} aria-label={t('Players')} data-many={match.size > 2}>
      {match.seats.map((seat) => (
        <SeatClock key={seat.seat} match={match} seat={seat} />
      ))}
    </ul>
  );
}
