import { useMutation } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { reasonFor } from '../api/client';

interface ActionButtonProps extends Pick<ComponentProps<typeof Button>, 'tone' | 'children'> {
  action: () => Promise<unknown>;
  /** Takes the button's place once the action has succeeded. */
  done?: ReactNode;
}

/** A button that calls the server, and says how that went. */
export function ActionButton({ action, done, ...button }: ActionButtonProps): ReactNode {
  const { mutate, isPending, isSuccess, error } = useMutation({ mutationFn: action });
  if (isSuccess && done) return <Notice tone="good">{done}</Notice>;
  return (
    <>
      {error && <Notice tone="bad">{reasonFor(error)}</Notice>}
      <Button {...button} busy={isPending} onClick={() => mutate()} />
    </>
  );
}
