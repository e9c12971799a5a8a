import { type ReactNode, Suspense } from 'react';
import { lazyPart } from '../shared/device/chunks';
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

function dialogFor(name: DialogName): ReactNode {
  if (name === 'favourites') return <FavouritesDialog />;
  if (name === 'newsletter') return <NewsletterDialog />;
  return <AccountDialogs open={name} />;
}

export function Dialogs(): ReactNode {
  const open = useDialogs((dialogs) => dialogs.open);
  return open && <Suspense>{dialogFor(open)}</Suspense>;
}
