import { type GameDetails, gamePath, lobbyPath } from '@playloft/contracts';
import { clsx } from 'clsx';
import { Heart, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import {
  addFavourite,
  removeFavourite,
  slugOf,
  useFavourites,
} from '../../../shared/catalogue/favourites';
import { PREFIX } from '../../../shared/device/language';
import { useSettings } from '../../../shared/page/settings';
import { Button, ButtonLink } from '../../../ui/Button';
import { ShareButton } from '../../../ui/ShareButton';
import { useIsHandheld } from '../../../ui/useIsCompact';
import styles from './GameActions.module.css';
import { Reactions } from './Reactions';

function FavouriteButton({ game }: { game: GameDetails }): ReactNode {
  const isFavourite = useFavourites(({ list }) =>
    list.some((entry) => slugOf(entry) === game.slug),
  );
  return (
    <Button
      tone="plain"
      className={styles.heart}
      aria-label={t('Favourite')}
      aria-pressed={isFavourite}
      onClick={() => (isFavourite ? removeFavourite(game.slug) : addFavourite(game))}
    >
      <Heart size={22} />
    </Button>
  );
}

export function GameActions({
  game,
  className,
}: {
  game: GameDetails;
  className?: string;
}): ReactNode {
  const { public_url } = useSettings();
  const isHandheld = useIsHandheld();
  return (
    <div className={clsx(styles.actions, className)}>
      {game.together && (
        <ButtonLink to={lobbyPath(game.slug)} aria-label={t('Play with friends')}>
          <UsersRound size={22} />
          {!isHandheld && t('Play with friends')}
        </ButtonLink>
      )}
      <Reactions game={game} />
      <FavouriteButton game={game} />
      <ShareButton
        title={game.name}
        url={public_url + PREFIX + gamePath(game.slug)}
        isBare={isHandheld}
      />
    </div>
  );
}
