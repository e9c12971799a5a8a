/** A race's room before a round, while others finish, and at the podium. */
import { PAGES, type Race, racePath, type Racer } from '@playloft/contracts';
import { Flag, Play, TimerOff, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOnward } from '../../../shared/page/useOnward';
import { dropPass } from '../../../shared/session/passes';
import { Button } from '../../../ui/Button';
import { formatCount, formatNumber } from '../../../ui/format';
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
  const host = racers.find(({ is_host }) => is_host)?.name ?? 'The host';
  if (status === 'over') {
    const winner = racers.find(({ place }) => place === 1);
    const title = you?.place === 1 ? 'You win!' : winner ? `${winner.name} wins!` : 'Time is up';
    return {
      title,
      detail: you?.is_host ? `Round ${round}` : `Round ${round}. ${host} starts the next.`,
    };
  }
  if (status === 'racing')
    return { title: you ? 'Your run is done!' : 'The race is on', detail: '' };
  const rule = `The best score in ${formatCount(minutes, 'minute')} wins.`;
  if (!you) return { title: `Race at ${game.name}!`, detail: rule };
  if (!you.is_host) return { title: 'You are in!', detail: `${host} starts the race. ${rule}` };
  return {
    title: racers.length > 1 ? `${racers.length} racers are here` : 'Invite your racers',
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
      (status === 'racing' && racer.is_here ? 'Still playing' : 'Did not finish'),
  }));
}

function totalRows({ racers }: Race): Standing[] {
  return [...racers]
    .sort((one, other) => other.points - one.points)
    .map((racer) => ({
      key: racer.number,
      person: racer,
      place: 1 + racers.filter(({ points }) => points > racer.points).length,
      figure: formatCount(racer.points, 'point'),
    }));
}

function TimeLeft({ endsAt }: { endsAt: string }): ReactNode {
  return (
    <span aria-live="off">{formatClock(useSecondsUntil(endsAt) ?? 0)} left for the others</span>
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
    <Gathering label="Racers" isCrowd={racers.length > 3}>
      {racers.map(({ number, avatar, name, is_you, is_host, is_here }) => (
        <Figure
          key={number}
          avatar={avatar}
          name={name}
          tag={is_you ? 'You' : is_host && 'Host'}
          isFaint={!is_here}
        >
          {you?.is_host && !is_you && (
            <button
              type="button"
              className={styles.out}
              aria-label={`Send ${name} out`}
              onClick={() => run(() => act('races/leave', { number }))}
            >
              <X size={14} />
            </button>
          )}
        </Figure>
      ))}
      {racers.length === 1 && <Figure name="Waiting…" />}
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
          <Play size={22} /> Join the race
        </Button>
      )}
      {canStart && racers.length > 1 && (
        <Button busy={isBusy} onClick={() => run(() => act('races/start', { round }))}>
          <Flag size={22} /> {round > 0 ? 'Next round' : 'Start the race'}
        </Button>
      )}
      {canStart && status === 'over' && <GameSwitch {...hosting} />}
      {status !== 'open' && (
        <Card title="This round">
          <Standings label="This round" rows={roundRows(race)} />
        </Card>
      )}
      {you?.is_host && course && (
        <Button tone="plain" onClick={() => run(() => act('races/stop', { round }))}>
          <TimerOff size={22} /> End the round now
        </Button>
      )}
      {round > (status === 'open' ? 0 : 1) && (
        <Card title="All rounds">
          <Standings label="All rounds" rows={totalRows(race)} />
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
