import { type EventDetails, eventPath, MESSAGES, PAGES } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { t } from '../../../messages';
import { isTemporary } from '../../../shared/api/client';
import { Loaded } from '../../../shared/api/Loaded';
import { publicQuery, viewQuery } from '../../../shared/api/queries';
import { Board } from '../../../shared/boards/Board';
import { BoardLinks } from '../../../shared/boards/BoardLinks';
import { Thumbnail } from '../../../shared/catalogue/Thumbnail';
import { useUserId } from '../../../shared/session/session';
import { usePageTitle } from '../../../shared/page/title';
import { Badge } from '../../../ui/Badge';
import { ButtonLink } from '../../../ui/Button';
import { formatDay } from '../../../ui/format';
import { Card, Columns, Page, PageHeading, Stack } from '../../../ui/layout';
import { Line, Lines } from '../../../ui/Lines';
import { Empty } from '../../../ui/states';
import { EventHero } from './EventHero';
import { Prizes, Rules } from './EventTerms';
import { MyPrizes } from './MyPrizes';
import { STATUS_LABELS } from './wording';

/** So that an open page sees the event start, end and become final. */
const STATUS_REFRESH_MS = 15_000;

function OtherEvents({ exceptId }: { exceptId: number }): ReactNode {
  const events = useQuery(publicQuery('games/list_events', {})).data?.events ?? [];
  const others = events.filter(({ event_id }) => event_id !== exceptId);
  if (others.length === 0) return null;
  return (
    <Card title={t('Other events')}>
      <Lines>
        {others.map(({ event_id, title, status, starts_at, game }) => (
          <Line
            key={event_id}
            picture={<Thumbnail image={game.image} sizePx={44} />}
            title={title}
            detail={`${formatDay(starts_at)} · ${STATUS_LABELS[status]}`}
          >
            <ButtonLink
              tone="plain"
              to={eventPath(event_id)}
              aria-label={t('Open {title}', { title })}
            >
              {t('Open')}
            </ButtonLink>
          </Line>
        ))}
      </Lines>
    </Card>
  );
}

function Event({ event }: { event: EventDetails }): ReactNode {
  const { event_id, status } = event;
  return (
    <>
      <EventHero event={event} />
      <MyPrizes eventId={event_id} />
      <Columns>
        <Stack>
          <Card title={t('Standings')} icon={<Badge icon={Trophy} hue="sun" />}>
            <Board
              key={`${event_id} ${status}`}
              path="games/get_event_leaderboard"
              request={{ event_id }}
              unit="point"
              isLive={status === 'live'}
            />
          </Card>
          <Rules event={event} />
        </Stack>
        <Prizes event={event} />
      </Columns>
      <OtherEvents exceptId={event_id} />
    </>
  );
}

/** The event in the address, or else the current one. */
export function EventPage(): ReactNode {
  const { name: id } = useParams();
  const query = useQuery({
    ...viewQuery(useUserId(), 'games/get_event', {
      event_id: id === undefined ? undefined : Number(id) || 0,
    }),
    staleTime: 0,
    refetchInterval: ({ state }) =>
      state.data !== undefined && state.data.status !== 'final' && STATUS_REFRESH_MS,
  });
  usePageTitle(id && query.data ? query.data.title : PAGES.eventBoard.title);

  return (
    <Page width="medium">
      <BoardLinks />
      {query.error && !isTemporary(query.error) ? (
        <>
          <PageHeading title={PAGES.eventBoard.title} />
          <Empty title={id ? t('There is no such event') : t('No event has been announced yet')} />
        </>
      ) : (
        <Loaded query={query} failure={MESSAGES.eventsFailed}>
          {(event) => <Event event={event} />}
        </Loaded>
      )}
    </Page>
  );
}
