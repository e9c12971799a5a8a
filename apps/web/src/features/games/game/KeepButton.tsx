import { CircleCheck, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { KeepingNote } from '../../../shared/catalogue/KeepingNote';
import { dropGames, keepGame, type Kept, useKept } from '../../../shared/catalogue/kept';
import { Button } from '../../../ui/Button';

export function KeepButton({ game }: { game: Kept }): ReactNode {
  const isThis = ({ slug }: Kept): boolean => slug === game.slug;
  const isKept = useKept(({ games }) => games.some(isThis));
  return (
    <>
      <Button
        tone="text"
        aria-pressed={isKept}
        onClick={() => (isKept ? dropGames(isThis) : keepGame(game))}
      >
        {isKept ? <CircleCheck size={18} /> : <Download size={18} />} {t('Keep for offline')}
      </Button>
      <KeepingNote />
    </>
  );
}
