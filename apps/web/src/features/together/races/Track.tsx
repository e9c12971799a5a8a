/** A round as a racer has it: the countdown, and her game under the standings. */
import type { Race } from '@playloft/contracts';
import type { MountedPlayer } from '@playloft/engine/player';
import type { Recording } from '@playloft/engine/rules';
import { clsx } from 'clsx';
import { Flag } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { t } from '../../../messages';
import { Avatar } from '../../../shared/account/Avatar';
import { reasonFor } from '../../../shared/api/client';
import { Thumbnail } from '../../../shared/catalogue/Thumbnail';
import { formatNumber } from '../../../ui/format';
import { Arena } from '../rooms/Arena';
import { Course } from '../rooms/Course';
import { insist } from '../rooms/follow';
import { formatClock, useSecondsUntil } from '../rooms/time';
import { useMeta } from '../rooms/useMeta';
import styles from './race.module.css';
import { isLongName } from '../rooms/names';
import type { Entrant } from './useRace';

const LEADERS_SHOWN = 3;
const LAST_SECONDS = 10;
/** Shorter than the engine's own hold, so that its result sheet never shows. */
const END_HOLD_MS = 900;

interface TrackProps {
  race: Race;
  entrant: Entrant;
  onDone: (failure?: string) => void;
}

/** The leaders, of whom the last gives way to her. */
function Leaders({ racers }: Pick<Race, 'racers'>): ReactNode {
  const ranked = racers.map((racer, index) => ({ racer, place: index + 1 }));
  const own = ranked.slice(LEADERS_SHOWN).find(({ racer }) => racer.is_you);
  const shown = own ? [...ranked.slice(0, LEADERS_SHOWN - 1), own] : ranked.slice(0, LEADERS_SHOWN);
  return (
    <ol className={styles.leaders} aria-label={t('Standings')}>
      {shown.map(({ racer, place }) => (
        <li
          key={racer.number}
          className={clsx(racer.is_you && styles.you)}
          data-long={!racer.is_you && isLongName(racer.name)}
        >
          <Avatar name={racer.avatar} sizePx={30} />
          <b>{place}</b>
          <span>
            <bdi>{racer.is_you ? t('You') : racer.name}</bdi>
            <strong>
              {formatNumber(racer.score)}
              {racer.finished && <Flag size={12} aria-label={t('finished')} />}
            </strong>
          </span>
        </li>
      ))}
    </ol>
  );
}

export function Track({ race, entrant, onDone }: TrackProps): ReactNode {
  const { game, round, level, options } = race;
  const [course] = useState(race.course);
  const toStart = useSecondsUntil(course?.starts_at) ?? 0;
  const toEnd = useSecondsUntil((race.course ?? course)?.ends_at) ?? 0;
  const player = useRef<MountedPlayer>(undefined);
  const isHandedIn = useRef(false);
  const { report } = entrant;
  const meta = useMeta(game.slug);

  function handIn({ ticks, log }: Recording): void {
    if (isHandedIn.current) return;
    isHandedIn.current = true;
    const run = { round, ticks, log: [...log] };
    const held = new Promise((resolve) => setTimeout(resolve, END_HOLD_MS));
    const sent = insist(
      () => entrant.act('races/finish', run),
      () => true,
    );
    void held.then(() => onDone());
    sent.catch((error: unknown) => held.then(() => onDone(reasonFor(error))));
  }

  const callTime = useEffectEvent(() =>
    handIn(player.current?.played?.() ?? { ticks: 0, log: [] }),
  );
  const isTimeUp = toEnd <= 0;
  useEffect(() => {
    if (isTimeUp) callTime();
  }, [isTimeUp]);
  useEffect(
    () => report(() => ({ round, score: player.current?.played?.()?.score ?? 0 })),
    [report, round],
  );

  const above = (
    <>
      <Leaders racers={race.racers} />
      <strong className={clsx(styles.timer, toEnd <= LAST_SECONDS && styles.late)} role="timer">
        {formatClock(Math.min(toEnd, race.minutes * 60))}
      </strong>
    </>
  );
  return (
    <Arena title={t('Race · {game}', { game: game.name })} above={above}>
      {toStart > 0 || !course ? (
        <div className={styles.countdown}>
          <Thumbnail image={game.image} sizePx={120} />
          <h2>{t('Round {round}', { round })}</h2>
          <output key={toStart}>{toStart}</output>
          <p>{meta?.description}</p>
        </div>
      ) : (
        <Course
          game={game}
          name={`${race.race_id}:${round}`}
          course={{
            seed: course.seed,
            level,
            options,
            rulesVersion: course.rules_version,
            casual: false,
          }}
          onFinish={handIn}
          onMounted={(mounted) => void (player.current = mounted)}
        />
      )}
    </Arena>
  );
}
