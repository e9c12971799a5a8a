import { type BoardEntry, type BoardPage, playerPath, replayPath } from '@playloft/contracts';
import { clsx } from 'clsx';
import { CirclePlay } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { IconLink } from '../../ui/Button';
import { Coins } from '../../ui/Coins';
import { formatCount, formatNumber, formatTimeLeft } from '../../ui/format';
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
  return `in ${seconds < 100 ? `${seconds.toFixed(1)}s` : formatTimeLeft(seconds * 1000)}`;
}

export function WatchLink({ entry }: { entry: BoardEntry }): ReactNode {
  if (!entry.replay_id) return null;
  return (
    <IconLink label={`Watch the run of ${entry.user_name}`} to={replayPath(entry.replay_id)}>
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
    <ol aria-label="Ranking">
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
  if (gap === null) return 'You are in the lead';
  const place = `#${formatNumber(rank - 1)}`;
  if (gap > 0) return `${formatCount(gap, unit)} behind ${place}`;
  return `Level with ${place}, ${seconds === null ? 'who got there first' : 'so be quicker to pass'}`;
}

/** Stays in view while the board scrolls. */
export function MyRow({ me, unit }: { me: Me; unit: Unit }): ReactNode {
  return (
    <section className={clsx(styles.row, styles.pinned)} aria-label="Your place">
      <Cells entry={me} unit={unit} note={describeGap(me, unit)} />
    </section>
  );
}
