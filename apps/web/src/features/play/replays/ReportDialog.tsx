import type { RequestOf } from '@playloft/contracts';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call, reasonFor } from '../../../shared/api/client';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Muted, Stack } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';

type Reason = RequestOf<'games/report_replay'>['reason'];

/** A fixed list, since children play here and nobody writes to a stranger. */
const REASONS: [Reason, string][] = [
  ['copy', 'It copies another run'],
  ['program', 'A program seems to play it'],
  ['name', 'The player’s name is rude'],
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
    <Dialog title="Report this run" onClose={onClose}>
      {isSuccess ? (
        <Notice tone="good">Thank you. Our staff will watch it.</Notice>
      ) : (
        <Stack>
          <Muted>What is wrong with it? The player is not told who asked.</Muted>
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
