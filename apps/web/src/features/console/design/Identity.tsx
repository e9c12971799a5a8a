import { SOCIAL_NETWORKS } from '@playloft/contracts';
import { identity } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { SelectField, TextField } from '../../../ui/Field';
import { Card } from '../../../ui/layout';
import { EditorForm } from '../kit/EditorForm';
import { type Choices, FieldRow, Options } from '../kit/fields';
import { type DesignFormProps, saveLabel, useDesignEditor } from './design';
import { DesignPage } from './DesignPage';

const LANGUAGES =
  'ar bg bn cs cy da de el en es fa fi fr he hi hr hu id it ja ko ms nb nl pl pt pt-BR ro ru sk sv sw th tr uk vi zh';
const NETWORK_NAMES = {
  facebook: 'Facebook',
  instagram: 'Instagram',
  linkedin: 'LinkedIn',
  pinterest: 'Pinterest',
  twitter: 'Twitter',
  youtube: 'YouTube',
};

function languagesWith(current: string): Choices {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const named = [...new Set([...LANGUAGES.split(' '), current])].map(
    (tag) => [tag, names.of(tag) ?? tag] as const,
  );
  return Object.fromEntries(named.sort(([, one], [, other]) => one.localeCompare(other)));
}

export function IdentityForm(props: DesignFormProps): ReactNode {
  const form = useDesignEditor('identity', identity, props);
  return (
    <Card>
      <EditorForm form={form} action={saveLabel(props)}>
        <FieldRow>
          <TextField
            label="Name"
            hint="In the header, in titles and in mail."
            {...form.text('name')}
          />
          <TextField
            label="Tagline"
            hint="In the footer, and in the installed app."
            {...form.field('tagline')}
          />
        </FieldRow>
        <SelectField
          label="Language"
          hint="The default, and that of what you write. If the site does not come in it, its own words and the games stay in English."
          {...form.field('language')}
        >
          <Options choices={languagesWith(props.answer.design.language)} />
        </SelectField>
        <FieldRow>
          <TextField
            label="Run by"
            hint="The company, school or person that the legal pages name."
            {...form.text('company_name')}
          />
          <TextField
            label="Its website"
            inputMode="url"
            hint="The footer links to it."
            {...form.text('company_url')}
          />
        </FieldRow>
        {!props.onSaved && (
          <FieldRow>
            {SOCIAL_NETWORKS.map((network) => (
              <TextField
                key={network}
                label={NETWORK_NAMES[network]}
                inputMode="url"
                placeholder="https://"
                {...form.text(`${network}_url`)}
              />
            ))}
          </FieldRow>
        )}
      </EditorForm>
    </Card>
  );
}

export function Identity(): ReactNode {
  return (
    <DesignPage title="Name and links" about="A link that is left empty is not shown.">
      {(answer) => <IdentityForm answer={answer} />}
    </DesignPage>
  );
}
