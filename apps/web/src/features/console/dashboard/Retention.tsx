import type { ReactNode } from 'react';
import { Loaded } from '../../../shared/api/Loaded';
import { formatCount, formatNumber } from '../../../ui/format';
import { Section } from '../../../ui/layout';
import { useStaffQuery } from '../kit/queries';
import styles from './Dashboard.module.css';

/** Of the newcomers whose first, seventh or thirtieth day fell in the period, how many were here on it. */
export function Retention({ days }: { days: number }): ReactNode {
  return (
    <Section title="Who comes back">
      <Loaded query={useStaffQuery('admin/get_retention', { days })}>
        {({ cohorts }) => (
          <div className={styles.charts}>
            {cohorts.map(({ after_days, players, returned }) => (
              <div key={after_days} className={styles.cohort}>
                <h3>After {formatCount(after_days, 'day')}</h3>
                <strong>
                  {players > 0 ? `${Math.round((100 * returned) / players)}%` : 'Too early to say'}
                </strong>
                <p>
                  {formatNumber(returned)} of {formatCount(players, 'new player')}
                </p>
              </div>
            ))}
          </div>
        )}
      </Loaded>
    </Section>
  );
}
