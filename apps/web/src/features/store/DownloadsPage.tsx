import { MESSAGES, STORE_PAGES } from '@playloft/contracts';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../messages';
import { Loaded } from '../../shared/api/Loaded';
import { FixedPageFrame } from '../../shared/page/FixedPageFrame';
import { useSettings } from '../../shared/page/settings';
import { ButtonLink } from '../../ui/Button';
import { Empty } from '../../ui/states';
import { Purchases } from './Purchases';
import { usePurchases } from './queries';
import { StoreLinks } from './StoreLinks';

export function DownloadsPage(): ReactNode {
  const browse = useSettings().flags.store && (
    <ButtonLink to={STORE_PAGES.catalogue.path}>{t('Browse the store')}</ButtonLink>
  );
  return (
    <FixedPageFrame page={STORE_PAGES.downloads} icon={Download} hue="sky" nav={<StoreLinks />}>
      <Loaded query={usePurchases()} failure={MESSAGES.historyFailed}>
        {(purchases) =>
          purchases.length > 0 ? (
            <Purchases purchases={purchases} />
          ) : (
            <Empty title={t('No downloads yet')} action={browse}>
              {t('Source code that you buy stays here.')}
            </Empty>
          )
        }
      </Loaded>
    </FixedPageFrame>
  );
}
