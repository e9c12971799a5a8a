import { gamePath } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../messages';
import { canKeep } from '../../../shared/catalogue/kept';
import { gameQuery } from '../../../shared/catalogue/queries';
import { Thumbnail } from '../../../shared/catalogue/Thumbnail';
import { closeDialog } from '../../../shared/session/dialogs';
import {
  type Favourite,
  removeFavourite,
  slugOf,
  useFavourites,
} from '../../../shared/catalogue/favourites';
import { IconButton } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Empty } from '../../../ui/states';
import styles from './FavouritesDialog.module.css';
import { KeptGames } from './KeptGames';

function Entry({ favourite }: { favourite: Favourite }): ReactNode {
  const slug = slugOf(favourite);
  // An entry holds no name, so the slug stands in until the catalogue answers.
  const name = useQuery(gameQuery(slug)).data?.name ?? slug.replaceAll('-', ' ');
  return (
    <li>
      <Link to={gamePath(slug)} onClick={closeDialog}>
        <Thumbnail image={favourite.image} sizePx={64} />
        {name}
      </Link>
      <IconButton label={t('Remove {name}', { name })} onClick={() => removeFavourite(slug)}>
        <Trash2 size={20} />
      </IconButton>
    </li>
  );
}

export function FavouritesDialog(): ReactNode {
  const favourites = useFavourites(({ list }) => list);
  return (
    <Dialog title={t('Favourite Games')} onClose={closeDialog}>
      {favourites.length === 0 ? (
        <Empty title={t('No favorites found')}>
          {t('Tap the heart beside a game to keep it here.')}
        </Empty>
      ) : (
        <ul className={styles.list}>
          {favourites.map((favourite) => (
            <Entry key={favourite.link} favourite={favourite} />
          ))}
        </ul>
      )}
      {canKeep() && <KeptGames />}
    </Dialog>
  );
}
