import { type BoardEntry, playerPath } from '@playloft/contracts';
import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../messages';
import { Avatar } from '../account/Avatar';
import styles from './Podium.module.css';
import { Score, tieBreakOf, type Unit, WatchLink } from './Rows';

export const PODIUM_PLACES = 3;

/** `entries` is the whole first page, since the third may be level with the fourth. */
export function Podium({ entries, unit }: { entries: BoardEntry[]; unit: Unit }): ReactNode {
  return (
    <ol className={styles.podium} aria-label={t('Podium')}>
      {Array.from({ length: PODIUM_PLACES }, (_, index) => {
        const entry = entries[index];
        return (
          <li key={index} className={styles.place} aria-hidden={!entry}>
            {index === 0 && <Crown className={styles.crown} size={30} fill="currentColor" />}
            {entry && (
              <>
                <Link
                  to={playerPath(entry.user_name)}
                  data-framed={entry.frame !== undefined}
                  aria-label={t('Profile of {userName}', { userName: entry.user_name })}
                >
                  <Avatar name={entry.avatar} frame={entry.frame} sizePx={index === 0 ? 80 : 62} />
                </Link>
                <bdi>{entry.user_name}</bdi>
                <Score entry={entry} unit={unit} />
                <small>{tieBreakOf(entry, entries)}</small>
              </>
            )}
            <span className={styles.step}>
              {index + 1}
              {entry && <WatchLink entry={entry} />}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
