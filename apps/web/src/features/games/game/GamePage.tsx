import { COINS_PER_RUN, type GameDetails, gameTitle, PAGES } from '@playloft/contracts';
import { type ReactNode, Suspense, useState } from 'react';
import { t } from '../../../messages';
import { TileGrid } from '../../../shared/catalogue/Tile';
import { categoryTitle } from '../../../shared/catalogue/categories';
import { lazyPart } from '../../../shared/device/chunks';
import { askForAccount } from '../../../shared/session/dialogs';
import { GamePlayer } from '../../../shared/player/GamePlayer';
import { Theatre } from '../../../shared/player/Theatre';
import { TitleBar } from '../../../shared/player/TitleBar';
import { useUserId } from '../../../shared/session/session';
import { useSettings } from '../../../shared/page/settings';
import { useDocumentTitle } from '../../../shared/page/title';
import { Button } from '../../../ui/Button';
import { Coin } from '../../../ui/Coins';
import { Section } from '../../../ui/layout';
import { useIsHandheld } from '../../../ui/useIsCompact';
import { Dock } from './Dock';
import { GameActions } from './GameActions';

const UnverifiedBoard = lazyPart(
  'UnverifiedBoard',
  () => import('../../../shared/player/hosted/UnverifiedBoard'),
);

const TopTen = lazyPart('TopTen', () => import('../../../shared/boards/TopTen'));

const UnderGame = lazyPart('UnderGame', () => import('./UnderGame'));

const RELATED_SHOWN = 6;

interface GamePageProps {
  game: GameDetails;
  isCoinPath: boolean;
  /** News about this game, under its name. */
  notice: ReactNode;
  /** Under its guide. */
  badges: ReactNode;
  /** At the end of the column beside it. */
  ad: ReactNode;
}

function CoinInvitation(): ReactNode {
  return (
    <>
      <Coin />
      {t('{coins} for every run.', { coins: COINS_PER_RUN })}
      <Button tone="text" onClick={() => askForAccount('login')}>
        {t('Log in to earn coins')}
      </Button>
    </>
  );
}

export function GamePage({ game, isCoinPath, notice, badges, ad }: GamePageProps): ReactNode {
  const { name: siteName, flags } = useSettings();
  const isVisitor = useUserId() === undefined;
  const [openedAtMs] = useState(Date.now);
  const isHandheld = useIsHandheld();
  const isRecordable = game.coins && flags.coins;
  useDocumentTitle(gameTitle(game.name, siteName));

  const facts = [
    ...game.category.map(categoryTitle),
    ...(game.plays > 0
      ? [t('{plays, plural, one {# play} other {# plays}}', { plays: game.plays })]
      : []),
  ];
  const aside = (
    <>
      {game.related.length > 0 && (
        <Section title={t('More like this')}>
          <TileGrid games={game.related.slice(0, RELATED_SHOWN)} />
        </Section>
      )}
      {game.frame && (
        <Suspense>
          <UnverifiedBoard game={game} />
        </Suspense>
      )}
      {isRecordable && (
        <Suspense>
          <TopTen
            path="games/get_game_leaderboard"
            request={{ navigate: game.slug }}
            wholeBoard={`${PAGES.gameBoard.path}?game=${game.slug}`}
          />{' '}
        </Suspense>
      )}{' '}
      {ad}{' '}
    </>
  );

  return (
    <Theatre
      note={isCoinPath && isRecordable && isVisitor && <CoinInvitation />}
      screen={<GamePlayer game={game} isRecordable={isRecordable} />}
      dock={isHandheld && <Dock game={game} />}
      aside={aside}
    >
      <TitleBar image={game.image} title={game.name} detail={facts.join(' · ')}>
        {!isHandheld && <GameActions game={game} />}
      </TitleBar>
      {notice}
      <Suspense>
        <UnderGame game={game} openedAtMs={openedAtMs} />
        {flags.achievements && !game.frame && badges}
      </Suspense>
    </Theatre>
  );
}
