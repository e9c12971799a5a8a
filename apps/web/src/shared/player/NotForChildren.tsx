import type { Game } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { t } from '../../messages';
import { ButtonLink } from '../../ui/Button';
import { Empty } from '../../ui/states';
import { Loaded } from '../api/Loaded';
import { useProfile } from '../account/profile';
import { useUserId } from '../session/session';

/** A game's page is the same for everyone, so it is here that a child's account stays out of Casino. */
export function NotForChildren({ game, children }: { game: Game; children: ReactNode }): ReactNode {
  const isVisitor = useUserId() === undefined;
  const profile = useProfile();
  if (isVisitor || !game.category.includes('Casino')) return children;
  const elsewhere = <ButtonLink to="/">{t('Find another game')}</ButtonLink>;
  const refusal = <Empty title={t('This game is for grown-ups')} action={elsewhere} />;
  return <Loaded query={profile}>{({ is_child }) => (is_child ? refusal : children)}</Loaded>;
}
