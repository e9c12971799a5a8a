import {
  type Design,
  LISTING_TITLES,
  listingPath,
  LISTINGS,
  type OwnListing,
} from '@playloft/contracts';
import { ownListing } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Link } from 'react-router-dom';
import { LISTING_LOOKS } from '../../../shared/catalogue/looks';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { Badge } from '../../../ui/Badge';
import { TextField } from '../../../ui/Field';
import { formatCount } from '../../../ui/format';
import { Muted, Row } from '../../../ui/layout';
import { FieldRow } from '../kit/fields';
import { consolePath } from '../kit/paths';
import { useSlugGuess } from '../kit/useSlugGuess';
import { listIn } from './design';
import styles from './design.module.css';
import { DesignPage } from './DesignPage';
import { GamePicker } from './GamePicker';
import { AddItem, type ItemFormProps, ListEditor } from './ListEditor';

function ListingForm({
  item,
  save,
  kind,
}: ItemFormProps<OwnListing> & Pick<OwnListing, 'kind'>): ReactNode {
  const form = useCheckedForm(ownListing, save, item ?? { kind, look: 'new-games' });
  const { onTitle, onSlug } = useSlugGuess(form, !item);
  const ids = useWatch({ control: form.control, name: 'game_ids' }) ?? [];
  const { error: _error, ...look } = form.field('look');
  return (
    <Form form={form} action="Save">
      <FieldRow>
        <TextField label="Title" onInput={onTitle} {...form.field('title')} />
        <TextField
          label="Slug"
          readOnly={!!item}
          hint={`Its address under ${listingPath('')}, fixed once saved.`}
          onInput={onSlug}
          {...form.field('slug')}
        />
      </FieldRow>
      <TextField label="Description (optional)" {...form.field('description')} />
      <fieldset className={styles.icons}>
        <legend>Icon</legend>
        {LISTINGS.map((listing) => (
          <label key={listing}>
            <input
              type="radio"
              value={listing}
              aria-label={`As for ${LISTING_TITLES[listing]}`}
              {...look}
            />
            <Badge {...LISTING_LOOKS[listing]} />
          </label>
        ))}
      </fieldset>
      {kind === 'collection' ? (
        <GamePicker ids={ids} onChange={(chosen) => form.fill('game_ids', chosen)} />
      ) : (
        <Muted>Put games in it under Games: many at once, or on each game’s own page.</Muted>
      )}
    </Form>
  );
}

function describe({ kind, slug, title, look, game_ids }: OwnListing): {
  name: string;
  detail: ReactNode;
  picture: ReactNode;
} {
  const games = <Link to={`${consolePath('games')}?category=${slug}`}>its games</Link>;
  return {
    name: title,
    picture: <Badge {...LISTING_LOOKS[look]} />,
    detail:
      kind === 'category' ? (
        <>A category · {games}</>
      ) : (
        `A collection of ${formatCount(game_ids.length, 'game')}`
      ),
  };
}

function Editor({ design }: { design: Design }): ReactNode {
  const list = listIn(design, 'own_listings');
  return (
    <>
      <Row>
        <AddItem
          list={list}
          label="Add a category"
          form={(props) => <ListingForm kind="category" {...props} />}
        />
        <AddItem
          list={list}
          label="Add a collection"
          form={(props) => <ListingForm kind="collection" {...props} />}
        />
      </Row>
      <ListEditor
        list={list}
        label="Categories and collections"
        form={(props) => <ListingForm kind={props.item?.kind ?? 'category'} {...props} />}
        describe={describe}
        empty="The site has only the built-in categories so far."
        isOrdered
      />
    </>
  );
}

export function Listings(): ReactNode {
  return (
    <DesignPage
      title="Categories"
      about="Each of yours has a page and a place in the main menu, and can be a row on home. A collection is picked and ordered by hand."
    >
      {({ design }) => <Editor design={design} />}
    </DesignPage>
  );
}
