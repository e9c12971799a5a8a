import {
  CATEGORIES,
  type ManagedQuest,
  QUEST_KINDS,
  QUEST_PERIODS,
  type QuestKind,
} from '@playloft/contracts';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { Loaded } from '../../../shared/api/Loaded';
import { SelectField, TextField } from '../../../ui/Field';
import { Opener } from '../kit/actions';
import { change } from '../kit/api';
import { ConsolePage } from '../kit/ConsolePage';
import { EditorForm } from '../kit/EditorForm';
import { Checkbox, FieldRow, Options, ownLabels } from '../kit/fields';
import { asTheyWere, wholeNumber } from '../kit/inputs';
import { Pill, type Status } from '../kit/marks';
import { useStaffQuery } from '../kit/queries';
import { Table } from '../kit/Table';
import { useEditor } from '../kit/useEditor';

const PERIODS = { day: 'A day', week: 'A week' };

const KINDS: Record<QuestKind, string> = {
  runs: 'Finished runs',
  wins: 'Wins',
  games: 'Different games',
  categories: 'Different categories',
  new_games: 'Games new to the player',
  days: 'Days with a run',
};

const CHOICES = { '': 'Any', ...ownLabels(CATEGORIES.filter((category) => category !== 'Casino')) };

const plan = z.object({
  period: z.enum(QUEST_PERIODS),
  kind: z.enum(QUEST_KINDS),
  category: z.enum(['', ...CATEGORIES]).transform((category) => category || null),
  goal: wholeNumber('The goal', 1, 200),
  coins: wholeNumber('The reward', 1, 1000),
  enabled: z.boolean(),
});

const FRESH = {
  period: 'day',
  kind: 'runs',
  category: null,
  goal: 2,
  coins: 20,
  enabled: true,
} as const;

function QuestForm({ quest, close }: { quest?: ManagedQuest; close: () => void }): ReactNode {
  const { period, kind, category, goal, coins, enabled } = quest ?? FRESH;
  const form = useEditor({
    kind: 'quest',
    id: quest?.id,
    schema: plan,
    stored: {
      period,
      kind,
      category: category ?? '',
      goal: String(goal),
      coins: String(coins),
      enabled,
    },
    save: (values) =>
      change(
        'admin/save_quest',
        { ...values, id: quest?.id, was: asTheyWere(quest, values) },
        'Saved. It holds from the next draw.',
      ).then(close),
  });
  return (
    <EditorForm form={form} action="Save">
      <FieldRow>
        <SelectField label="Lasts" {...form.field('period')}>
          <Options choices={PERIODS} />
        </SelectField>
        <SelectField label="Counts" {...form.field('kind')}>
          <Options choices={KINDS} />
        </SelectField>
        <SelectField label="Category" {...form.field('category')}>
          <Options choices={CHOICES} />
        </SelectField>
      </FieldRow>
      <FieldRow>
        <TextField label="Goal" inputMode="numeric" {...form.field('goal')} />
        <TextField label="Reward, in coins" inputMode="numeric" {...form.field('coins')} />
      </FieldRow>
      <Checkbox label="May be drawn" {...form.field('enabled')} />
    </EditorForm>
  );
}

function statusOf({ is_current, enabled, is_possible }: ManagedQuest): Status {
  if (is_current) return ['Running now', 'good'];
  if (!enabled) return ['Off', 'quiet'];
  return is_possible ? ['May be drawn', 'waiting'] : ['Cannot be done', 'bad'];
}

export function Quests(): ReactNode {
  const add = (
    <Opener label="Add a quest" title="Add a quest" tone="primary" isWide>
      {(close) => <QuestForm close={close} />}
    </Opener>
  );
  return (
    <ConsolePage
      title="Quests"
      about="Three are drawn each day and one each week. Those that are running stay as they were drawn."
      actions={add}
    >
      <Loaded query={useStaffQuery('admin/list_quests', {})}>
        {({ quests }) => (
          <Table
            label="Quests"
            rows={quests}
            keyOf={({ id }) => id}
            empty="No quests"
            columns={{
              Quest: ({ title }) => title,
              Lasts: ({ period }) => PERIODS[period],
              Coins: ({ coins }) => coins,
              Status: (quest) => <Pill status={statusOf(quest)} />,
            }}
            actions={(quest) => (
              <Opener label="Edit" title={quest.title} isWide>
                {(close) => <QuestForm quest={quest} close={close} />}
              </Opener>
            )}
          />
        )}
      </Loaded>
    </ConsolePage>
  );
}
