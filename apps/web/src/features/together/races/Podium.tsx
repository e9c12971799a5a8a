import type { Racer } from '@playloft/contracts';
import { range } from '@playloft/engine/rules';
import { clsx } from 'clsx';
import { Crown } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { t } from '../../../messages';
import { Avatar } from '../../../shared/account/Avatar';
import steps from '../../../shared/boards/Podium.module.css';
import { formatNumber } from '../../../ui/format';
import styles from './race.module.css';

const PLACES = 3;
const CONFETTI = 18;

export function Podium({ racers }: { racers: Racer[] }): ReactNode {
  const finishers = racers.filter(({ finished }) => finished);
  return (
    <div className={styles.ceremony}>
      {range(CONFETTI).map((piece) => (
        <i key={piece} style={{ '--piece': piece } as CSSProperties} />
      ))}
      <ol className={clsx(steps.podium, styles.podium)} aria-label={t('Podium')}>
        {range(PLACES).map((index) => {
          const racer = finishers[index];
          return (
            <li key={index} className={steps.place} aria-hidden={!racer}>
              {racer?.place === 1 && (
                <Crown className={steps.crown} size={30} fill="currentColor" />
              )}
              {racer && (
                <>
                  <Avatar name={racer.avatar} sizePx={index === 0 ? 80 : 62} />
                  <bdi>{racer.is_you ? t('You') : racer.name}</bdi>
                  <strong>{formatNumber(racer.score)}</strong>
                </>
              )}
              <span className={steps.step}>{racer?.place ?? index + 1}</span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
