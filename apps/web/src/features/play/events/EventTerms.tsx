import type { EventDetails } from '@playloft/contracts';
import { Gift, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Avatar } from '../../../shared/account/Avatar';
import { Badge } from '../../../ui/Badge';
import { Card } from '../../../ui/layout';
import { Line, Lines } from '../../../ui/Lines';
import styles from './events.module.css';
import { describePrize } from './wording';

export function Prizes({ event }: { event: EventDetails }): ReactNode {
  return (
    <Card title="Prizes" icon={<Badge icon={Gift} hue="coral" />}>
      <Lines>
        {event.prizes.map(({ rank, winner, ...prize }) => (
          <Line
            key={rank}
            picture={<span className={styles.place}>{rank}</span>}
            title={describePrize(prize)}
            detail={winner && `Won by ${winner.user_name}`}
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
    <Card title="Rules" icon={<Badge icon={ScrollText} hue="sky" />}>
      <ul className={styles.rules}>
        {event.rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </Card>
  );
}
