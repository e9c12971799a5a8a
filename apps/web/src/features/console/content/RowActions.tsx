import type { ReactNode } from 'react';
import { Confirm, Opener } from '../kit/actions';
import { change } from '../kit/api';

interface RowActionsProps {
  id: number;
  name: string;
  deletion: 'admin/delete_banner' | 'admin/delete_opening' | 'admin/delete_app_game';
  /** The form that edits it. */
  children: (close: () => void) => ReactNode;
}

export function RowActions({ id, name, deletion, children }: RowActionsProps): ReactNode {
  return (
    <>
      <Opener label="Edit" title={name} isWide>
        {children}
      </Opener>
      <Confirm
        label="Delete"
        title={`Delete ${name}?`}
        run={() => change(deletion, { id }, 'Deleted.')}
      >
        It leaves the site at once, and cannot be brought back.
      </Confirm>
    </>
  );
}
