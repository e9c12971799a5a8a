import type { ManagedBanner } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Loaded } from '../../../shared/api/Loaded';
import { TextField } from '../../../ui/Field';
import { Section } from '../../../ui/layout';
import { Opener } from '../kit/actions';
import { change } from '../kit/api';
import { EditorForm } from '../kit/EditorForm';
import { asTheyWere } from '../kit/inputs';
import { Pill, type Status } from '../kit/marks';
import { PictureUpload } from '../kit/PictureUpload';
import { useStaffQuery } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { Sortable } from '../kit/Sortable';
import { Subject, Table } from '../kit/Table';
import { useEditor } from '../kit/useEditor';
import { RowActions } from './RowActions';

const SHOWN: Status = ['Shown', 'good'];
const DEAD: Status = ['Hidden: dead link', 'waiting'];

function BannerForm({ banner, close }: { banner?: ManagedBanner; close: () => void }): ReactNode {
  const form = useEditor({
    kind: 'banner',
    id: banner?.id,
    schema: calls['admin/save_banner'].request,
    stored: banner ?? {},
    save: (values) =>
      change('admin/save_banner', { ...values, was: asTheyWere(banner, values) }, 'Saved.').then(
        close,
      ),
  });
  const shown = useWatch({ control: form.control, name: 'src' });
  return (
    <EditorForm form={form} action="Save">
      <TextField label="Description" hint="Printed beside the picture." {...form.field('alt')} />
      <TextField label="Link" placeholder="/free-online-games/chess" {...form.field('link')} />
      <PictureUpload
        label="A new picture"
        shown={shown}
        onUpload={({ src }) => form.fill('src', src)}
      />
      <TextField
        label="The picture’s address"
        hint="An upload fills this in."
        {...form.field('src')}
      />
    </EditorForm>
  );
}

export function Banners(): ReactNode {
  const query = useStaffQuery('admin/list_banners', {});
  const add = (
    <Opener label="Add a banner" title="Add a banner" tone="primary" isWide>
      {(close) => <BannerForm close={close} />}
    </Opener>
  );
  return (
    <ConsolePage title="Banners" about="The carousel on the home page." actions={add}>
      <Loaded query={query}>
        {({ banners, dead_links }) => (
          <>
            <Table
              label="Banners"
              rows={banners}
              keyOf={({ id }) => id}
              empty="No banners"
              columns={{
                Banner: ({ alt, link }) => <Subject detail={link}>{alt}</Subject>,
                Status: ({ link }) => <Pill status={dead_links.includes(link) ? DEAD : SHOWN} />,
              }}
              actions={(banner) => (
                <RowActions id={banner.id} name={banner.alt} deletion="admin/delete_banner">
                  {(close) => <BannerForm banner={banner} close={close} />}
                </RowActions>
              )}
            />
            {banners.length > 1 && (
              <Section title="Their order">
                <Sortable
                  key={banners.length}
                  label="Banners in order"
                  covers={banners.map(({ id, alt, src }) => ({ id, name: alt, picture: src }))}
                  save={(ids) => change('admin/order_banners', { ids }, 'Order saved.')}
                />
              </Section>
            )}
          </>
        )}
      </Loaded>
    </ConsolePage>
  );
}
