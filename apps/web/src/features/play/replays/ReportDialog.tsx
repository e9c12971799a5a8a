import type { RequestOf } from '@playloft/contracts';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { call, reasonFor } from '../../../shared/api/client';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Muted, Stack } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';

type Reason = RequestOf<'games/report_replay'>['reason'];

/** A fixed list, since children play here and nobody writes to a stranger. */
const REASONS: [Reason, string][] = [
  ['copy', t('It copies another run')],
  ['program', t('A program seems to play it')],
  ['name', t('The player’s name is rude')],
];

export function ReportDialog({
  runId,
  onClose,
}: {
  runId: string;
  onClose: () => void;
}): ReactNode {
  const { mutate, variables, isPending, isSuccess, error } = useMutation({
    mutationFn: (reason: Reason) => call('games/report_replay', { run_id: runId, reason }),
  });
  return (
    <Dialog title={t('Report this run')} onClose={onClose}>
      {isSuccess ? (
        <Notice tone="good">{t('Thank you. Our staff will watch it.')}</Notice>
      ) : (
        <Stack>
          <Muted>{t('What is wrong with it? The player is not told who asked.')}</Muted>
          {REASONS.map(([reason, label]) => (
            <Button
              key={reason}
              tone="plain"
              busy={isPending && variables === reason}
              onClick={() => mutate(reason)}
            >
              {label}
            </Button>
          ))}
          {error && <Notice tone="bad">{reasonFor(error)}</Notice>}
        </Stack>
      )}
    </Dialog>
  );
}
