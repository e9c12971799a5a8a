import type { GameDetails } from '@playloft/contracts';
import { CodeXml, Flag } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import { t } from '../../../messages';
import { canKeep } from '../../../shared/catalogue/kept';
import { lazyPart } from '../../../shared/device/chunks';
import { GameGuide } from '../../../shared/player/GameGuide';
import { Button } from '../../../ui/Button';
import { Row } from '../../../ui/layout';
import { KeepButton } from './KeepButton';
import { useVisitCount } from './visit';

const EmbedDialog = lazyPart('EmbedDialog', () => import('./EmbedDialog'));
const ReportGameDialog = lazyPart('ReportGameDialog', () => import('./ReportGameDialog'));

/** A game's guide, and the ways to keep it, report it and embed it. */
export function UnderGame({
  game,
  openedAtMs,
}: {
  game: GameDetails;
  openedAtMs: number;
}): ReactNode {
  const [open, setOpen] = useState<'report' | 'embed'>();
  const close = (): void => setOpen(undefined);
  useVisitCount(game, openedAtMs);
  return (
    <>
      <GameGuide game={game} />
      <Row>
        {canKeep() && !game.frame && !game.isComingSoon && <KeepButton game={game} />}
        <Button tone="text" aria-haspopup="dialog" onClick={() => setOpen('report')}>
          <Flag size={18} /> {t('Report a problem')}
        </Button>
        {game.embeddable && (
          <Button tone="text" aria-haspopup="dialog" onClick={() => setOpen('embed')}>
            <CodeXml size={18} /> {t('Embed this game')}
          </Button>
        )}
        <Suspense>
          {open === 'report' && <ReportGameDialog game={game} onClose={close} />}
          {open === 'embed' && <EmbedDialog game={game} onClose={close} />}
        </Suspense>
      </Row>
    </>
  );
}
