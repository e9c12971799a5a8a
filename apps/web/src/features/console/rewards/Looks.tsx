import { type ManagedLook, MAX_LOOK_PRICE } from '@playloft/contracts';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { Loaded } from '../../../shared/api/Loaded';
import { LookPicture } from '../../../shared/rewards/LookPicture';
import { TextField } from '../../../ui/Field';
import { formatNumber } from '../../../ui/format';
import { Row } from '../../../ui/layout';
import { Opener } from '../kit/actions';
import { change } from '../kit/api';
import { ConsolePage } from '../kit/ConsolePage';
import { EditorForm } from '../kit/EditorForm';
import { Checkbox } from '../kit/fields';
import { asTheyWere, wholeNumber } from '../kit/inputs';
import { Pill } from '../kit/marks';
import { useStaffQuery } from '../kit/queries';
import { Table } from '../kit/Table';
import { useEditor } from '../kit/useEditor';

const terms = z.object({
  price: wholeNumber('The price', 1, MAX_LOOK_PRICE),
  on_sale: z.boolean(),
});

function LookForm({ look, close }: { look: ManagedLook; close: () => void }): ReactNode {
  const form = useEditor({
    kind: 'look',
    id: look.id,
    schema: terms,
    stored: { price: String(look.price), on_sale: look.on_sale },
    save: (values) =>
      change(
        'admin/save_look',
        { ...values, look_id: look.id, was: asTheyWere(look, values) },
        'Saved.',
      ).then(close),
  });
  return (
    <EditorForm form={form} action="Save">
      <TextField
        label="Price, in coins"
        hint={`Usually ${formatNumber(look.usual_price)}.`}
        inputMode="numeric"
        {...form.field('price')}
      />
      <Checkbox label="On sale" {...form.field('on_sale')} />
    </EditorForm>
  );
}

export function Looks(): ReactNode {
  return (
    <ConsolePage
      title="Looks"
      about="What coins buy. Those who own a look keep it, whatever you change."
    >
      <Loaded query={useStaffQuery('admin/list_looks', {})}>
        {({ looks }) => (
          <Table
            label="Looks"
            rows={looks}
            keyOf={({ id }) => id}
            empty="No looks"
            columns={{
              Look: (look) => (
                <Row>
                  <span style={{ width: 48, borderRadius: 12, overflow: 'hidden' }}>
                    <LookPicture look={look} />
                  </span>
                  {look.name}
                </Row>
              ),
              Price: ({ price }) => formatNumber(price),
              Owners: ({ owners }) => formatNumber(owners),
              Status: ({ on_sale }) => (
                <Pill status={on_sale ? ['On sale', 'good'] : ['Off sale', 'quiet']} />
              ),
            }}
            actions={(look) => (
              <Opener label="Edit" title={look.name}>
                {(close) => <LookForm look={look} close={close} />}
              </Opener>
            )}
          />
        )}
      </Loaded>
    </ConsolePage>
  );
}
