import { type DailyChallenge, PAGES } from '@playloft/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Flame, Trophy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../../messages';
import { Loaded } from '../../../shared/api/Loaded';
import { viewQuery } from '../../../shared/api/queries';
import { Board } from '../../../shared/boards/Board';
import { gameQuery } from '../../../shared/catalogue/queries';
import { askForAccount } from '../../../shared/session/dialogs';
import { ContestPlayer } from '../../../shared/player/ContestPlayer';
import { GameGuide } from '../../../shared/player/GameGuide';
import { Theatre, TheatrePlaceholder } from '../../../shared/player/Theatre';
import { TitleBar } from '../../../shared/player/TitleBar';
import { useUserId } from '../../../shared/session/session';
import { usePageTitle } from '../../../shared/page/title';
import { Badge } from '../../../ui/Badge';
import { Button } from '../../../ui/Button';
import { Countdown } from '../../../ui/Countdown';
import { Card, Muted } from '../../../ui/layout';
import { Tabs } from '../../../ui/Tabs';
import { rich } from '../../../ui/rich';

const DAY_MS = 24 * 60 * 60 * 1000;

function streakOf(me: DailyChallenge['me']): string {
  return me?.streak
    ? t('{streak, plural, one {# day} other {# days}} in a row', { streak: me.streak })
    : t('Start a streak');
}

function ruleOf({ me, first_try_only }: DailyChallenge): string {
  if (!first_try_only) {
    return me?.played_today
      ? t('Today is done. Play again to climb the board.')
      : t('Finish one run each day. Everyone gets the same game, and your best try counts.');
  }
  return me?.played_today
    ? t('Today is done. More tries are practice.')
    : t('Finish one run each day. Everyone gets the same game, and only your first try counts.');
}

function Streak(challenge: DailyChallenge): ReactNode {
  const { me, ends_at } = challenge;
  return (
    <Card title={streakOf(me)} icon={<Badge icon={Flame} hue="peach" />}>
      <p>{ruleOf(challenge)}</p>
      <Muted>
        {rich((slot) =>
          t('Next challenge in {countdown}', { countdown: slot(<Countdown until={ends_at} />) }),
        )}
      </Muted>
      {!me && <Button onClick={() => askForAccount('login')}>{t('Log in to be ranked')}</Button>}
    </Card>
  );
}

/** Above the game, since on a phone all the rest is far below it. */
function Billing({ me }: DailyChallenge): ReactNode {
  return (
    <>
      <strong>{PAGES.dailyChallenge.title}</strong>
      <Badge icon={Flame} hue="peach" sizePx={26} />
      {streakOf(me)}
    </>
  );
}

function Standings({ today }: { today: string }): ReactNode {
  const yesterday = new Date(Date.parse(today) - DAY_MS).toISOString().slice(0, today.length);
  const [day, setDay] = useState(today);
  return (
    <Card title={t('Standings')} icon={<Badge icon={Trophy} hue="sun" />}>
      <Tabs
        label={t('Day')}
        choices={{ [today]: t('Today'), [yesterday]: t('Yesterday') }}
        value={day}
        onChange={setDay}
      />
      <Board key={day} path="games/get_daily_leaderboard" request={{ day }} unit="point" />
    </Card>
  );
}

function Challenge({ latest }: { latest: DailyChallenge }): ReactNode {
  // Midnight must not take a game out of a player's hands.
  const [{ day, game, level, options, seed, first_try_only: firstTryOnly }, setPlayed] =
    useState(latest);
  const details = useQuery(gameQuery(game.slug)).data;
  const course = { name: `daily-${day}`, level, options, seed: seed ?? undefined, firstTryOnly };
  const renewal = latest.day !== day && (
    <Button tone="text" onClick={() => setPlayed(latest)}>
      {t('This challenge has ended. Play today’s')}
    </Button>
  );

  return (
    <Theatre
      note={renewal || <Billing {...latest} />}
      screen={
        <ContestPlayer
          key={day}
          game={game}
          mode="daily"
          course={course}
          hasTried={latest.day !== day || !!latest.me?.tried}
        />
      }
      aside={<Streak {...latest} />}
    >
      <TitleBar image={game.image} title={PAGES.dailyChallenge.title} detail={game.name} />
      <Standings key={latest.day} today={latest.day} />
      {details && <GameGuide game={details} />}
    </Theatre>
  );
}

export function DailyPage(): ReactNode {
  const query = useQuery({
    ...viewQuery(useUserId(), 'games/get_daily_challenge', {}),
    placeholderData: keepPreviousData,
  });
  usePageTitle(PAGES.dailyChallenge.title);
  return (
    <Loaded query={query} placeholder={<TheatrePlaceholder />}>
      {(challenge) => <Challenge latest={challenge} />}
    </Loaded>
  );
}
