/** What search engines and old links meet: redirects, and each page's head tags. */
import type { Design, HeadTags } from '@playloft/contracts';
import { headTags, redirect } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { TextArea, TextField } from '../../../ui/Field';
import { Row, Section } from '../../../ui/layout';
import { Checkbox } from '../kit/fields';
import { BrandPicture } from './BrandPicture';
import { listIn } from './design';
import { DesignPage } from './DesignPage';
import { LinkField } from './LinkField';
import { AddItem, type ItemFormProps, ListEditor } from './ListEditor';

type Redirect = Design['redirects'][number];

function RedirectForm({ item, save }: ItemFormProps<Redirect>): ReactNode {
  const form = useCheckedForm(redirect, save, item);
  return (
    <Form form={form} action="Save">
      <TextField
        label="Old address"
        autoCapitalize="off"
        hint="A path that has no page here, such as /games/old-name.html."
        {...form.field('from')}
      />
      <LinkField label="New address" {...form.field('to')} />
    </Form>
  );
}

function HeadForm({ item, save }: ItemFormProps<HeadTags>): ReactNode {
  const form = useCheckedForm(headTags, save, item);
  const picture = useWatch({ control: form.control, name: 'picture' });
  return (
    <Form form={form} action="Save">
      <LinkField
        label="Page"
        hint="Its path, such as / or /about. What you leave empty below stays as it is."
        {...form.field('path')}
      />
      <TextField label="Title" {...form.field('title')} />
      <TextField label="Description" {...form.field('description')} />
      <BrandPicture
        label="Share picture"
        picture={picture}
        onChange={(name) => form.fill('picture', name)}
      />
      <LinkField
        label="Canonical address"
        hint="Only if another page is the original."
        {...form.field('canonical')}
      />
      <Checkbox label="Keep it out of search engines" {...form.field('noindex')} />
      <TextArea
        label="Other tags"
        rows={3}
        spellCheck={false}
        hint="Paste <meta> tags, such as a search engine’s proof that the site is yours."
        {...form.field('meta')}
      />
    </Form>
  );
}

const redirectForm = (props: ItemFormProps<Redirect>): ReactNode => <RedirectForm {...props} />;
const headForm = (props: ItemFormProps<HeadTags>): ReactNode => <HeadForm {...props} />;

function Lists({ design }: { design: Design }): ReactNode {
  const [heads, redirects] = [listIn(design, 'head_tags'), listIn(design, 'redirects')];
  return (
    <>
      <Section title="Head tags">
        <Row>
          <AddItem list={heads} label="Add head tags" form={headForm} />
        </Row>
        <ListEditor
          list={heads}
          label="Head tags"
          form={headForm}
          describe={({ path, title, description, noindex }) => ({
            name: path,
            detail: [title, description, noindex && 'Not in search engines']
              .filter(Boolean)
              .join(' · '),
          })}
          empty="Every page has its usual title, description and share picture."
        />
      </Section>
      <Section title="Redirects">
        <Row>
          <AddItem list={redirects} label="Add a redirect" form={redirectForm} />
        </Row>
        <ListEditor
          list={redirects}
          label="Redirects"
          form={redirectForm}
          describe={({ from, to }) => ({ name: from, detail: `Leads to ${to}` })}
          empty="None yet. They keep the links to an earlier site working."
        />
      </Section>
    </>
  );
}

export function Addresses(): ReactNode {
  return (
    <DesignPage title="SEO and redirects">{({ design }) => <Lists design={design} />}</DesignPage>
  );
}
