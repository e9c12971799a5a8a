import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Placeholder } from '../../ui/Placeholder';
import { Failed, Offline } from '../../ui/states';
import { reasonFor } from './client';

interface LoadedProps<Data> {
  query: Pick<UseQueryResult<Data>, 'data' | 'error'> & { refetch: () => Promise<unknown> };
  /** The heading of the failed state. */
  failure?: string;
  /** The shape of what is coming. */
  placeholder?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** A query's data, or its loading or failed state. Data outlives a refresh that fails. */
export function Loaded<Data>({
  query,
  failure,
  placeholder = <Placeholder />,
  children,
}: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return placeholder;
  if (!navigator.onLine) return <Offline onRetry={() => void query.refetch()} />;
  return (
    <Failed title={failure} reason={reasonFor(query.error)} onRetry={() => void query.refetch()} />
  );
}
