import { PAGES } from '@playloft/contracts';
import { Hand, PartyPopper } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { t } from '../../../messages';
import { homePath } from '../../../shared/device/campaign';
import { FixedPageFrame } from '../../../shared/page/FixedPageFrame';
import { hasTexts } from '../../../shared/device/storage';
import { ButtonLink } from '../../../ui/Button';
import { Card } from '../../../ui/layout';
import { Empty } from '../../../ui/states';

const FAREWELL = { ...PAGES.success, title: t('Goodbye') };

export function SuccessPage(): ReactNode {
  const { state }: { state: unknown } = useLocation();
  const farewell = hasTexts(state, 'farewell') ? state.farewell : undefined;
  const thanks = typeof state === 'string' ? state : t('Thank you for getting in touch.');
  return (
    <FixedPageFrame
      page={farewell ? FAREWELL : PAGES.success}
      icon={farewell ? Hand : PartyPopper}
      hue="mint"
    >
      <Card>
        <Empty
          title={farewell ?? thanks}
          action={<ButtonLink to={homePath()}>{t('Back to the games')}</ButtonLink>}
        />
      </Card>
    </FixedPageFrame>
  );
}
