import type { Achievement } from '@playloft/contracts';
import { clsx } from 'clsx';
import { type ReactNode, Suspense, useState } from 'react';
import { t } from '../../messages';
import { Meter } from '../../ui/Meter';
import { lazyPart } from '../device/chunks';
import { BadgeArt } from './BadgeArt';
import styles from './badges.module.css';

const BadgeDialog = lazyPart('BadgeDialog', () => import('./BadgeDialog'));

/** Badges in rows. Those still to be earned are dim, and each opens to say more. */
export function BadgeShelf({ achievements }: { achievements: Achievement[] }): ReactNode {
  const [opened, setOpened] = useState<Achievement>();
  return (
    <>
      <ul className={styles.shelf}>
        {achievements.map((achievement) => {
          const { navigate, id, name, earned_at, progress, goal } = achievement;
          return (
            <li key={`${navigate}/${id}`}>
              <button
                type="button"
                className={clsx(styles.badge, !earned_at && styles.locked)}
                aria-label={
                  earned_at ? t('{name}, earned', { name }) : t('{name}, not earned yet', { name })
                }
                onClick={() => setOpened(achievement)}
              >
                <BadgeArt badge={achievement} sizePx={92} />
                {name}
              </button>
              {!earned_at && progress > 0 && <Meter label={name} value={progress} max={goal} />}
            </li>
          );
        })}
      </ul>
      <Suspense>
        {opened && <BadgeDialog achievement={opened} onClose={() => setOpened(undefined)} />}
      </Suspense>
    </>
  );
}
