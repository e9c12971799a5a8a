import { PAGES } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import { MailCheck, MailX } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { ActionButton } from '../../../shared/forms/ActionButton';
import { call } from '../../../shared/api/client';
import { EmailField } from '../../../shared/forms/EmailField';
import { FixedPageFrame } from '../../../shared/page/FixedPageFrame';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { MailedAction } from '../../../shared/forms/MailedAction';
import { useMailedToken } from '../../../shared/forms/mailedToken';
import { Card } from '../../../ui/layout';

export function ConfirmSubscriptionPage(): ReactNode {
  return (
    <FixedPageFrame page={PAGES.confirmSubscription} icon={MailCheck} hue="mint">
      <Card>
        <p>{t('One more step, and news of new games and events will come to your inbox.')}</p>
        <MailedAction
          action={(token) => call('user/confirm_subscription', { token })}
          done={calls['user/confirm_subscription'].success}
        >
          {t('Confirm')}
        </MailedAction>
      </Card>
    </FixedPageFrame>
  );
}

/** Only the owner of an address may take it off the list, so without a token one is mailed. */
function AskForLink(): ReactNode {
  const form = useCheckedForm(calls['user/create_user_subscription'].request, (values) =>
    call('user/user_email_unsubscribe', values),
  );
  return (
    <Form
      form={form}
      action={t('Send me the link')}
      done={t('If that address is subscribed, a link to leave is on its way.')}
    >
      <EmailField {...form.field('email_address')} />
    </Form>
  );
}

export function UnsubscribePage(): ReactNode {
  const token = useMailedToken();
  return (
    <FixedPageFrame page={PAGES.unsubscribe} icon={MailX} hue="peach">
      <Card>
        <p>{t('Leave the newsletter. Your account, if you have one, stays as it is.')}</p>
        {token ? (
          <ActionButton
            action={() => call('user/user_email_unsubscribe', { token })}
            done={t('You are unsubscribed.')}
          >
            {t('Unsubscribe')}
          </ActionButton>
        ) : (
          <AskForLink />
        )}
      </Card>
    </FixedPageFrame>
  );
}
