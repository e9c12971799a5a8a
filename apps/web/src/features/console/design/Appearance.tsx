import type { Appearance as Look } from '@playloft/contracts';
import { appearance } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { SelectField } from '../../../ui/Field';
import { Card } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { EditorForm } from '../kit/EditorForm';
import { Checkbox, Options } from '../kit/fields';
import { usePreview } from '../kit/queries';
import { BrandPicture } from './BrandPicture';
import { ColorFields } from './Colors';
import { type DesignFormProps, fixedHint, saveLabel, useDesignEditor } from './design';
import { DesignPage } from './DesignPage';
import { WithPreview } from './Preview';

const FONTS: Record<Look['font'], string> = {
  fredoka: 'Fredoka: round and playful',
  lexend: 'Lexend: wide and clear',
  'atkinson-hyperlegible-next': 'Atkinson Hyperlegible: for low vision',
  'space-grotesk': 'Space Grotesk: sharp and technical',
  bitter: 'Bitter: with serifs',
  system: 'The device’s own',
};
const SCHEMES: Record<Look['scheme'], string> = {
  light: 'Light',
  dark: 'Dark',
  device: 'As each visitor’s device is set',
};
const SHAPES: Record<Look['tile_shape'], string> = {
  rounded: 'Rounded',
  square: 'Square',
  pebble: 'Pebble',
  leaf: 'Leaf',
};

export function AppearanceForm(props: DesignFormProps): ReactNode {
  const { design, fixed } = props.answer;
  const form = useDesignEditor('appearance', appearance, props);
  const typed = useWatch({ control: form.control });
  const draft = usePreview('admin/preview_appearance', typed);
  const picture = (field: 'logo' | 'icon' | 'share_picture', label: string): ReactNode => (
    <BrandPicture
      label={label}
      picture={typed[field]}
      onChange={(name) => form.fill(field, name)}
    />
  );
  return (
    <WithPreview saved={design} draft={draft}>
      <Card>
        <EditorForm form={form} action={saveLabel(props)}>
          {fixed['logo'] ? (
            <Notice>The logo: {fixedHint(fixed['logo'].setting)}</Notice>
          ) : (
            picture('logo', 'Logo')
          )}
          <Checkbox label="Show the name beside the logo" {...form.field('shows_name')} />
          <ColorFields form={form} typed={typed} adjusted={draft?.adjusted ?? []} />
          <SelectField label="Light or dark" {...form.field('scheme')}>
            <Options choices={SCHEMES} />
          </SelectField>
          <SelectField label="Font" {...form.field('font')}>
            <Options choices={FONTS} />
          </SelectField>
          <SelectField label="Tile shape" {...form.field('tile_shape')}>
            <Options choices={SHAPES} />
          </SelectField>
          <Checkbox label="Rooftops and wallpaper" {...form.field('has_ornaments')} />
          {picture('icon', 'Square icon, if not the logo')}
          {picture('share_picture', 'Share picture, if not the logo')}
        </EditorForm>
      </Card>
    </WithPreview>
  );
}

export function Appearance(): ReactNode {
  return (
    <DesignPage
      title="Appearance"
      about="For the site, the installed app, mail and share pictures. The console keeps its own."
    >
      {(answer) => <AppearanceForm answer={answer} />}
    </DesignPage>
  );
}
