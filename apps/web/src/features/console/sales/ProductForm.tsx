import { coverPath, type ManagedProduct, SHELF_TITLES, UPLOAD_LIMITS } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { formatBytes } from '../../../ui/bytes';
import { Facts } from '../../../ui/Facts';
import { SelectField, TextArea, TextField } from '../../../ui/Field';
import { formatDay } from '../../../ui/format';
import { change, refresh, type Transfer, upload } from '../kit/api';
import { EditorForm } from '../kit/EditorForm';
import { Checkbox, FieldRow, Options } from '../kit/fields';
import { asTheyWere, wholeNumber } from '../kit/inputs';
import { announce } from '../kit/news';
import { PictureUpload } from '../kit/PictureUpload';
import { Upload } from '../kit/Upload';
import { useEditor } from '../kit/useEditor';

const schema = calls['admin/save_product'].request.extend({
  discount_percentage: wholeNumber('Discount', 0, 99),
  star: wholeNumber('The rating', 1, 5),
});

export function ProductForm({
  product,
  currency,
  close,
}: {
  product?: ManagedProduct;
  /** The store's. */
  currency: string;
  close: () => void;
}): ReactNode {
  const form = useEditor({
    kind: 'product',
    id: product?.id,
    schema,
    stored: {
      ...product,
      price: product?.currency === currency ? product.price : '',
      discount_percentage: String(product?.discount_percentage ?? 0),
      star: String(product?.star ?? ''),
    },
    save: (values) =>
      change('admin/save_product', { ...values, was: asTheyWere(product, values) }, 'Saved.').then(
        close,
      ),
  });
  const image = useWatch({ control: form.control, name: 'image' });

  return (
    <EditorForm form={form} action="Save">
      <FieldRow>
        <TextField label="Name" {...form.field('name')} />
        <TextField
          label="Slug"
          readOnly={!!product}
          hint="A game with the same slug is its demo."
          {...form.field('slug')}
        />
      </FieldRow>
      <TextArea label="Description" rows={3} {...form.field('description')} />
      <FieldRow>
        <TextField
          label="List price"
          hint={
            product && product.currency !== currency
              ? `In ${currency}. It was ${product.price} ${product.currency}.`
              : `In ${currency}.`
          }
          inputMode="decimal"
          {...form.field('price')}
        />
        <TextField
          label="Discount, in percent"
          inputMode="numeric"
          {...form.field('discount_percentage')}
        />
      </FieldRow>
      <FieldRow>
        <SelectField label="Shelf" {...form.field('category')}>
          <Options choices={SHELF_TITLES} />
        </SelectField>
        <TextField label="Editor’s rating, 1 to 5" inputMode="numeric" {...form.field('star')} />
      </FieldRow>
      <PictureUpload
        label="A new cover"
        shown={image && coverPath(image, 'wide')}
        onUpload={(picture) => form.fill('image', picture.image)}
      />
      <Checkbox label="Hidden from the store" {...form.field('hidden')} />
    </EditorForm>
  );
}

export function ArchiveForm({
  product: { id, archive },
  close,
}: {
  product: ManagedProduct;
  close: () => void;
}): ReactNode {
  const [version, setVersion] = useState(archive?.version ?? '1.0.0');

  async function send(transfer: Transfer): Promise<void> {
    await upload('admin/upload_product_archive', { id, version }, transfer);
    await refresh();
    announce('The archive is in place, for past buyers too.');
    close();
  }

  return (
    <>
      {archive && (
        <Facts
          facts={{
            Source: archive.uploaded ? 'Uploaded' : 'Made by the build',
            Version: `${archive.version}, of ${formatDay(archive.released_at)}`,
            Size: formatBytes(archive.bytes),
            Unity: archive.unity_version,
            'SHA-256': archive.sha256,
          }}
        />
      )}
      <TextField
        label="Version of the new archive"
        hint="Set it first: the zip is sent as soon as you choose it."
        value={version}
        onChange={({ target }) => setVersion(target.value)}
      />
      <Upload
        label="The zip that buyers get"
        accept=".zip"
        maxBytes={UPLOAD_LIMITS.zipBytes}
        send={send}
      />
    </>
  );
}
