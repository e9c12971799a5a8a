import type { GameDetails } from '@playloft/contracts';
import { useMutation, useQuery } from '@tanstack/react-query';
import { ThumbsDown, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { call, reasonFor } from '../../../shared/api/client';
import { queryClient, viewQuery } from '../../../shared/api/queries';
import { askForAccount } from '../../../shared/session/dialogs';
import { useUserId } from '../../../shared/session/session';
import { Button } from '../../../ui/Button';
import { formatNumber } from '../../../ui/format';
import { Toast } from '../../../ui/Toast';

const CHOICES = [
  { reaction: 'like', label: t('Like'), count: 'likes', Icon: ThumbsUp },
  { reaction: 'dislike', label: t('Dislike'), count: 'dislikes', Icon: ThumbsDown },
] as const;

export function Reactions({ game }: { game: GameDetails }): ReactNode {
  const userId = useUserId();
  const query = viewQuery(userId, 'games/get_game_details', { navigate: game.slug });
  const details = useQuery(query).data ?? game;
  const update = useMutation({
    mutationFn: (reaction: GameDetails['my_reaction']) =>
      call('games/update_user_game_reaction', { navigate: game.slug, reaction }),
    async onSuccess(tally) {
      // Just after a login, the page's own read may have left before the vote.
      await queryClient.cancelQueries({ queryKey: query.queryKey });
      queryClient.setQueryData(query.queryKey, { ...details, ...tally });
    },
  });

  function choose(reaction: 'like' | 'dislike'): void {
    if (userId) update.mutate(reaction === details.my_reaction ? null : reaction);
    else askForAccount('login', undefined, () => update.mutate(reaction));
  }

  return (
    <>
      {CHOICES.map(({ reaction, label, count, Icon }) => (
        <Button
          key={reaction}
          tone="plain"
          aria-pressed={details.my_reaction === reaction}
          onClick={() => choose(reaction)}
        >
          <Icon size={20} />
          <span className="visually-hidden">{label}</span>
          {details[count] > 0 && formatNumber(details[count])}
        </Button>
      ))}
      {update.error && (
        <Toast
          title={t('Your vote was not saved')}
          actions={<Button onClick={update.reset}>{t('Close')}</Button>}
        >
          {reasonFor(update.error)}
        </Toast>
      )}
    </>
  );
}
