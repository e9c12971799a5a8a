import { type EventDetails } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { ActionButton } from '../../../shared/forms/ActionButton';
import { call } from '../../../shared/api/client';
import { refreshPersonalData } from '../../../shared/api/queries';
import { askForAccount } from '../../../shared/session/dialogs';
import { Button, ButtonLink } from '../../../ui/Button';
import { Countdown } from '../../../ui/Countdown';
import { formatMoment } from '../../../ui/format';
import { Row, Stack } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { rich } from '../../../ui/rich';
import styles from './events.module.css';
import { useEventGamePath, useJoin } from './useJoin';
import { STATUS_LABELS } from './wording';

function When({ event }: { event: EventDetails }): ReactNode {
  const { status, starts_at, ends_at } = event;
  if (status === 'provisional')
    return (
      <>
        {t('Ended {endsAt}. The results may change while they are reviewed.', {
          endsAt: formatMoment(ends_at),
        })}
      </>
    );
  if (status === 'final') return <>{t('Ended {endsAt}.', { endsAt: formatMoment(ends_at) })}</>;
  const instant = status === 'live' ? ends_at : starts_at;
  return (
    <>
      <strong>
        {rich((slot) => {
          const countdown = slot(<Countdown until={instant} />);
          return status === 'live'
            ? t('Ends in {countdown}', { countdown })
            : t('Starts in {countdown}', { countdown });
        })}
      </strong>
      {t('{time}, your time', { time: formatMoment(instant) })}
    </>
  );
}

function Entry({ event }: { event: EventDetails }): ReactNode {
  const { event_id, status, game, me } = event;
  const join = useJoin(game);
  const gamePath = useEventGamePath(game);

  if (me?.disqualified)
    return <Notice tone="bad">{t('You have been disqualified from this event.')}</Notice>;
  if (status === 'live') {
    return (
      <Row>
        <Button onClick={join}>{me?.joined ? t('Play') : t('Join')}</Button>
        {!me && (
          <ButtonLink tone="plain" to={gamePath}>
            {t('Practise first')}
          </ButtonLink>
        )}
      </Row>
    );
  }
  if (status !== 'upcoming') return null;
  if (!me) return <Button onClick={() => askForAccount('register')}>{t('Join')}</Button>;
  if (me.joined) return <Notice tone="good">{t('You are in. See you at the start!')}</Notice>;
  return (
    <ActionButton action={() => call('games/join_event', { event_id }).then(refreshPersonalData)}>
      {t('Join')}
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
            {t(
              'It ended early, because {game} got new rules. The table stands as it was, and the prizes go by it.',
              { game: event.game.name },
            )}
          </Notice>
        )}
        {event.first_try_only && ['upcoming', 'live'].includes(event.status) && (
          <Notice>{t('Only your first try counts.')}</Notice>
        )}
        <Entry event={event} />
      </Stack>
    </div>
  );
}
