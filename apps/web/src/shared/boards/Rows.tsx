import { type BoardEntry, type BoardPage, replayPath } from '@playloft/contracts';
import { CirclePlay } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconLink } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Coins } from '../../ui/Coins';
import { formatCount, formatNumber } from '../../ui/format';
import { Avatar } from '../Avatar';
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
      <Avatar name={entry.avatar} sizePx={36} />
      <span className={styles.name}>
        <bdi>{entry.user_name}</bdi>
        {note && <small>{note}</small>}
      </span>
      <Score entry={entry} unit={unit} />
      <WatchLink entry={entry} />
    </>
  );
}

interface RowsProps {
  entries: BoardEntry[];
  myRank: number | undefined;
  unit: Unit;
}

export function Rows({ entries, myRank, unit }: RowsProps): ReactNode {
  if (entries.length === 0) return null;
  return (
    <ol aria-label="Ranking">
      {entries.map((entry) => (
        <li key={entry.rank} className={classes(styles.row, entry.rank === myRank && styles.mine)}>
          <Cells entry={entry} unit={unit} />
        </li>
      ))}
    </ol>
  );
}

type Me = NonNullable<BoardPage['me']>;

function describeGap({ gap, rank }: Me, unit: Unit): string {
  if (gap === null) return 'You are in the lead';
  const place = `#${formatNumber(rank - 1)}`;
  return gap === 0
    ? `Level with ${place}, who got there first`
    : `${formatCount(gap, unit)} behind ${place}`;
}

/** Stays in view while the board scrolls. */
export function MyRow({ me, unit }: { me: Me; unit: Unit }): ReactNode {
  return (
    <section className={classes(styles.row, styles.pinned)} aria-label="Your place">
      <Cells entry={me} unit={unit} note={describeGap(me, unit)} />
    </section>
  );
}
