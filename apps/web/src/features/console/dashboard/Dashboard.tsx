import type { DayFigures, ResponseOf } from '@playloft/contracts';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '../../../shared/api/Loaded';
import { formatCount, formatNumber } from '../../../ui/format';
import { formatMoney } from '../../../ui/money';
import { Notice } from '../../../ui/Notice';
import { Tabs } from '../../../ui/Tabs';
import { useFilter, useParameter } from '../kit/Filters';
import { consolePath } from '../kit/paths';
import { useStaffQuery } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { Table } from '../kit/Table';
import { Chart, dayName } from './Chart';
import styles from './Dashboard.module.css';
import { Retention } from './Retention';

type Figures = ResponseOf<'admin/get_dashboard'>;

interface Measure extends Pick<ComponentProps<typeof Chart>, 'title' | 'hue' | 'showsPeak'> {
  name: Exclude<keyof DayFigures, 'day'>;
}

const PERIODS = { '7': 'Week', '30': 'Month', '90': 'Quarter', '365': 'Year' };

const MEASURES: Measure[] = [
  { name: 'plays', title: 'Plays', hue: 'grape' },
  { name: 'players', title: 'Active players', hue: 'sky', showsPeak: true },
  { name: 'sign_ups', title: 'Sign-ups', hue: 'mint' },
  { name: 'coins', title: 'Coins given', hue: 'sun' },
  { name: 'sales', title: 'Sales', hue: 'mint' },
  { name: 'refused_runs', title: 'Refused runs', hue: 'peach' },
  { name: 'failed_mail', title: 'Failed mail', hue: 'coral' },
];

function Waiting({ waiting }: Pick<Figures, 'waiting'>): ReactNode {
  const tasks = [
    { count: waiting.messages, noun: 'message', verb: 'to answer', path: 'inbox' },
    { count: waiting.events, noun: 'event', verb: 'to review', path: 'events' },
    { count: waiting.prizes, noun: 'prize', verb: 'to hand over', path: 'events' },
    { count: waiting.reported_games, noun: 'game', verb: 'reported as broken', path: 'health' },
  ].filter(({ count }) => count > 0);
  return (
    <>
      {tasks.map(({ count, noun, verb, path }) => (
        <Notice key={noun}>
          <Link to={consolePath(path)}>
            {formatCount(count, noun)} {verb}
          </Link>
        </Notice>
      ))}
      {waiting.mail > 0 && <Notice>{formatCount(waiting.mail, 'mail')} waiting to be sent</Notice>}
    </>
  );
}

function Charts({ days, currency }: Figures): ReactNode {
  // A moderator is not told the sales.
  const measures = MEASURES.filter(({ name }) => days.some((day) => day[name] !== null)).map(
    (measure) => ({
      ...measure,
      format: (value: number) =>
        measure.name === 'sales' ? formatMoney(String(value), currency) : formatNumber(value),
    }),
  );
  const columns = measures.map(
    ({ name, title, format }) => [title, (day: DayFigures) => format(Number(day[name]))] as const,
  );
  return (
    <>
      <div className={styles.charts}>
        {measures.map(({ name, ...chart }) => (
          <Chart
            key={name}
            {...chart}
            points={days.map((figures) => ({ day: figures.day, value: Number(figures[name]) }))}
          />
        ))}
      </div>
      <details className={styles.table}>
        <summary>The same figures as a table</summary>
        <Table
          label="Figures by day"
          rows={days.toReversed()}
          keyOf={({ day }) => day}
          empty="No figures yet"
          columns={{ Day: ({ day }) => dayName(day), ...Object.fromEntries(columns) }}
        />
      </details>
    </>
  );
}

export function Dashboard(): ReactNode {
  const period = useFilter('days', PERIODS) ?? '30';
  const [, setPeriod] = useParameter('days');
  const query = useStaffQuery('admin/get_dashboard', { days: Number(period) });
  const totals = query.data?.totals;
  const size =
    totals && `${formatCount(totals.games, 'game')} and ${formatCount(totals.players, 'account')}.`;

  return (
    <ConsolePage
      title="Dashboard"
      about={`${size ?? ''} Days turn at 00:00 UTC.`}
      actions={<Tabs label="Period" choices={PERIODS} value={period} onChange={setPeriod} />}
    >
      <Loaded query={query}>
        {(figures) => (
          <>
            <div className={styles.waiting}>
              {figures.faults.map((fault) => (
                <Notice key={fault} tone="bad">
                  {fault}
                </Notice>
              ))}
              <Waiting waiting={figures.waiting} />
            </div>
            <Charts {...figures} />
            <Retention days={Number(period)} />
          </>
        )}
      </Loaded>
    </ConsolePage>
  );
}
