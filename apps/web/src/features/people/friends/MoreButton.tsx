/** Removing, blocking and reporting a player. */
import { REPORT_REASONS, type ReportReason } from '@playloft/contracts';
import { Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../../messages';
import { call } from '../../../shared/api/client';
import { ActionButton } from '../../../shared/forms/ActionButton';
import { Button, IconButton } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { SelectField } from '../../../ui/Field';
import { Muted } from '../../../ui/layout';
import { change } from './changes';

function Report({ user_name }: { user_name: string }): ReactNode {
  const [reason, setReason] = useState<ReportReason>('name');
  return (
    <>
      <SelectField
        label={t('What is wrong?')}
        value={reason}
        onChange={({ target }) => setReason(target.value as ReportReason)}
      >
        {Object.entries(REPORT_REASONS).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </SelectField>
      <ActionButton
        action={() => call('friends/report', { user_name, reason })}
        done={t('Thank you. Our staff will look into it.')}
      >
        {t('Send the report')}
      </ActionButton>
    </>
  );
}

interface MoreButtonProps {
  user_name: string;
  /** The words for ending what is between them, if anything is. */
  removal?: string;
}

export function MoreButton({ user_name, removal }: MoreButtonProps): ReactNode {
  const [shown, setShown] = useState<'choices' | 'report'>();
  const close = (): void => setShown(undefined);
  return (
    <>
      <IconButton
        label={t('More about {userName}', { userName: user_name })}
        aria-haspopup="dialog"
        onClick={() => setShown('choices')}
      >
        <Ellipsis />
      </IconButton>
      {shown && (
        <Dialog title={user_name} onClose={close}>
          {shown === 'report' ? (
            <Report user_name={user_name} />
          ) : (
            <Button tone="plain" onClick={() => setShown('report')}>
              {t('Report')}
            </Button>
          )}
          {removal && (
            <ActionButton
              tone="plain"
              action={() => change('friends/remove', { user_name }).then(close)}
            >
              {removal}
            </ActionButton>
          )}
          <ActionButton
            tone="danger"
            action={() => change('friends/block', { user_name }).then(close)}
          >
            {t('Block')}
          </ActionButton>
          <Muted>
            {t(
              'A blocked player cannot ask you, invite you, join your games or see your profile, and is not told.',
            )}
          </Muted>
        </Dialog>
      )}
    </>
  );
}
