import { PAGES } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../messages';
import { Button } from '../../../ui/Button';
import { Toast } from '../../../ui/Toast';
import { formatAnd } from '../../../ui/format';
import { rich } from '../../../ui/rich';
import { answerConsent, useConsent, usePurposes } from './consent';
import { usePlatform } from './platform';

export function ConsentBanner(): ReactNode {
  const purposes = usePurposes();
  const isAsking = useConsent((consent) => consent.isAsking);
  // One question at a time, and the platform's comes first.
  const isPlatformAsking = usePlatform(({ verdict }) => verdict === 'asking');
  if (isPlatformAsking || !isAsking || purposes.length === 0) return null;

  const actions = (
    <>
      <Button tone="plain" onClick={() => answerConsent(false)}>
        {t('Decline')}
      </Button>
      <Button tone="plain" onClick={() => answerConsent(true)}>
        {t('Accept')}
      </Button>
    </>
  );
  return (
    <Toast title={t('Your privacy')} actions={actions}>
      {rich((slot) =>
        t('May we {purposes}? The games work the same either way. {link}', {
          purposes: formatAnd(purposes),
          link: slot(<Link to={PAGES.privacy.path}>{PAGES.privacy.title}</Link>),
        }),
      )}
    </Toast>
  );
}
