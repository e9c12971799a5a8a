/** How many play, and on what. The choices live in the address, so Back and links keep them. */
import { DEVICES, type GameFilters, MOST_PLAYERS } from '@playloft/contracts';
import { ChevronDown, type LucideIcon, MonitorSmartphone, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { t } from '../../../messages';
import styles from './Filters.module.css';

const SEATS = Array.from({ length: MOST_PLAYERS }, (_, index) => index + 1);

const PLAYER_CHOICES = [
  ['', t('Any players')],
  ...SEATS.map((seats) => [
    String(seats),
    t('{seats, plural, one {# player} other {# players}}', { seats }),
  ]),
];

const DEVICE_CHOICES = [
  ['', t('Any device')],
  ['phone', t('Phone')],
  ['keyboard', t('Keyboard')],
  ['mouse', t('Mouse')],
];

/** Anything else in the address is ignored. */
export function useFilters(): GameFilters {
  const [parameters] = useSearchParams();
  return {
    players: SEATS.find((seats) => String(seats) === parameters.get('players')),
    device: DEVICES.find((device) => device === parameters.get('device')),
  };
}

/** Sets some filters, and with empty text drops one. */
export function useSetFilters(): (changes: Partial<Record<keyof GameFilters, string>>) => void {
  const [, setParameters] = useSearchParams();
  return (changes) => {
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParameters(next, { replace: true });
  };
}

interface FilterProps {
  name: keyof GameFilters;
  label: string;
  icon: LucideIcon;
  choices: string[][];
}

function Filter({ name, label, icon: Icon, choices }: FilterProps): ReactNode {
  const chosen = useFilters()[name];
  const setFilters = useSetFilters();
  return (
    <span className={styles.filter} data-chosen={chosen}>
      <Icon size={18} />
      <select
        aria-label={label}
        value={chosen ?? ''}
        onChange={({ target }) => setFilters({ [name]: target.value })}
      >
        {choices.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
      <ChevronDown size={18} />
    </span>
  );
}

/** A page's heading, with the filters beside it. */
export function WithFilters({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.heading}>
      {children}
      <div className={styles.filters}>
        <Filter name="players" label={t('Players')} icon={UsersRound} choices={PLAYER_CHOICES} />
        <Filter
          name="device"
          label={t('Device')}
          icon={MonitorSmartphone}
          choices={DEVICE_CHOICES}
        />
      </div>
    </div>
  );
}
