import { gamePath } from '@playloft/contracts';
import { Download, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../messages';
import { KeepingNote } from '../../../shared/catalogue/KeepingNote';
import { dropGames, keepAllGames, useKept } from '../../../shared/catalogue/kept';
import { Thumbnail } from '../../../shared/catalogue/Thumbnail';
import { closeDialog } from '../../../shared/session/dialogs';
import { Button, IconButton } from '../../../ui/Button';
import { Row, Section } from '../../../ui/layout';
import styles from './FavouritesDialog.module.css';

export function KeptGames(): ReactNode {
  const { games, progress } = useKept();
  return (
    <Section title={t('Kept for offline')}>
      <Row>
        <Button tone="text" disabled={progress !== undefined} onClick={keepAllGames}>
          <Download size={18} /> {t('Keep all games')}
        </Button>
        {games.length > 0 && (
          <Button tone="text" onClick={() => dropGames(() => true)}>
            {t('Remove all')}
          </Button>
        )}
        <KeepingNote />
      </Row>
      <ul className={styles.list}>
        {games.map(({ slug, name, image }) => (
          <li key={slug}>
            <Link to={gamePath(slug)} onClick={closeDialog}>
              <Thumbnail image={image} sizePx={64} />
              {name}
            </Link>
            <IconButton
              label={t('Remove {name}', { name })}
              onClick={() => dropGames((game) => game.slug === slug)}
            >
              <Trash2 size={20} />
            </IconButton>
          </li>
        ))}
      </ul>
    </Section>
  );
}
