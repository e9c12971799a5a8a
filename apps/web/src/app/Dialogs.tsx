import { type ReactNode, Suspense } from 'react';
import { lazyPart } from '../shared/device/chunks';
import { useCheers } from '../shared/rewards/cheers';
import { type DialogName, useDialogs } from '../shared/session/dialogs';

const AccountDialogs = lazyPart(
  'AccountDialogs',
  () => import('../features/people/accounts/AccountDialogs'),
);
const FavouritesDialog = lazyPart(
  'FavouritesDialog',
  () => import('../features/games/favourites/FavouritesDialog'),
);
const NewsletterDialog = lazyPart(
  'NewsletterDialog',
  () => import('../features/site/newsletter/NewsletterDialog'),
);

const Cheers = lazyPart('Cheers', () => import('../shared/rewards/Cheers'));

function dialogFor(name: DialogName): ReactNode {
  if (name === 'favourites') return <FavouritesDialog />;
  if (name === 'newsletter') return <NewsletterDialog />;
  return <AccountDialogs open={name} />;
}

export function Dialogs(): ReactNode {
  const open = useDialogs((dialogs) => dialogs.open);
  const hasNews = useCheers(({ waiting }) => waiting.length > 0);
  return (
    <>
      <Suspense>{open && dialogFor(open)}</Suspense>
      <Suspense>{hasNews && <Cheers />}</Suspense>
    </>
  );
}
