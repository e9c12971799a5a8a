import type { EventDetails } from '@playloft/contracts';
import { Gift, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { Avatar } from '../../../shared/account/Avatar';
import { Badge } from '../../../ui/Badge';
import { Card } from '../../../ui/layout';
import { Line, Lines } from '../../../ui/Lines';
import styles from './events.module.css';
import { describePrize } from './wording';

export function Prizes({ event }: { event: EventDetails }): ReactNode {
  return (
    <Card title={t('Prizes')} icon={<Badge icon={Gift} hue="coral" />}>
      <Lines>
        {event.prizes.map(({ rank, winner, ...prize }) => (
          <Line
            key={rank}
            picture={<span className={styles.place}>{rank}</span>}
            title={describePrize(prize)}
            detail={winner && t('Won by {userName}', { userName: winner.user_name })}
          >
            {winner && <Avatar name={winner.avatar} sizePx={36} />}
          </Line>
        ))}
      </Lines>
    </Card>
  );
}

export function Rules({ event }: { event: EventDetails }): ReactNode {
  return (
    <Card title={t('Rules')} icon={<Badge icon={ScrollText} hue="sky" />}>
      <ul className={styles.rules}>
        {event.rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </Card>
  );
}
