import { type ReactNode, Suspense } from 'react';
import { lazyPart } from '../shared/chunks';
import { type DialogName, useDialogs } from '../shared/dialogs';

const AccountDialogs = lazyPart(
  'AccountDialogs',
  () => import('../features/accounts/AccountDialogs'),
);
const FavouritesDialog = lazyPart(
  'FavouritesDialog',
  () => import('../features/favourites/FavouritesDialog'),
);
const NewsletterDialog = lazyPart(
  'NewsletterDialog',
  () => import('../features/newsletter/NewsletterDialog'),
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
