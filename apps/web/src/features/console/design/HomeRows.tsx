import { type Design, type HomeRow, READY_ROWS, type SiteSettings } from '@playloft/contracts';
import { type ReactNode, useState } from 'react';
import { listingOf } from '../../../shared/catalogue/ListingLinks';
import { ActionButton } from '../../../shared/forms/ActionButton';
import { useSettings } from '../../../shared/page/settings';
import { ButtonLink } from '../../../ui/Button';
import { SelectField } from '../../../ui/Field';
import { Row, Stack } from '../../../ui/layout';
import { consolePath } from '../kit/paths';
import { listIn } from './design';
import { DesignPage } from './DesignPage';
import { AddItem, type ItemFormProps, ListEditor } from './ListEditor';
import { WithPreview } from './Preview';
import { GamesForm, TextForm, WelcomeForm } from './rowForms';

type Kind = HomeRow['kind'];

const KINDS: Record<Kind, { name: string; detail: string }> = {
  games: { name: 'Games', detail: 'From a category, a collection or a tag' },
  welcome: { name: 'Welcome', detail: 'A heading, with a picture and a button' },
  text: { name: 'Text', detail: 'Your own words' },
  continue: { name: 'Continue playing', detail: 'Each visitor’s last games' },
  wall: { name: 'The wall', detail: 'The first 38 games, in your order' },
  promotions: { name: 'Promotions', detail: 'Events, the daily challenge and quests' },
  for_you: { name: 'Suggestions', detail: 'Like the games that she played' },
  banners: { name: 'Banners', detail: 'The carousel' },
  ad: { name: 'An ad', detail: 'Only if home has an ad unit' },
  categories: { name: 'Top categories', detail: 'A shelf for each built-in one' },
  tags: { name: 'Tags', detail: 'The most used' },
  more: { name: 'All other games', detail: 'They load as she scrolls' },
  pitch: { name: 'About the site', detail: 'The owl’s invitation' },
};

function describe(site: SiteSettings, row: HomeRow): { name: string; detail: string } {
  if (!('title' in row)) return KINDS[row.kind];
  return {
    name: row.title,
    detail:
      row.kind === 'games'
        ? (listingOf(site, row.source)?.title ?? row.source)
        : KINDS[row.kind].name,
  };
}

function rowForm({ item, save }: ItemFormProps<HomeRow>): ReactNode {
  if (item?.kind === 'welcome') return <WelcomeForm item={item} save={save} />;
  if (item?.kind === 'games') return <GamesForm item={item} save={save} />;
  return item?.kind === 'text' && <TextForm item={item} save={save} />;
}

function NewRow({ rows, save }: { rows: HomeRow[] } & ItemFormProps<HomeRow>): ReactNode {
  const [kind, setKind] = useState<Kind>('games');
  const ready = READY_ROWS.find((one) => one === kind);
  const isOffered = (one: Kind): boolean =>
    !rows.some((row) => row.kind === one && !('title' in row));
  return (
    <>
      <SelectField
        label="Kind of row"
        hint={KINDS[kind].detail}
        value={kind}
        onChange={({ target }) => setKind(target.value as Kind)}
      >
        {(Object.keys(KINDS) as Kind[]).filter(isOffered).map((one) => (
          <option key={one} value={one}>
            {KINDS[one].name}
          </option>
        ))}
      </SelectField>
      {kind === 'welcome' && <WelcomeForm save={save} />}
      {kind === 'games' && <GamesForm save={save} />}
      {kind === 'text' && <TextForm save={save} />}
      {ready && <ActionButton action={() => save({ kind: ready })}>Save</ActionButton>}
    </>
  );
}

/** A welcome leads the page. Games go before the wall, and the rest go last. */
function placeAmong(rows: HomeRow[], row: HomeRow): number {
  if (row.kind === 'welcome') return 0;
  const wall = rows.findIndex(({ kind }) => kind === 'wall');
  return row.kind === 'games' && wall >= 0 ? wall : rows.length;
}

function Editor({ design }: { design: Design }): ReactNode {
  const site = useSettings();
  const list = listIn(design, 'home_rows');
  return (
    <WithPreview saved={design}>
      <Stack>
        <Row>
          <AddItem
            list={list}
            label="Add a row"
            form={(props) => <NewRow rows={list.items} {...props} />}
            placeOf={(row) => placeAmong(list.items, row)}
          />
          <ButtonLink tone="plain" to={consolePath('games', 'order')}>
            Order the wall
          </ButtonLink>
        </Row>
        <ListEditor
          list={list}
          label="Rows"
          form={rowForm}
          describe={(row) => describe(site, row)}
          empty="Home has no rows."
          isOrdered
          isEditable={(row) => 'title' in row}
        />
      </Stack>
    </WithPreview>
  );
}

export function HomeRows(): ReactNode {
  return (
    <DesignPage
      title="Home page"
      about="Its rows, from the top. Each step shows on the site at once, and can be undone."
    >
      {({ design }) => <Editor design={design} />}
    </DesignPage>
  );
}
