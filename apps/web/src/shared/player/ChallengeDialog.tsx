import type { ChallengeReceipt, Game } from '@playloft/contracts';
import type { PlayedRun } from '@playloft/engine/player';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '../../messages';
import { Dialog } from '../../ui/Dialog';
import { Invitation } from '../../ui/Invitation';
import { Loading } from '../../ui/states';
import { API_URL, call } from '../api/client';
import { Loaded } from '../api/Loaded';
import { asGuest, keepPass } from '../session/passes';

interface ChallengeDialogProps {
  game: Game;
  run: PlayedRun;
  onClose: () => void;
}

const PICTURE = { width: '100%', height: 'auto', borderRadius: 'var(--radius)' };

async function makeLink(
  game: Game,
  { score: _score, ...run }: PlayedRun,
): Promise<ChallengeReceipt> {
  const made = await call('challenges/create', { navigate: game.slug, ...run, ...asGuest() });
  keepPass('challenge', { id: made.challenge_id, token: made.token }, made.nickname);
  return made;
}

export function ChallengeDialog({ game, run, onClose }: ChallengeDialogProps): ReactNode {
  const query = useQuery({
    // One run makes one link, however often this is opened.
    queryKey: ['challenge link', game.slug, run.seed, run.score, run.ticks],
    queryFn: () => makeLink(game, run),
    staleTime: Infinity,
  });
  return (
    <Dialog title={t('Challenge a friend')} onClose={onClose}>
      <Loaded query={query} failure={t('The link was not made')} placeholder={<Loading />}>
        {({ challenge_id, url, score }) => (
          <>
            <img
              src={
                new URL(`/covers/challenge/${challenge_id}.jpg`, new URL(API_URL, location.href))
                  .href
              }
              alt=""
              width={1200}
              height={630}
              style={PICTURE}
            />
            <p>
              {t('Your friend plays the very same game, and tries to beat your {score}.', {
                score,
              })}
            </p>
            <Invitation title={t('Can you beat me at {game}?', { game: game.name })} url={url} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
