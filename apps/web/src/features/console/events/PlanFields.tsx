import type { ResponseOf } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import { Button } from '../../../ui/Button';
import { SelectField, TextArea, TextField } from '../../../ui/Field';
import { Row, Section } from '../../../ui/layout';
import { FieldRow, Options, TimeField } from '../kit/fields';
import { optionKey, type PlanForm } from './plan';

export type EventGames = ResponseOf<'admin/list_event_games'>['games'];

export function CourseFields({ form, games }: { form: PlanForm; games: EventGames }): ReactNode {
  const chosen = useWatch({ control: form.control, name: 'game' });
  const game = games.find(({ slug }) => slug === chosen);
  return (
    <FieldRow>
      <SelectField
        label="Game"
        hint={
          game &&
          (game.first_try_only
            ? 'Only a player’s first try will count.'
            : 'A player’s best try will count.')
        }
        {...form.field('game')}
      >
        <option value="">Choose one</option>
        {games.map(({ slug, name }) => (
          <option key={slug} value={slug}>
            {name}
          </option>
        ))}
      </SelectField>
      {game && game.levels > 1 && (
        <TextField
          label="Level"
          inputMode="numeric"
          hint={`From 1 to ${game.levels}.`}
          {...form.field('level')}
        />
      )}
      {game?.options.map((option) => (
        <SelectField
          key={optionKey(game.slug, option.name)}
          label={option.label}
          defaultValue={option.default}
          {...form.field(`options.${optionKey(game.slug, option.name)}`)}
        >
          <Options
            choices={Object.fromEntries(option.choices.map(({ value, label }) => [value, label]))}
          />
        </SelectField>
      ))}
    </FieldRow>
  );
}

function PrizeFields({ form }: { form: PlanForm }): ReactNode {
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'prizes' });
  return (
    <Section title="Prizes">
      {fields.map(({ id }, place) => (
        <FieldRow key={id}>
          <TextField
            label={`Place ${place + 1}: coins`}
            inputMode="numeric"
            {...form.field(`prizes.${place}.coins`)}
          />
          <TextField
            label={`Place ${place + 1}: item (optional)`}
            {...form.field(`prizes.${place}.item`)}
          />
        </FieldRow>
      ))}
      <Row>
        <Button tone="plain" onClick={() => append({ coins: '0', item: '' })}>
          Add a place
        </Button>
        <Button
          tone="plain"
          disabled={fields.length === 0}
          onClick={() => remove(fields.length - 1)}
        >
          Remove the last
        </Button>
      </Row>
    </Section>
  );
}

/** A live event's start and prizes are what its entrants were promised, so they are not offered. */
export function PlanFields({ form, isLive }: { form: PlanForm; isLive?: boolean }): ReactNode {
  return (
    <>
      <TextField label="Title" {...form.field('title')} />
      <TextArea label="Description" rows={2} {...form.field('description')} />
      <TextArea
        label="Rules"
        rows={4}
        hint="One to a line. Blank for the usual ones."
        {...form.field('rules')}
      />
      <FieldRow>
        {!isLive && <TimeField label="Starts" hint="Blank for now." {...form.field('starts_at')} />}
        <TimeField label="Ends" {...form.field('ends_at')} />
        <TextField
          label="Review time, in hours"
          inputMode="numeric"
          hint="Then the results become final by themselves."
          {...form.field('review_hours')}
        />
      </FieldRow>
      {!isLive && <PrizeFields form={form} />}
    </>
  );
}
