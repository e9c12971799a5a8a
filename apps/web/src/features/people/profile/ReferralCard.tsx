import type { Profile } from '@playloft/contracts';
import { type ReactNode, useState } from 'react';
import { t } from '../../../messages';
import { openDialog } from '../../../shared/session/dialogs';
import { Button } from '../../../ui/Button';
import { copyText } from '../../../ui/clipboard';
import { Card } from '../../../ui/layout';
import { Line, Lines } from '../../../ui/Lines';

export function ReferralCard({ profile }: { profile: Profile }): ReactNode {
  const [isCopied, setCopied] = useState(false);
  const [isNewcomer] = useState(() => Date.parse(profile.newcomer_until) > Date.now());
  return (
    <Card title={t('Invite a friend')}>
      <Lines>
        <Line
          title={<code>{profile.referral_code}</code>}
          detail={t('Your code. You get coins when a friend uses it and finishes a run.')}
        >
          <Button
            tone="plain"
            aria-live="polite"
            onBlur={() => setCopied(false)}
            onClick={() => void copyText(profile.referral_code).then(setCopied)}
          >
            {isCopied ? t('Copied') : t('Copy')}
          </Button>
        </Line>
        {isNewcomer && !profile.referral_redeemed && (
          <Line title={t('Were you invited?')}>
            <Button tone="plain" onClick={() => openDialog('referral')}>
              {t('Enter a code')}
            </Button>
          </Line>
        )}
      </Lines>
    </Card>
  );
}
