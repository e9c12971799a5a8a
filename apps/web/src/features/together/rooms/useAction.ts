import { useMutation } from '@tanstack/react-query';
import { reasonFor } from '../../../shared/api/client';

export interface Action {
  run(this: void, task: () => Promise<unknown>): void;
  isBusy: boolean;
  /** Why the last one failed. */
  failure: string | undefined;
}

/** For a screen whose several buttons share one place for bad news. */
export function useAction(): Action {
  const { mutate, isPending, error } = useMutation({
    mutationFn: (task: () => Promise<unknown>) => task(),
  });
  return { run: mutate, isBusy: isPending, failure: error ? reasonFor(error) : undefined };
}
