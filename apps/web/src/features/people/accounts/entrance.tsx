/** What the Login and Register dialogs share. */
import { AVATARS } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Avatar } from '../../../shared/account/Avatar';
import { Button } from '../../../ui/Button';
import styles from './entrance.module.css';

export type OnLogin = (userId: string, isNew: boolean) => void;

const GREETERS = [AVATARS[14], AVATARS[2], AVATARS[19], AVATARS[1], AVATARS[23]];

export function Greeting(): ReactNode {
  return (
    <div className={styles.greeting}>
      {GREETERS.map((name) => (
        <Avatar key={name} name={name} sizePx={52} />
      ))}
    </div>
  );
}

interface AlternativeProps {
  question: string;
  action: string;
  onChoose: () => void;
}

export function Alternative({ question, action, onChoose }: AlternativeProps): ReactNode {
  return (
    <p className={styles.alternative}>
      {question}{' '}
      <Button tone="text" onClick={onChoose}>
        {action}
      </Button>
    </p>
  );
}
