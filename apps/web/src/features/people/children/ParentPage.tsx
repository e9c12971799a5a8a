import { type Child, PAGES } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import { useQuery } from '@tanstack/react-query';
import { HeartHandshake } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../messages';
import { ActionButton } from '../../../shared/forms/ActionButton';
import { call, isTemporary, reasonFor } from '../../../shared/api/client';
import { Loaded } from '../../../shared/api/Loaded';
import { Avatar } from '../../../shared/account/Avatar';
import { downloadJson } from '../../../shared/device/download';
import { EmailField } from '../../../shared/forms/EmailField';
import { FixedPageFrame } from '../../../shared/page/FixedPageFrame';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { useMailedToken } from '../../../shared/forms/mailedToken';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { formatDay } from '../../../ui/format';
import { Card } from '../../../ui/layout';
import { Line, Lines } from '../../../ui/Lines';
import { Notice } from '../../../ui/Notice';
import { rich } from '../../../ui/rich';
import { ChildsFriends } from './ChildsFriends';

const REQUEST_LINKS = calls['parent/request_links'];
const CONFIRMED = t('You have allowed this account. Your child logs in with its nickname.');

function AskForLinks(): ReactNode {
  const form = useCheckedForm(REQUEST_LINKS.request, (values) =>
    call('parent/request_links', values),
  );
  return (
    <Form form={form} action={t('Send me the links')} done={REQUEST_LINKS.success}>
      <p>
        {t(
          'We will mail you a link for each of your children’s accounts, where you can allow it, see its friends, download its data or delete it.',
        )}
      </p>
      <EmailField {...form.field('parent_email')} />
    </Form>
  );
}

function ChildAccount({ child, token }: { child: Child; token: string }): ReactNode {
  const [deletion, setDeletion] = useState<'asking' | 'done'>();
  if (deletion === 'done')
    return <Notice tone="good">{calls['parent/delete_child'].success}</Notice>;

  const download = async (): Promise<void> =>
    downloadJson(`${child.user_name}.json`, await call('parent/export_child', { token }));

  return (
    <>
      <Lines>
        <Line
          picture={<Avatar name={child.avatar} sizePx={56} />}
          title={child.user_name}
          detail={t('Made on {createdAt}', { createdAt: formatDay(child.created_at) })}
        />
      </Lines>
      <p>
        {rich((slot) =>
          t(
            'The account keeps this nickname, a password, your address and your child’s scores. It has no tracking, marketing or purchases. See the {link}.',
            { link: slot(<Link to={PAGES.privacy.path}>{PAGES.privacy.title}</Link>) },
          ),
        )}
      </p>
      {child.confirmed ? (
        <Notice tone="good">{CONFIRMED}</Notice>
      ) : (
        <ActionButton action={() => call('parent/confirm_child', { token })} done={CONFIRMED}>
          {t('Allow this account')}
        </ActionButton>
      )}
      {child.confirmed && <ChildsFriends token={token} />}
      <ActionButton tone="plain" action={download}>
        {t('Download its data')}
      </ActionButton>
      <Button tone="plain" onClick={() => setDeletion('asking')}>
        {t('Delete the account')}
      </Button>
      {deletion === 'asking' && (
        <Dialog title={t('Delete the account?')} onClose={() => setDeletion(undefined)}>
          <p>
            {t('The scores, coins and progress of {userName} go with it. This cannot be undone.', {
              userName: child.user_name,
            })}
          </p>
          <ActionButton
            tone="danger"
            action={() => call('parent/delete_child', { token }).then(() => setDeletion('done'))}
          >
            {t('Delete for good')}
          </ActionButton>
        </Dialog>
      )}
    </>
  );
}

function LinkedChild({ token }: { token: string }): ReactNode {
  const query = useQuery({
    queryKey: ['child', token],
    queryFn: () => call('parent/get_child', { token }),
    staleTime: Infinity,
    gcTime: 0,
  });
  if (query.error && !isTemporary(query.error)) {
    return (
      <>
        <Notice tone="bad">{reasonFor(query.error)}</Notice>
        <AskForLinks />
      </>
    );
  }
  return <Loaded query={query}>{(child) => <ChildAccount child={child} token={token} />}</Loaded>;
}

export function ParentPage(): ReactNode {
  const token = useMailedToken();
  return (
    <FixedPageFrame page={PAGES.parent} icon={HeartHandshake} hue="coral">
      <Card>{token ? <LinkedChild token={token} /> : <AskForLinks />}</Card>
    </FixedPageFrame>
  );
}
