import type { ManagedOpening } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { Loaded } from '../../../shared/api/Loaded';
import { TextArea, TextField } from '../../../ui/Field';
import { Opener } from '../kit/actions';
import { change } from '../kit/api';
import { EditorForm } from '../kit/EditorForm';
import { Checkbox, FieldRow } from '../kit/fields';
import { asTheyWere } from '../kit/inputs';
import { Pill } from '../kit/marks';
import { useStaffQuery } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { Subject, Table } from '../kit/Table';
import { useEditor } from '../kit/useEditor';
import { RowActions } from './RowActions';

function OpeningForm({
  opening,
  close,
}: {
  opening?: ManagedOpening;
  close: () => void;
}): ReactNode {
  const form = useEditor({
    kind: 'opening',
    id: opening?.id,
    schema: calls['admin/save_opening'].request,
    stored: opening ?? { open: true },
    save: (values) =>
      change('admin/save_opening', { ...values, was: asTheyWere(opening, values) }, 'Saved.').then(
        close,
      ),
  });
  return (
    <EditorForm form={form} action="Save">
      <FieldRow>
        <TextField label="Name" {...form.field('name')} />
        <TextField
          label="Campaign label (optional)"
          hint="A link to /?role=LABEL shows this opening on home."
          {...form.field('role')}
        />
      </FieldRow>
      <TextArea label="Description" {...form.field('description')} />
      <Checkbox label="Open for applications" {...form.field('open')} />
    </EditorForm>
  );
}

export function Openings(): ReactNode {
  const query = useStaffQuery('admin/list_openings', {});
  const add = (
    <Opener label="Add an opening" title="Add an opening" tone="primary" isWide>
      {(close) => <OpeningForm close={close} />}
    </Opener>
  );
  return (
    <ConsolePage
      title="Job openings"
      about="Shown under Careers. Applications come to the inbox."
      actions={add}
    >
      <Loaded query={query}>
        {({ openings }) => (
          <Table
            label="Job openings"
            rows={openings}
            keyOf={({ id }) => id}
            empty="No openings"
            columns={{
              Opening: ({ name, description }) => <Subject detail={description}>{name}</Subject>,
              Campaign: ({ role }) => role,
              Status: ({ open }) => <Pill status={open ? ['Open', 'good'] : ['Closed', 'quiet']} />,
            }}
            actions={(opening) => (
              <RowActions id={opening.id} name={opening.name} deletion="admin/delete_opening">
                {(close) => <OpeningForm opening={opening} close={close} />}
              </RowActions>
            )}
          />
        )}
      </Loaded>
    </ConsolePage>
  );
}
