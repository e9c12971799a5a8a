import {
  type EventDetails,
  eventPath,
  type GameDetails,
  gamePath,
  MESSAGES,
} from '@playloft/contracts';
import type { Recording } from '@playloft/engine/rules';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { t } from '../../../messages';
import { call } from '../../../shared/api/client';
import { Loaded } from '../../../shared/api/Loaded';
import { personalKey } from '../../../shared/api/queries';
import { TopTen } from '../../../shared/boards/TopTen';
import { askForAccount } from '../../../shared/session/dialogs';
import { ContestPlayer } from '../../../shared/player/ContestPlayer';
import { GameGuide } from '../../../shared/player/GameGuide';
import { Theatre } from '../../../shared/player/Theatre';
import { TitleBar } from '../../../shared/player/TitleBar';
import { useUserId } from '../../../shared/session/session';
import { usePageTitle } from '../../../shared/page/title';
import { Button, ButtonLink } from '../../../ui/Button';
import { Countdown } from '../../../ui/Countdown';
import { rich } from '../../../ui/rich';
import { Rules } from './EventTerms';

interface Race {
  event: EventDetails;
  /** The player's best run in it. */
  ghost: Recording | undefined;
}

/** The event in the address, else the game's live one that began first, else its latest. */
async function fetchRace(slug: string, wantedId: number): Promise<Race | null> {
  const { events } = await call('games/list_events', {});
  const own = events.filter(({ game }) => game.slug === slug);
  const [live] = own
    .filter(({ status }) => status === 'live')
    .sort(
      (one, other) => one.starts_at.localeCompare(other.starts_at) || one.event_id - other.event_id,
    );
  const chosen = own.find(({ event_id }) => event_id === wantedId) ?? live ?? own[0];
  if (!chosen) return null;
  const event = await call('games/get_event', { event_id: chosen.event_id });
  const runId = !event.first_try_only && event.me?.best_run_id;
  // A race is still worth running without its ghost.
  const ghost = runId
    ? await call('games/get_replay', { run_id: runId }).catch(() => undefined)
    : undefined;
  return { event, ghost };
}

/** Says before the run starts whether it will count. */
function Stakes({ event }: { event: EventDetails }): ReactNode {
  const isVisitor = useUserId() === undefined;
  if (event.status !== 'live') return t('This event has ended, so runs here are practice.');
  if (event.me?.disqualified) return t('You were disqualified, so runs here are practice.');
  if (isVisitor) {
    return (
      <>
        {t('This is practice.')}
        <Button tone="text" onClick={() => askForAccount('register')}>
          {t('Register to join')}
        </Button>
      </>
    );
  }
  if (event.first_try_only && event.me?.best_run_id) {
    return t('Your try is on the board, so more runs are practice.');
  }
  return (
    <span>
      {rich((slot) => {
        const countdown = slot(<Countdown until={event.ends_at} />);
        return event.first_try_only
          ? t('Only your first try counts, if it arrives before the end, in {countdown}.', {
              countdown,
            })
          : t('Your best run counts, if it arrives before the end, in {countdown}.', { countdown });
      })}
    </span>
  );
}

function Track({ game, event, ghost }: Race & { game: GameDetails }): ReactNode {
  const { event_id, level, options, seed, status } = event;
  usePageTitle(event.title);
  if (status === 'upcoming') return <Navigate to={eventPath(event_id)} replace />;

  const firstTryOnly = event.first_try_only && status === 'live';
  const course = {
    name: `event-${event_id}`,
    level,
    options,
    seed: seed ?? undefined,
    eventId: event_id,
    firstTryOnly,
  };
  const board = (
    <TopTen
      path="games/get_event_leaderboard"
      request={{ event_id }}
      isLive={status === 'live'}
      wholeBoard={eventPath(event_id)}
    />
  );
  return (
    <Theatre
      note={<Stakes event={event} />}
      screen={
        <ContestPlayer
          key={event_id}
          game={game}
          mode="event"
          course={course}
          ghost={ghost}
          hasTried={!!event.me?.tried}
        />
      }
      aside={board}
    >
      <TitleBar
        image={game.image}
        title={event.title}
        detail={
          ghost
            ? t('You are racing the ghost of your best run')
            : t('Everyone plays the same course')
        }
      >
        <ButtonLink tone="plain" to={eventPath(event_id)}>
          {t('Standings and prizes')}
        </ButtonLink>
      </TitleBar>
      <Rules event={event} />
      <GameGuide game={game} />
    </Theatre>
  );
}

export function EventGamePage({ game }: { game: GameDetails }): ReactNode {
  const wantedId = Number(useSearchParams()[0].get('event'));
  const query = useQuery({
    queryKey: personalKey(useUserId(), 'race', game.slug, wantedId),
    queryFn: () => fetchRace(game.slug, wantedId),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={query} failure={MESSAGES.eventsFailed}>
      {(race) =>
        race ? <Track game={game} {...race} /> : <Navigate to={gamePath(game.slug)} replace />
      }
    </Loaded>
  );
}
