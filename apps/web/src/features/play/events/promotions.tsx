/** The ways in which the rest of the site points to a live event. */
import { eventGamePath, PAGES } from '@playloft/contracts';
import { Trophy } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import { t } from '../../../messages';
import { lazyPart } from '../../../shared/device/chunks';
import { useDialogs } from '../../../shared/session/dialogs';
import { useSettings } from '../../../shared/page/settings';
import { readText } from '../../../shared/device/storage';
import { ButtonLink, IconLink } from '../../../ui/Button';
import { Countdown } from '../../../ui/Countdown';
import { Notice } from '../../../ui/Notice';
import { Promotion } from '../../../ui/Promotion';
import { rich } from '../../../ui/rich';
import { ANNOUNCED_KEY } from './announced';
import { type LiveEvent, useLiveEvents } from './queries';
import { useJoin } from './useJoin';

const EventPopup = lazyPart('EventPopup', () => import('./EventPopup'));

function Banner({ event }: { event: LiveEvent }): ReactNode {
  const { src, alt } = event.banner;
  return (
    <Promotion
      tone="event"
      picture={<img src={src} alt={alt} />}
      label={t('Live event')}
      title={event.title}
      action={t('Join')}
      onClick={useJoin(event.game)}
    >
      {rich((slot) =>
        t('Ends in {countdown}', { countdown: slot(<Countdown until={event.ends_at} />) }),
      )}
    </Promotion>
  );
}

export function EventBanners(): ReactNode {
  return useLiveEvents().map((event) => <Banner key={event.event_id} event={event} />);
}

/** Announces the newest live event, once on each device, and never over another dialog. */
export function EventAnnouncement(): ReactNode {
  const [event] = useLiveEvents().toSorted((one, other) => other.event_id - one.event_id);
  const [announcedId, setAnnouncedId] = useState(() => readText(ANNOUNCED_KEY));
  const isBusy = useDialogs(({ open }) => open !== undefined);
  // In a frame, home is the console's preview.
  if (!event || isBusy || window !== top || announcedId === String(event.event_id)) return null;
  return (
    <Suspense>
      <EventPopup event={event} onClose={() => setAnnouncedId(String(event.event_id))} />
    </Suspense>
  );
}

export function EventIcon(): ReactNode {
  if (!useSettings().flags.event) return null;
  return (
    <IconLink label={PAGES.eventBoard.title} to={PAGES.eventBoard.path}>
      <Trophy />
    </IconLink>
  );
}

/** For a game's ordinary page, where a player might think that she is competing. */
export function EventNotice({ slug }: { slug: string }): ReactNode {
  const event = useLiveEvents().find(({ game }) => game.slug === slug);
  if (!event) return null;
  return (
    <Notice action={<ButtonLink to={eventGamePath(slug)}>{t('Go to the event')}</ButtonLink>}>
      {t('Runs on this page do not count for {title}.', { title: event.title })}
    </Notice>
  );
}
