import { type Period, PERIODS } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { t } from '../../../messages';
import { Card } from '../../../ui/layout';
import { Tabs } from '../../../ui/Tabs';

const LABELS: Record<Period, string> = {
  day: t('Today'),
  week: t('Week'),
  month: t('Month'),
  all: t('All time'),
};

/** A board under its choice of period, which is kept in the address. */
export function PeriodBoard({ children }: { children: (period: Period) => ReactNode }): ReactNode {
  const [parameters, setParameters] = useSearchParams();
  const period = PERIODS.find((name) => name === parameters.get('period')) ?? 'all';

  function choose(chosen: Period): void {
    setParameters({ ...Object.fromEntries(parameters), period: chosen }, { replace: true });
  }

  return (
    <Card>
      <Tabs label={t('Period')} choices={LABELS} value={period} onChange={choose} />
      {children(period)}
    </Card>
  );
}
