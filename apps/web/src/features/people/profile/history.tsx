import { MESSAGES, type PastRun, replayPath, type ResponseOf } from '@playloft/contracts';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { CirclePlay } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { call } from '../../../shared/api/client';
import { Loaded } from '../../../shared/api/Loaded';
import { personalKey, personalQuery } from '../../../shared/api/queries';
import { Thumbnail } from '../../../shared/catalogue/Thumbnail';
import { useUserId } from '../../../shared/session/session';
import { Button, IconLink } from '../../../ui/Button';
import { Coin } from '../../../ui/Coins';
import { formatMoment, formatNumber } from '../../../ui/format';
import { Card } from '../../../ui/layout';
import { Line, Lines } from '../../../ui/Lines';
import { Empty } from '../../../ui/states';

type HistoryPath = 'games/get_coin_history' | 'games/get_game_scoreboard';

interface HistoryProps<Path extends HistoryPath> {
  path: Path;
  empty: string;
  linesOf: (page: ResponseOf<Path>) => ReactNode[];
}

/** A list of the player's own, newest first, a page at a time. */
function History<Path extends HistoryPath>({
  path,
  empty,
  linesOf,
}: HistoryProps<Path>): ReactNode {
  const query = useInfiniteQuery({
    queryKey: personalKey(useUserId(), path, 'pages'),
    queryFn: ({ pageParam }) => call<HistoryPath>(path, { cursor: pageParam }),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.next_cursor,
  });
  return (
    <Loaded query={query} failure={MESSAGES.historyFailed}>
      {({ pages }) => {
        const lines = (pages as ResponseOf<Path>[]).map(linesOf);
        if (lines.flat().length === 0) return <Empty title={empty} />;
        return (
          <>
            <Lines>{lines}</Lines>
            {query.hasNextPage && (
              <Button
                tone="plain"
                busy={query.isFetchingNextPage}
                onClick={() => void query.fetchNextPage()}
              >
                {t('Show more')}
              </Button>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

export function CoinHistory(): ReactNode {
  return (
    <Card title={t('Coin history')}>
      <History
        path="games/get_coin_history"
        empty={t('Finish a run to earn your first coins')}
        linesOf={({ entries }) =>
          entries.map(({ amount, note, created_at }, index) => (
            <Line
              key={index}
              picture={<Coin sizePx={32} />}
              title={note}
              detail={formatMoment(created_at)}
            >
              <strong>{amount > 0 ? `+${formatNumber(amount)}` : formatNumber(amount)}</strong>
            </Line>
          ))
        }
      />
    </Card>
  );
}

type ScoreLineProps = Pick<PastRun, 'game' | 'score' | 'replay_id'> & { detail: string };

function ScoreLine({ game, score, replay_id, detail }: ScoreLineProps): ReactNode {
  return (
    <Line picture={<Thumbnail image={game.image} sizePx={44} />} title={game.name} detail={detail}>
      <strong>{formatNumber(score)}</strong>
      {replay_id && (
        <IconLink
          label={t('Watch this run of {game}', { game: game.name })}
          to={replayPath(replay_id)}
        >
          <CirclePlay />
        </IconLink>
      )}
    </Line>
  );
}

export function RecentRuns(): ReactNode {
  return (
    <Card title={t('Recent runs')}>
      <History
        path="games/get_game_scoreboard"
        empty={t('No runs yet')}
        linesOf={({ runs }) =>
          runs.map((run) => (
            <ScoreLine
              key={run.run_id}
              {...run}
              detail={
                run.voided
                  ? t('Voided by staff')
                  : [formatMoment(run.finished_at), run.note].filter(Boolean).join(' · ')
              }
            />
          ))
        }
      />
    </Card>
  );
}

export function BestScores(): ReactNode {
  const query = useQuery(personalQuery(useUserId(), 'games/get_best_scores', {}));
  return (
    <Card title={t('Best scores')}>
      <Loaded query={query} failure={MESSAGES.historyFailed}>
        {({ bests }) =>
          bests.length === 0 ? (
            <Empty title={t('No scores yet')} />
          ) : (
            <Lines>
              {bests.map((best) => (
                <ScoreLine
                  key={best.game.slug}
                  {...best}
                  detail={
                    best.past_season
                      ? t('Rank #{rank} in season {season}', {
                          rank: best.rank,
                          season: best.past_season,
                        })
                      : t('Rank #{rank}', { rank: best.rank })
                  }
                />
              ))}
            </Lines>
          )
        }
      </Loaded>
    </Card>
  );
}
