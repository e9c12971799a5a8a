import type { ComponentProps, ReactNode } from 'react';
import { Loaded } from '../../../shared/api/Loaded';
import { ConsolePage } from '../kit/ConsolePage';
import { useStaffQuery } from '../kit/queries';
import type { DesignAnswer } from './design';

interface DesignPageProps extends Omit<ComponentProps<typeof ConsolePage>, 'children'> {
  children: (answer: DesignAnswer) => ReactNode;
}

export function DesignPage({ children, ...page }: DesignPageProps): ReactNode {
  const query = useStaffQuery('admin/get_design', {});
  return (
    <ConsolePage {...page}>
      <Loaded query={query}>{children}</Loaded>
    </ConsolePage>
  );
}
