import { useMutation } from '@tanstack/react-query';
import { UploadCloud } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { ApiError, reasonFor } from '../../../shared/api/client';
import { Button } from '../../../ui/Button';
import { formatBytes } from '../../../ui/bytes';
import { Row, Stack } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import type { Transfer } from './api';
import { Progress } from './marks';
import styles from './Upload.module.css';

interface UploadProps {
  label: string;
  accept: string;
  maxBytes: number;
  send: (transfer: Transfer) => Promise<unknown>;
}

/** Sends a file as soon as it is chosen or dropped, and shows how far it has got. */
export function Upload({ label, accept, maxBytes, send }: UploadProps): ReactNode {
  const [share, setShare] = useState(0);
  const transfer = useRef<AbortController>(undefined);
  const { mutate, reset, isPending, error, variables } = useMutation({
    async mutationFn(file: File) {
      if (file.size > maxBytes) {
        throw new ApiError(
          413,
          `It is ${formatBytes(file.size)}, over the limit of ${formatBytes(maxBytes)}.`,
        );
      }
      setShare(0);
      transfer.current = new AbortController();
      await send({ file, onProgress: setShare, signal: transfer.current.signal });
    },
  });
  useEffect(() => () => transfer.current?.abort(), []);

  function cancel(): void {
    transfer.current?.abort();
    reset();
  }

  if (isPending && share === 1) return <Progress label={`Checking ${variables.name}`} />;
  if (isPending) {
    return (
      <Row>
        <Progress label={`Sending ${variables.name}: ${Math.floor(share * 100)}%`} share={share} />
        <Button tone="plain" onClick={cancel}>
          Cancel
        </Button>
      </Row>
    );
  }
  return (
    <Stack>
      <label className={styles.zone}>
        <UploadCloud size={28} />
        <span>
          <strong>{label}</strong>
          <small>Choose a file or drop it here. Up to {formatBytes(maxBytes)}.</small>
        </span>
        <input
          type="file"
          accept={accept}
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            // Otherwise the same file, once mended, could not be chosen again.
            target.value = '';
            if (file) mutate(file);
          }}
        />
      </label>
      {error && (
        <Notice tone="bad">
          {variables.name} was not accepted. {reasonFor(error)}
        </Notice>
      )}
    </Stack>
  );
}
