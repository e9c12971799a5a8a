import { matchPath } from '@playloft/contracts';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { t } from '../../../messages';
import { call, reasonFor } from '../../../shared/api/client';
import { Loaded } from '../../../shared/api/Loaded';
import { publicQuery } from '../../../shared/api/queries';
import { Thumbnail } from '../../../shared/catalogue/Thumbnail';
import { useOnward } from '../../../shared/page/useOnward';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Notice } from '../../../ui/Notice';
import styles from './friends.module.css';

function Games({ user_name }: { user_name: string }): ReactNode {
  const lobby = useQuery(publicQuery('matches/get_lobby', {}));
  const goOn = useOnward();
  const { mutate, isPending, error } = useMutation({
    async mutationFn(navigate: string) {
      const { match_id } = await call('matches/create', { navigate });
      await call('friends/invite', { user_name, match_id });
      goOn(matchPath(match_id));
    },
  });
  return (
    <Loaded query={lobby}>
      {({ games }) => (
        <>
          {error && <Notice tone="bad">{reasonFor(error)}</Notice>}
          <div className={styles.games}>
            {games.map(({ game }) => (
              <button
                key={game.slug}
                type="button"
                aria-label={game.name}
                disabled={isPending}
                onClick={() => mutate(game.slug)}
              >
                <Thumbnail image={game.image} sizePx={96} />
              </button>
            ))}
          </div>
        </>
      )}
    </Loaded>
  );
}

/** Opens a match of her choice, and puts it in a friend's inbox. */
export function InviteButton({ user_name }: { user_name: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        aria-label={t('Play with {userName}', { userName: user_name })}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {t('Play')}
      </Button>
      {isOpen && (
        <Dialog
          title={t('Invite {userName}', { userName: user_name })}
          onClose={() => setOpen(false)}
        >
          <Games user_name={user_name} />
        </Dialog>
      )}
    </>
  );
}
