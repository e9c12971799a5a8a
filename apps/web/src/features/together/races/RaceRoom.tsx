/** A race's room before a round, while others finish, and at the podium. */
import { PAGES, type Race, racePath, type Racer } from '@playloft/contracts';
import { Flag, Play, TimerOff, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { useOnward } from '../../../shared/page/useOnward';
import { dropPass } from '../../../shared/session/passes';
import { Button } from '../../../ui/Button';
import { formatNumber } from '../../../ui/format';
import { Card } from '../../../ui/layout';
import { Hall, InvitationCard } from '../rooms/Hall';
import { Figure, Gathering, type Standing, Standings } from '../rooms/People';
import { formatClock, useSecondsUntil } from '../rooms/time';
import { useAction } from '../rooms/useAction';
import { useMeta } from '../rooms/useMeta';
import { Podium } from './Podium';
import { GameSwitch, RaceSettings } from './RaceSettings';
import styles from './race.module.css';
import type { Entrant } from './useRace';

function headingOf(
  { status, round, racers, game, minutes }: Race,
  you: Racer | undefined,
): { title: string; detail: string } {
  const host = racers.find(({ is_host }) => is_host)?.name ?? t('The host');
  if (status === 'over') {
    const winner = racers.find(({ place }) => place === 1);
    const title =
      you?.place === 1
        ? t('You win!')
        : winner
          ? t('{name} wins!', { name: winner.name })
          : t('Time is up');
    return {
      title,
      detail: you?.is_host
        ? t('Round {round}', { round })
        : t('Round {round}. {host} starts the next.', { round, host }),
    };
  }
  if (status === 'racing')
    return { title: you ? t('Your run is done!') : t('The race is on'), detail: '' };
  const rule = t('The best score in {minutes, plural, one {# minute} other {# minutes}} wins.', {
    minutes,
  });
  if (!you) return { title: t('Race at {game}!', { game: game.name }), detail: rule };
  if (!you.is_host)
    return { title: t('You are in!'), detail: t('{host} starts the race. {rule}', { host, rule }) };
  return {
    title:
      racers.length > 1
        ? t('{count} racers are here', { count: racers.length })
        : t('Invite your racers'),
    detail: rule,
  };
}

function roundRows({ racers, status }: Race): Standing[] {
  return racers.map((racer, index) => ({
    key: racer.number,
    person: racer,
    place: status === 'racing' ? index + 1 : racer.place,
    figure: formatNumber(racer.score),
    note:
      !racer.finished &&
      (status === 'racing' && racer.is_here ? t('Still playing') : t('Did not finish')),
  }));
}

function totalRows({ racers }: Race): Standing[] {
  return [...racers]
    .sort((one, other) => other.points - one.points)
    .map((racer) => ({
      key: racer.number,
      person: racer,
      place: 1 + racers.filter(({ points }) => points > racer.points).length,
      figure: t('{points, plural, one {# point} other {# points}}', { points: racer.points }),
    }));
}

function TimeLeft({ endsAt }: { endsAt: string }): ReactNode {
  return (
    <span aria-live="off">
      {t('{time} left for the others', { time: formatClock(useSecondsUntil(endsAt) ?? 0) })}
    </span>
  );
}

export function RaceRoom({
  race,
  entrant,
  note,
}: {
  race: Race;
  entrant: Entrant;
  note: string | undefined;
}): ReactNode {
  const onward = useOnward();
  const { run, isBusy, failure } = useAction();
  const { game, status, round, racers, course, race_id: id } = race;
  const { act } = entrant;
  const you = racers.find(({ is_you }) => is_you);
  const canStart = you?.is_host && status !== 'racing';
  const hosting = {
    race,
    setUp: (setup) => run(() => act('races/set_up', setup)),
  } satisfies Parameters<typeof GameSwitch>[0];
  const heading = headingOf(race, you);
  useMeta(game.slug);

  async function leave(): Promise<void> {
    await act('races/leave', {});
    dropPass('race', id);
    onward(PAGES.together.path);
  }

  const gathering = (
    <Gathering label={t('Racers')} isCrowd={racers.length > 3}>
      {racers.map(({ number, avatar, name, is_you, is_host, is_here }) => (
        <Figure
          key={number}
          avatar={avatar}
          name={name}
          tag={is_you ? t('You') : is_host && t('Host')}
          isFaint={!is_here}
        >
          {you?.is_host && !is_you && (
            <button
              type="button"
              className={styles.out}
              aria-label={t('Send {name} out', { name })}
              onClick={() => run(() => act('races/leave', { number }))}
            >
              <X size={14} />
            </button>
          )}
        </Figure>
      ))}
      {racers.length === 1 && <Figure name={t('Waiting…')} />}
    </Gathering>
  );
  return (
    <Hall
      game={game}
      title={heading.title}
      detail={course ? <TimeLeft endsAt={course.ends_at} /> : heading.detail}
      failure={failure ?? note}
      onLeave={you && (() => run(leave))}
      stage={status === 'over' ? <Podium racers={racers} /> : status === 'open' && gathering}
    >
      {!you && (
        <Button busy={isBusy} onClick={() => run(entrant.join)}>
          <Play size={22} /> {t('Join the race')}
        </Button>
      )}
      {canStart && racers.length > 1 && (
        <Button busy={isBusy} onClick={() => run(() => act('races/start', { round }))}>
          <Flag size={22} /> {round > 0 ? t('Next round') : t('Start the race')}
        </Button>
      )}
      {canStart && status === 'over' && <GameSwitch {...hosting} />}
      {status !== 'open' && (
        <Card title={t('This round')}>
          <Standings label={t('This round')} rows={roundRows(race)} />
        </Card>
      )}
      {you?.is_host && course && (
        <Button tone="plain" onClick={() => run(() => act('races/stop', { round }))}>
          <TimerOff size={22} /> {t('End the round now')}
        </Button>
      )}
      {round > (status === 'open' ? 0 : 1) && (
        <Card title={t('All rounds')}>
          <Standings label={t('All rounds')} rows={totalRows(race)} />
        </Card>
      )}
      {you && status !== 'racing' && (
        <InvitationCard game={game} path={racePath(id)} code={race.code} />
      )}
      {canStart && status === 'open' && (
        <>
          <RaceSettings {...hosting} />
          <GameSwitch {...hosting} />
        </>
      )}
    </Hall>
  );
}
