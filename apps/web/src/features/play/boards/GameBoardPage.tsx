import { coinGamePath, type Game, PAGES } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { Medal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { t } from '../../../messages';
import { read } from '../../../shared/api/client';
import { Loaded } from '../../../shared/api/Loaded';
import { Board } from '../../../shared/boards/Board';
import { BoardLinks } from '../../../shared/boards/BoardLinks';
import { FixedPageFrame } from '../../../shared/page/FixedPageFrame';
import { ButtonLink } from '../../../ui/Button';
import { SelectField } from '../../../ui/Field';
import { Notice } from '../../../ui/Notice';
import { Empty } from '../../../ui/states';
import { PeriodBoard } from './PeriodBoard';
import { Seasons } from './Seasons';

async function readCoinGames(cursor: string | null = null): Promise<Game[]> {
  const { games, next_cursor } = await read('games/list_games', {
    listing: 'coin-games',
    limit: 100,
    cursor,
  });
  return next_cursor ? [...games, ...(await readCoinGames(next_cursor))] : games;
}

function ChosenBoard({ games }: { games: Game[] }): ReactNode {
  const [parameters, setParameters] = useSearchParams();
  const wanted = parameters.get('game');
  const game = games.find(({ slug }) => slug === wanted) ?? games[0];
  if (!game) return <Empty title={t('No game has a board yet')} />;

  const season = Number(parameters.get('season')) || undefined;

  function choose(slug: string, pastSeason?: number): void {
    const { season: _season, ...kept } = Object.fromEntries(parameters);
    const past = pastSeason ? { season: `${pastSeason}`, period: 'all' } : undefined;
    setParameters({ ...kept, game: slug, ...past }, { replace: true });
  }

  return (
    <>
      {wanted && wanted !== game.slug && (
        <Notice>{t('There is no board for “{wanted}”.', { wanted })}</Notice>
      )}
      <SelectField
        label={t('Game')}
        value={game.slug}
        onChange={(event) => choose(event.target.value)}
      >
        {games
          .toSorted((one, other) => one.name.localeCompare(other.name))
          .map(({ slug, name }) => (
            <option key={slug} value={slug}>
              {name}
            </option>
          ))}
      </SelectField>
      <Seasons slug={game.slug} past={season} onChoose={(past) => choose(game.slug, past)} />
      <PeriodBoard>
        {(period) => (
          <Board
            key={`${game.slug} ${period} ${season}`}
            path="games/get_game_leaderboard"
            request={{ navigate: game.slug, period, season }}
            unit="point"
            invitation={
              <ButtonLink to={coinGamePath(game.slug)}>
                {t('Play {game}', { game: game.name })}
              </ButtonLink>
            }
          />
        )}
      </PeriodBoard>
    </>
  );
}

export function GameBoardPage(): ReactNode {
  const query = useQuery({ queryKey: [t('coin games')], queryFn: () => readCoinGames() });
  return (
    <FixedPageFrame
      page={PAGES.gameBoard}
      icon={Medal}
      hue="mint"
      width="text"
      nav={<BoardLinks />}
    >
      <Loaded query={query}>{(games) => <ChosenBoard games={games} />}</Loaded>
    </FixedPageFrame>
  );
}
