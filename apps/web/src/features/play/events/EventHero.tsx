import { type EventDetails } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { ActionButton } from '../../../shared/forms/ActionButton';
import { call } from '../../../shared/api/client';
import { refreshPersonalData } from '../../../shared/api/queries';
import { askForAccount } from '../../../shared/session/dialogs';
import { Button, ButtonLink } from '../../../ui/Button';
import { Countdown } from '../../../ui/Countdown';
import { formatMoment } from '../../../ui/format';
import { Row, Stack } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import styles from './events.module.css';
import { useEventGamePath, useJoin } from './useJoin';
import { STATUS_LABELS } from './wording';

function When({ event }: { event: EventDetails }): ReactNode {
  const { status, starts_at, ends_at } = event;
  if (status === 'provisional')
    return <>Ended {formatMoment(ends_at)}. The results may change while they are reviewed.</>;
  if (status === 'final') return <>Ended {formatMoment(ends_at)}.</>;
  const [verb, instant] = status === 'live' ? ['Ends', ends_at] : ['Starts', starts_at];
  return (
    <>
      <strong>
        {verb} in <Countdown until={instant} />
      </strong>
      {formatMoment(instant)}, your time
    </>
  );
}

function Entry({ event }: { event: EventDetails }): ReactNode {
  const { event_id, status, game, me } = event;
  const join = useJoin(game);
  const gamePath = useEventGamePath(game);

  if (me?.disqualified)
    return <Notice tone="bad">You have been disqualified from this event.</Notice>;
  if (status === 'live') {
    return (
      <Row>
        <Button onClick={join}>{me?.joined ? 'Play' : 'Join'}</Button>
        {!me && (
          <ButtonLink tone="plain" to={gamePath}>
            Practise first
          </ButtonLink>
        )}
      </Row>
    );
  }
  if (status !== 'upcoming') return null;
  if (!me) return <Button onClick={() => askForAccount('register')}>Join</Button>;
  if (me.joined) return <Notice tone="good">You are in. See you at the start!</Notice>;
  return (
    <ActionButton action={() => call('games/join_event', { event_id }).then(refreshPersonalData)}>
      Join
    </ActionButton>
  );
}

export function EventHero({ event }: { event: EventDetails }): ReactNode {
  return (
    <div className={styles.hero}>
      <img className={styles.picture} src={event.banner.src} alt={event.banner.alt} />
      <Stack>
        <p className={styles.status}>{STATUS_LABELS[event.status]}</p>
        <h1>{event.title}</h1>
        <p>{event.description}</p>
        <p className={styles.when}>
          <When event={event} />
        </p>
        {event.ended_by_update && (
          <Notice>
            It ended early, because {event.game.name} got new rules. The table stands as it was, and
            the prizes go by it.
          </Notice>
        )}
        {event.first_try_only && ['upcoming', 'live'].includes(event.status) && (
          <Notice>Only your first try counts.</Notice>
        )}
        <Entry event={event} />
      </Stack>
    </div>
  );
}
