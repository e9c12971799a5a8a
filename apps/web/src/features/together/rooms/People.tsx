/** People as they stand in a room, and as they are ranked. */
import type { Person } from '@playloft/contracts';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { Avatar } from '../../../shared/account/Avatar';
import styles from './People.module.css';

interface FigureProps {
  /** With none, the place is empty. */
  avatar?: string | null;
  frame?: string;
  name: string;
  /** A tab on the picture, such as "You" or "Host". */
  tag?: string | false;
  isFaint?: boolean;
  children?: ReactNode;
}

export function Gathering({
  label,
  isCrowd,
  children,
}: {
  label: string;
  isCrowd?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <ul className={clsx(styles.gathering, isCrowd && styles.crowd)} aria-label={label}>
      {children}
    </ul>
  );
}

export function Figure({ avatar, frame, name, tag, isFaint, children }: FigureProps): ReactNode {
  return (
    <li className={clsx(styles.figure, isFaint && styles.faint)}>
      {avatar === undefined ? (
        <span className={styles.empty} aria-hidden>
          ?
        </span>
      ) : (
        <Avatar name={avatar} frame={frame} sizePx={76} />
      )}
      {tag && <small>{tag}</small>}
      <bdi>{name}</bdi>
      {children}
    </li>
  );
}

export interface Standing {
  key: number;
  person: Pick<Person, 'name' | 'avatar' | 'is_you'>;
  place: number | null;
  figure: ReactNode;
  note?: ReactNode;
}

export function Standings({ label, rows }: { label: string; rows: Standing[] }): ReactNode {
  return (
    <ol className={styles.standings} aria-label={label}>
      {rows.map(({ key, person, place, figure, note }) => (
        <li key={key} className={clsx(person.is_you && styles.you)}>
          <span className={styles.place} data-place={place}>
            {place ?? '–'}
          </span>
          <Avatar name={person.avatar} sizePx={36} />
          <span className={styles.who}>
            <bdi>{person.is_you ? t('{name} (you)', { name: person.name }) : person.name}</bdi>
            {note && <small>{note}</small>}
          </span>
          <strong>{figure}</strong>
        </li>
      ))}
    </ol>
  );
}
