/** A match that is being played, or has been. */
import type { Match } from '@playloft/contracts';
import type { MountedMatch, Showing } from '@playloft/engine/online';
import { useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { Menu } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../../../messages';
import { call } from '../../../shared/api/client';
import { Loaded } from '../../../shared/api/Loaded';
import { Button, IconButton } from '../../../ui/Button';
import { Loading } from '../../../ui/states';
import { Arena } from '../rooms/Arena';
import { useSecondsUntil } from '../rooms/time';
import { Board, ReplayBoard } from './Board';
import { Clocks } from './Clocks';
import { MatchMenu, MatchResult } from './dialogs';
import { EmotePicker } from './Emotes';
import styles from './table.module.css';
import type { Seat } from './useMatch';
import { resultOf, shortNameIn } from './words';

/** The end is seen before the result covers it. */
const END_HOLD_MS = 1400;
/** A page that is open is heard from well before this many seconds are left. */
const ABSENCE_SHOWN_SECONDS = 40;

interface Props {
  match: Match;
  seat: Seat;
  isOffline: boolean;
}

function StatusLine({
  match,
  isOffline,
  showing,
}: Omit<Props, 'seat'> & { showing: Showing | undefined }): ReactNode {
  const awaited = match.seats.filter(({ seat }) => match.to_move.includes(seat));
  const [silent] = awaited
    .filter(({ gone_at, is_you }) => gone_at && !is_you)
    .sort((one, other) => String(one.gone_at).localeCompare(String(other.gone_at)));
  const secondsLeft = useSecondsUntil(silent?.gone_at) ?? Infinity;
  const isAbsent = silent && secondsLeft <= ABSENCE_SHOWN_SECONDS;

  function words(): string {
    const [next, another] = awaited;
    if (isOffline) return t('Connecting again…');
    if (isAbsent)
      return t('{name} has gone. {max} s to come back', {
        name: shortNameIn(match, silent),
        max: Math.max(0, secondsLeft),
      });
    if (showing?.canMove) return showing.instruction ?? t('Your turn');
    if (!showing || showing.isBusy) return '';
    if (!next) return resultOf(match);
    return another
      ? t('Waiting for the others')
      : t('{name}’s turn', { name: shortNameIn(match, next) });
  }
  return (
    <p
      className={clsx(
        styles.line,
        showing?.canMove && styles.yours,
        (isOffline || isAbsent) && styles.alarm,
      )}
    >
      <output>{words()}</output>
    </p>
  );
}

function DrawOffer({ match, seat }: Omit<Props, 'isOffline'>): ReactNode {
  const offerer = match.seats.find(({ offers_draw }) => offers_draw);
  const own = match.seats.find((one) => one.seat === match.seat);
  if (!offerer || !own) return null;
  const answer = (agree: boolean): void => void seat.act('matches/draw', { agree }).catch(() => {});
  return (
    <div className={styles.offer} aria-live="polite">
      <p>
        {own.offers_draw
          ? t('You have offered a draw')
          : t('{name} offers a draw', { name: shortNameIn(match, offerer) })}
      </p>
      {!own.offers_draw && <Button onClick={() => answer(true)}>{t('Accept')}</Button>}
      <Button tone="plain" onClick={() => answer(false)}>
        {own.offers_draw ? t('Take back') : t('No')}
      </Button>
    </div>
  );
}

function Replay({ match, token }: { match: Match; token: string | undefined }): ReactNode {
  const request = { match_id: match.match_id, seat_token: token };
  const query = useQuery({
    queryKey: ['match replay', request],
    queryFn: () => call('matches/get_replay', request),
  });
  return (
    <Loaded query={query} placeholder={<Loading />} failure={t('The replay did not load')}>
      {(replay) => <ReplayBoard match={match} replay={replay} />}
    </Loaded>
  );
}

export function MatchTable({ match, seat, isOffline }: Props): ReactNode {
  const [table, setTable] = useState<MountedMatch>();
  const [showing, setShowing] = useState<Showing>();
  const [open, setOpen] = useState<'menu' | 'result' | 'replay'>();
  const close = (): void => setOpen(undefined);
  const isOver = match.status === 'over' && !showing?.isBusy;
  const isHerTurn = match.to_move.some((one) => one === match.seat);

  useEffect(() => {
    if (!isOver) return undefined;
    const timer = setTimeout(
      () => setOpen((shown) => (shown === 'replay' ? shown : 'result')),
      END_HOLD_MS,
    );
    return () => clearTimeout(timer);
  }, [isOver]);
  useEffect(() => {
    if (isHerTurn && !document.hasFocus()) table?.chime();
  }, [isHerTurn, table]);

  const below = (
    <>
      <IconButton label={t('Menu')} onClick={() => setOpen('menu')}>
        <Menu />
      </IconButton>
      {isOver ? (
        <Button className={styles.result} onClick={() => setOpen('result')}>
          {t('Show the result')}
        </Button>
      ) : (
        <StatusLine match={match} isOffline={isOffline} showing={showing} />
      )}
      {match.seat === null ? (
        <small className={styles.watching}>{t('Watching')}</small>
      ) : (
        <EmotePicker
          onPick={(emote) => void seat.act('matches/emote', { emote }).catch(() => {})}
        />
      )}
    </>
  );
  const title = isHerTurn ? t('Your turn · {game}', { game: match.game.name }) : match.game.name;
  return (
    <Arena title={title} above={<Clocks match={match} />} below={below}>
      {open === 'replay' ? (
        <Replay match={match} token={seat.token} />
      ) : (
        <Board match={match} play={seat.play} onShowing={setShowing} onMounted={setTable} />
      )}
      <DrawOffer match={match} seat={seat} />
      {open === 'menu' && (
        <MatchMenu match={match} seat={seat} muted={table?.muted} onClose={close} />
      )}
      {open === 'result' && (
        <MatchResult match={match} seat={seat} onClose={close} onReplay={() => setOpen('replay')} />
      )}
    </Arena>
  );
}
