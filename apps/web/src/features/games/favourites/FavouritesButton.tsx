import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { openDialog } from '../../../shared/session/dialogs';
import { IconButton } from '../../../ui/Button';

export function FavouritesButton(): ReactNode {
  return (
    <IconButton label={t('Favourite games')} onClick={() => openDialog('favourites')}>
      <Heart />
    </IconButton>
  );
}
