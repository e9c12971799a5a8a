import type { GameDetails } from '@playloft/contracts';
import { CodeXml, Flag } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import { t } from '../../../messages';
import { lazyPart } from '../../../shared/device/chunks';
import { GameGuide } from '../../../shared/player/GameGuide';
import { Button } from '../../../ui/Button';
import { Row } from '../../../ui/layout';
import { useVisitCount } from './visit';

const EmbedDialog = lazyPart('EmbedDialog', () => import('./EmbedDialog'));
const ReportGameDialog = lazyPart('ReportGameDialog', () => import('./ReportGameDialog'));

/** A game's guide, and the ways to report it and to embed it. */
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
