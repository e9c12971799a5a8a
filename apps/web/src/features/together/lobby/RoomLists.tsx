/** Her own matches and challenges, and strangers' matches to watch. */
import {
  challengePath,
  type ChallengeSummary,
  type Game,
  matchPath,
  type MatchSummary,
} from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../messages';
import { personalQuery } from '../../../shared/api/queries';
import { Thumbnail } from '../../../shared/catalogue/Thumbnail';
import { passesOf } from '../../../shared/session/passes';
import { useUserId } from '../../../shared/session/session';
import { Button } from '../../../ui/Button';
import { formatAnd } from '../../../ui/format';
import { Card } from '../../../ui/layout';
import { resultOf, shortNameIn } from '../matches/words';
import styles from './lobby.module.css';

const FIRST_SHOWN = 4;
const FRESH = { refetchInterval: 10_000, staleTime: 0 };

interface Line {
  path: string;
  game: Game;
  detail: string;
  tag: string;
  isUrgent?: boolean;
}

function lineOfMatch(match: MatchSummary): Line {
  const { seats, status, to_move } = match;
  const own = seats.find(({ is_you }) => is_you);
  const others = seats.filter((seat) => seat !== own).map((seat) => shortNameIn(match, seat));
  const isUrgent = own?.left === null && to_move.includes(own.seat);
  const turn = own ? (isUrgent ? t('Your turn') : t('Their turn')) : t('Watch');
  const result =
    own && match.places?.[own.seat] !== 1 && match.places ? t('Lost') : resultOf(match);
  return {
    path: matchPath(match.match_id),
    game: match.game,
    detail: own
      ? others.length > 0
        ? t('With {names}', { names: others.join(', ') })
        : t('Nobody has come yet')
      : formatAnd(others),
    tag: { open: t('Waiting'), playing: turn, over: result }[status],
    isUrgent,
  };
}

function lineOfChallenge({ challenge_id, game, challenger, answers }: ChallengeSummary): Line {
  const rival = challenger.is_you ? answers[0] : challenger;
  const own = challenger.is_you ? challenger : answers.find(({ is_you }) => is_you);
  const score = own?.score ?? 0;
  return {
    path: challengePath(challenge_id),
    game,
    detail: rival
      ? t('You {score}, {name} {rivalScore}', { score, name: rival.name, rivalScore: rival.score })
      : t('You {score}. No answer yet', { score }),
    tag: t('Challenge'),
  };
}

function RoomList({ title, lines }: { title: string; lines: Line[] }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  if (lines.length === 0) return null;
  return (
    <Card title={title}>
      <ul className={styles.lines}>
        {(isWhole ? lines : lines.slice(0, FIRST_SHOWN)).map(
          ({ path, game, detail, tag, isUrgent }) => (
            <li key={path}>
              <Link to={path}>
                <Thumbnail image={game.image} sizePx={48} />
                <span>
                  <strong>{game.name}</strong>
                  <small>{detail}</small>
                </span>
                <b className={clsx(isUrgent && styles.urgent)}>{tag}</b>
              </Link>
            </li>
          ),
        )}
      </ul>
      {!isWhole && lines.length > FIRST_SHOWN && (
        <Button tone="text" onClick={() => setWhole(true)}>
          {t('Show all {count}', { count: lines.length })}
        </Button>
      )}
    </Card>
  );
}

export function LiveMatches({ matches }: { matches: MatchSummary[] }): ReactNode {
  return <RoomList title={t('Playing now')} lines={matches.map(lineOfMatch)} />;
}

/** Undefined until both lists have answered. */
export function useOwnRooms(): ReactNode | undefined {
  const userId = useUserId();
  const seat_tokens = [...new Set(passesOf('match').map(({ token }) => token))];
  const tokens = passesOf('challenge').map(({ token }) => token);
  const matches = useQuery({
    ...personalQuery(userId, 'matches/list_mine', { seat_tokens }),
    ...FRESH,
  });
  const challenges = useQuery({
    ...personalQuery(userId, 'challenges/list_mine', { tokens }),
    ...FRESH,
  });
  if (matches.isPending || challenges.isPending) return undefined;
  const all = matches.data?.matches ?? [];
  const lines = [
    ...all.filter(({ status }) => status !== 'over').map(lineOfMatch),
    ...(challenges.data?.challenges ?? []).map(lineOfChallenge),
    ...all.filter(({ status }) => status === 'over').map(lineOfMatch),
  ];
  return (
    <RoomList
      title={t('Your games')}
      lines={lines.sort((one, other) => Number(!one.isUrgent) - Number(!other.isUrgent))}
    />
  );
}
