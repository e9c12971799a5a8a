import { type PlayerLevel, pointsForLevel } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '../../messages';
import { Button } from '../../ui/Button';
import { Meter } from '../../ui/Meter';
import { personalQuery } from '../api/queries';
import { askForAccount } from '../session/dialogs';
import { useUserId } from '../session/session';
import styles from './Level.module.css';

export function LevelGem({ level }: { level: number }): ReactNode {
  return (
    <b className={styles.gem} aria-hidden>
      {level}
    </b>
  );
}

export function Level({ level, points }: PlayerLevel): ReactNode {
  const [floor, next] = [pointsForLevel(level), pointsForLevel(level + 1)];
  return (
    <div className={styles.level}>
      <LevelGem level={level} />
      <div>
        <p>
          <strong>{t('Level {level}', { level })}</strong>
          <small>
            {t('{next} points to level {level}', { next: next - points, level: level + 1 })}
          </small>
        </p>
        <Meter label={t('Towards the next level')} value={points - floor} max={next - floor} />
      </div>
    </div>
  );
}

export function LogInFor({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <p>{children}</p>
      <Button onClick={() => askForAccount('login')}>{t('Log in')}</Button>
    </>
  );
}

/** Her level, or for a visitor what an account would give her. */
export function MyLevel({ invitation }: { invitation: string }): ReactNode {
  const userId = useUserId();
  const { data } = useQuery({
    ...personalQuery(userId, 'user/get_level', {}),
    enabled: userId !== undefined,
  });
  if (!userId) return <LogInFor>{invitation}</LogInFor>;
  return data && <Level {...data} />;
}
