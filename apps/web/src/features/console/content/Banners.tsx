import type { ManagedBanner } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Loaded } from '../../../shared/api/Loaded';
import { Form, useCheckedForm } from '../../../shared/Form';
import { TextField } from '../../../ui/Field';
import { Section } from '../../../ui/layout';
import { Opener } from '../kit/actions';
import { change } from '../kit/api';
import { PictureUpload } from '../kit/PictureUpload';
import { useStaffQuery } from '../kit/queries';
import { Screen } from '../kit/Screen';
import { Sortable } from '../kit/Sortable';
import { Subject, Table } from '../kit/Table';
import { RowActions } from './RowActions';

function BannerForm({ banner, close }: { banner?: ManagedBanner; close: () => void }): ReactNode {
  const form = useCheckedForm(
    calls['admin/save_banner'].request,
    (values) => change('admin/save_banner', values, 'Saved.').then(close),
    banner,
  );
  const shown = useWatch({ control: form.control, name: 'src' });
  return (
    <Form form={form} action="Save">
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
    </Form>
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
    <Screen title="Banners" about="The carousel on the home page." actions={add}>
      <Loaded query={query}>
        {({ banners }) => (
          <>
            <Table
              label="Banners"
              rows={banners}
              keyOf={({ id }) => id}
              empty="No banners"
              columns={{ Banner: ({ alt, link }) => <Subject detail={link}>{alt}</Subject> }}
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
    </Screen>
  );
}
