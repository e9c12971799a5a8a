import { type ReactNode, Suspense } from 'react';
import { useOfferedLanguage } from '../features/site/languages/offer';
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

const LanguageDialog = lazyPart(
  'LanguageDialog',
  () => import('../features/site/languages/LanguageDialog'),
);

const LanguageOffer = lazyPart(
  'LanguageOffer',
  () => import('../features/site/languages/LanguageOffer'),
);

const Cheers = lazyPart('Cheers', () => import('../shared/rewards/Cheers'));

function dialogFor(name: DialogName): ReactNode {
  if (name === 'favourites') return <FavouritesDialog />;
  if (name === 'language') return <LanguageDialog />;
  if (name === 'newsletter') return <NewsletterDialog />;
  return <AccountDialogs open={name} />;
}

export function Dialogs(): ReactNode {
  const open = useDialogs((dialogs) => dialogs.open);
  const hasNews = useCheers(({ waiting }) => waiting.length > 0);
  const offered = useOfferedLanguage();
  return (
    <>
      <Suspense>{open && dialogFor(open)}</Suspense>
      <Suspense>{offered && <LanguageOffer language={offered} />}</Suspense>
      <Suspense>{hasNews && <Cheers />}</Suspense>
    </>
  );
}
