import type { ReactNode } from 'react';
import { reasonFor } from '../../shared/api/client';
import { Notice } from '../../ui/Notice';

/** What failed, and then why, unless the server said no more than that. */
export function Failure({ title, error }: { title: string; error: Error | null }): ReactNode {
  if (!error) return null;
  const reason = reasonFor(error);
  return <Notice tone="bad">{reason.startsWith(title) ? reason : `${title}. ${reason}`}</Notice>;
}
