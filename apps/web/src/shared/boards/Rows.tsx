import { type BoardEntry, type BoardPage, playerPath, replayPath } from '@playloft/contracts';
import { spoken } from '@playloft/engine/words';
import { clsx } from 'clsx';
import { CirclePlay } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../messages';
import { IconLink } from '../../ui/Button';
import { Coins } from '../../ui/Coins';
import { formatNumber, formatTimeLeft } from '../../ui/format';
import { Avatar } from '../account/Avatar';
import styles from './Rows.module.css';

export type Unit = 'coin' | 'point';

interface EntryProps {
  entry: BoardEntry;
  unit: Unit;
}

export function Score({ entry, unit }: EntryProps): ReactNode {
  if (unit === 'coin') return <Coins amount={entry.score} />;
  return <strong>{formatNumber(entry.score)}</strong>;
}

/** A row's time, shown only where it settles a tie. */
export function tieBreakOf(
  { rank, score, seconds }: BoardEntry,
  entries: BoardEntry[],
): string | undefined {
  const isLevel = entries.some((other) => other.rank !== rank && other.score === score);
  if (!isLevel || seconds === null) return undefined;
  const time =
    seconds < 100
      ? t('{seconds}s', { seconds: spoken().number(seconds, 1) })
      : formatTimeLeft(seconds * 1000);
  return t('in {time}', { time });
}

export function WatchLink({ entry }: { entry: BoardEntry }): ReactNode {
  if (!entry.replay_id) return null;
  return (
    <IconLink
      label={t('Watch the run of {userName}', { userName: entry.user_name })}
      to={replayPath(entry.replay_id)}
    >
      <CirclePlay />
    </IconLink>
  );
}

function Cells({ entry, unit, note }: EntryProps & { note?: string }): ReactNode {
  return (
    <>
      <span className={styles.rank} data-rank={entry.rank}>
        {formatNumber(entry.rank)}
      </span>
      <Avatar name={entry.avatar} frame={entry.frame} sizePx={36} />
      <Link className={styles.name} to={playerPath(entry.user_name)}>
        <bdi>{entry.user_name}</bdi>
        {note && <small>{note}</small>}
      </Link>
      <Score entry={entry} unit={unit} />
      <WatchLink entry={entry} />
    </>
  );
}

interface RowsProps {
  entries: BoardEntry[];
  /** How many of them are shown elsewhere. */
  skip?: number;
  myRank: number | undefined;
  unit: Unit;
}

export function Rows({ entries, skip = 0, myRank, unit }: RowsProps): ReactNode {
  if (entries.length <= skip) return null;
  return (
    <ol aria-label={t('Ranking')}>
      {entries.slice(skip).map((entry) => (
        <li key={entry.rank} className={clsx(styles.row, entry.rank === myRank && styles.mine)}>
          <Cells entry={entry} unit={unit} note={tieBreakOf(entry, entries)} />
        </li>
      ))}
    </ol>
  );
}

type Me = NonNullable<BoardPage['me']>;

function describeGap({ gap, rank, seconds }: Me, unit: Unit): string {
  if (gap === null) return t('You are in the lead');
  const place = rank - 1;
  if (gap === 0)
    return seconds === null
      ? t('Level with #{place}, who got there first', { place })
      : t('Level with #{place}, so be quicker to pass', { place });
  return unit === 'coin'
    ? t('{gap, plural, one {# coin} other {# coins}} behind #{place}', { gap, place })
    : t('{gap, plural, one {# point} other {# points}} behind #{place}', { gap, place });
}

/** Stays in view while the board scrolls. */
export function MyRow({ me, unit }: { me: Me; unit: Unit }): ReactNode {
  return (
    <section className={clsx(styles.row, styles.pinned)} aria-label={t('Your place')}>
      <Cells entry={me} unit={unit} note={describeGap(me, unit)} />
    </section>
  );
}
