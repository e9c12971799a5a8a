import type { ManagedAppGame } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Loaded } from '../../../shared/api/Loaded';
import { TextField } from '../../../ui/Field';
import { Opener } from '../kit/actions';
import { change } from '../kit/api';
import { EditorForm } from '../kit/EditorForm';
import { FieldRow } from '../kit/fields';
import { asTheyWere } from '../kit/inputs';
import { PictureUpload } from '../kit/PictureUpload';
import { useStaffQuery } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { Subject, Table } from '../kit/Table';
import { useEditor } from '../kit/useEditor';
import { RowActions } from './RowActions';

function AppGameForm({ game, close }: { game?: ManagedAppGame; close: () => void }): ReactNode {
  const form = useEditor({
    kind: 'app game',
    id: game?.id,
    schema: calls['admin/save_app_game'].request,
    stored: game ?? {},
    save: (values) =>
      change('admin/save_app_game', { ...values, was: asTheyWere(game, values) }, 'Saved.').then(
        close,
      ),
  });
  const shown = useWatch({ control: form.control, name: 'image' });
  return (
    <EditorForm form={form} action="Save">
      <FieldRow>
        <TextField label="Name" {...form.field('name')} />
        <TextField
          label="Slug of its game here"
          hint="That game’s cover and page are used unless you give others."
          {...form.field('slug')}
        />
      </FieldRow>
      <FieldRow>
        <TextField label="Google Play link" inputMode="url" {...form.field('googlelink')} />
        <TextField label="App Store link" inputMode="url" {...form.field('applink')} />
      </FieldRow>
      <FieldRow>
        <TextField label="Web link" inputMode="url" {...form.field('web')} />
        <TextField label="The picture’s address" inputMode="url" {...form.field('image')} />
      </FieldRow>
      <PictureUpload
        label="A new picture"
        shown={shown}
        onUpload={({ src }) => form.fill('image', src)}
      />
    </EditorForm>
  );
}

export function AppGames(): ReactNode {
  const query = useStaffQuery('admin/list_app_games', {});
  const add = (
    <Opener label="Add an app game" title="Add an app game" tone="primary" isWide>
      {(close) => <AppGameForm close={close} />}
    </Opener>
  );
  return (
    <ConsolePage
      title="App games"
      about="Shown under More Games. A store’s button appears once it has a link."
      actions={add}
    >
      <Loaded query={query}>
        {({ games }) => (
          <Table
            label="App games"
            rows={games}
            keyOf={({ id }) => id}
            empty="No app games"
            columns={{
              Game: ({ name, slug }) => <Subject detail={slug}>{name}</Subject>,
              'Google Play': ({ googlelink }) => (googlelink ? 'Linked' : 'No link'),
              'App Store': ({ applink }) => (applink ? 'Linked' : 'No link'),
            }}
            actions={(game) => (
              <RowActions id={game.id} name={game.name} deletion="admin/delete_app_game">
                {(close) => <AppGameForm game={game} close={close} />}
              </RowActions>
            )}
          />
        )}
      </Loaded>
    </ConsolePage>
  );
}
