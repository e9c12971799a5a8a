/** The menu of a match, and its result. */
import { lobbyPath, type Match, type MatchSeat, matchPath, PAGES } from '@playloft/contracts';
import type { MountedMatch } from '@playloft/engine/online';
import {
  Clapperboard,
  Crown,
  DoorOpen,
  Flag,
  Handshake,
  RotateCcw,
  Volume2,
  VolumeX,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../../messages';
import { Avatar } from '../../../shared/account/Avatar';
import { useSettings } from '../../../shared/page/settings';
import { Button, ButtonLink } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Muted, Row } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { ShareButton } from '../../../ui/ShareButton';
import { type Standing, Standings } from '../rooms/People';
import { useAction } from '../rooms/useAction';
import { useMeta } from '../rooms/useMeta';
import { Opponents } from './Opponents';
import styles from './table.module.css';
import type { Seat } from './useMatch';
import { avatarIn, CLOCK_RULES, DEPARTURES, ENDINGS, nameIn, resultOf, shortNameIn } from './words';

interface Props {
  match: Match;
  seat: Seat;
  onClose: () => void;
}

export function MatchMenu({
  match,
  seat,
  onClose,
  muted,
}: Props & { muted: MountedMatch['muted'] | undefined }): ReactNode {
  const { run, failure } = useAction();
  const { public_url } = useSettings();
  const meta = useMeta(match.game.slug);
  const [isMuted, setMuted] = useState(muted?.get());
  const [isGivingUp, setGivingUp] = useState(false);
  const own = match.seats.find((one) => one.seat === match.seat);
  const isPlaying = match.status === 'playing' && own?.left === null;
  const canDraw = isPlaying && !own.offers_draw && match.seats.every(({ computer }) => !computer);
  const act = (path: 'matches/draw' | 'matches/resign'): void =>
    run(() => seat.act(path, {}).then(onClose));

  function toggleSound(): void {
    muted?.toggle();
    setMuted(muted?.get());
  }

  return (
    <Dialog title={isGivingUp ? t('Give up this game?') : match.game.name} onClose={onClose}>
      {failure && <Notice tone="bad">{failure}</Notice>}
      {isGivingUp ? (
        <>
          <Button onClick={onClose}>{t('Play on')}</Button>
          <Button tone="danger" onClick={() => act('matches/resign')}>
            {t('Yes, give up')}
          </Button>
        </>
      ) : (
        <>
          <Row className={styles.buttons}>
            <Button tone="plain" onClick={toggleSound}>
              {isMuted ? <VolumeX size={20} /> : <Volume2 size={20} />}{' '}
              {isMuted ? t('Sound is off') : t('Sound is on')}
            </Button>
            <ShareButton
              title={t('Watch {game}', { game: match.game.name })}
              url={public_url + matchPath(match.match_id)}
            />
            {canDraw && (
              <Button tone="plain" onClick={() => act('matches/draw')}>
                <Handshake size={20} /> {t('Offer a draw')}
              </Button>
            )}
            {isPlaying && (
              <Button tone="plain" onClick={() => setGivingUp(true)}>
                <Flag size={20} /> {t('Give up')}
              </Button>
            )}
            <ButtonLink tone="plain" to={PAGES.together.path}>
              <DoorOpen size={20} /> {t('My games')}
            </ButtonLink>
          </Row>
          <h3>{t('How to play')}</h3>
          <Muted>{meta?.help[0]}</Muted>
          <Muted>{CLOCK_RULES[match.clock]}</Muted>
        </>
      )}
    </Dialog>
  );
}

function standingOf(match: Match, seat: MatchSeat): Standing {
  const { rating, rating_change: change, left } = seat;
  return {
    key: seat.seat,
    person: left ? seat : { ...seat, name: nameIn(match, seat), avatar: avatarIn(seat) },
    place: match.places?.[seat.seat] ?? null,
    note: left
      ? DEPARTURES[left]
      : change !== null && t('Rating {value}', { value: String((rating ?? 0) + change) }),
    figure: change !== null && `${change < 0 ? '−' : '+'}${Math.abs(change)}`,
  };
}

function Winners({ match: { seats, places } }: Pick<Props, 'match'>): ReactNode {
  const winners = seats.filter(({ seat }) => places?.[seat] === 1);
  return (
    <div className={styles.winners}>
      {winners.length < seats.length && <Crown size={34} fill="currentColor" />}
      {winners.map((winner) => (
        <Avatar key={winner.seat} name={avatarIn(winner)} sizePx={72} />
      ))}
    </div>
  );
}

export function MatchResult({
  match,
  seat,
  onClose,
  onReplay,
}: Props & { onReplay: () => void }): ReactNode {
  const { run, isBusy, failure } = useAction();
  const own = match.seats.find((one) => one.seat === match.seat);
  const asker = match.seats.find((one) => one.wants_rematch && one !== own);
  const rows = match.seats.map((one) => standingOf(match, one));
  const why = match.ending && ENDINGS[match.ending];
  return (
    <Dialog
      title={resultOf(match)}
      art={match.places && <Winners match={match} />}
      onClose={onClose}
    >
      {why && <p>{why}</p>}
      <Standings
        label={t('Places')}
        rows={rows.sort((one, other) => (one.place ?? 0) - (other.place ?? 0))}
      />
      {failure && <Notice tone="bad">{failure}</Notice>}
      {match.rematch_id ? (
        <ButtonLink to={matchPath(match.rematch_id)}>{t('Go to the rematch')}</ButtonLink>
      ) : (
        own?.computer === null && (
          <>
            {asker && !own.wants_rematch && (
              <Notice tone="good">
                {t('{name} wants a rematch!', { name: shortNameIn(match, asker) })}
              </Notice>
            )}
            <Button
              busy={isBusy || own.wants_rematch}
              onClick={() => run(() => seat.act('matches/rematch', {}))}
            >
              <RotateCcw size={20} />{' '}
              {own.wants_rematch ? t('Waiting for the others…') : t('Rematch')}
            </Button>
          </>
        )
      )}
      <Opponents match={match} />
      <Row className={styles.buttons}>
        {match.moves > 0 && (
          <Button tone="plain" onClick={onReplay}>
            <Clapperboard size={20} /> {t('Replay')}
          </Button>
        )}
        <ButtonLink tone="plain" to={lobbyPath(match.game.slug)}>
          <DoorOpen size={20} /> {t('Leave')}
        </ButtonLink>
      </Row>
    </Dialog>
  );
}
