import { type Period, PERIODS } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Card } from '../../../ui/layout';
import { Tabs } from '../../../ui/Tabs';

const LABELS: Record<Period, string> = {
  day: 'Today',
  week: 'Week',
  month: 'Month',
  all: 'All time',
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
      <Tabs label="Period" choices={LABELS} value={period} onChange={choose} />
      {children(period)}
    </Card>
  );
}
