import type { ManagedEvent } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { Loaded } from '../../../shared/api/Loaded';
import { useOnward } from '../../../shared/page/useOnward';
import { Card } from '../../../ui/layout';
import { change } from '../kit/api';
import { EditorForm } from '../kit/EditorForm';
import { asTheyWere, changedFields, toTheMinute } from '../kit/inputs';
import { consolePath } from '../kit/paths';
import { useStaffQuery } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { useEditor } from '../kit/useEditor';
import { draftOf, newDraft, optionKey, type Plan, planSchema } from './plan';
import { CourseFields, type EventGames, PlanFields } from './PlanFields';
import { EVENTS } from './words';

function Creation({ games }: { games: EventGames }): ReactNode {
  const leadOn = useOnward();

  async function create(plan: Plan): Promise<void> {
    const { levels = 1, options = [] } = games.find(({ slug }) => slug === plan.game) ?? {};
    const choices = options.map(
      (option) =>
        [option.name, plan.options[optionKey(plan.game, option.name)] ?? option.default] as const,
    );
    const request = {
      ...plan,
      level: levels > 1 ? plan.level : 1,
      options: Object.fromEntries(choices),
    };
    const { event_id } = await change('admin/create_event', request, 'Event created.');
    leadOn(consolePath('events', event_id));
  }

  const form = useEditor({
    kind: 'event',
    id: undefined,
    schema: planSchema,
    stored: newDraft(),
    save: create,
  });
  return (
    <EditorForm form={form} action="Create event">
      <CourseFields form={form} games={games} />
      <PlanFields form={form} />
    </EditorForm>
  );
}

export function NewEvent(): ReactNode {
  const query = useStaffQuery('admin/list_event_games', {});
  return (
    <ConsolePage
      title="New event"
      parent={EVENTS}
      about="The game, level and options cannot be changed later."
    >
      <Card>
        <Loaded query={query}>{({ games }) => <Creation games={games} />}</Loaded>
      </Card>
    </ConsolePage>
  );
}

function Revision({ event }: { event: ManagedEvent }): ReactNode {
  const leadOn = useOnward();
  const { event_id } = event;

  async function save({
    game: _game,
    level: _level,
    options: _options,
    ...plan
  }: Plan): Promise<void> {
    const edits = changedFields(plan, {
      ...event,
      starts_at: toTheMinute(event.starts_at),
      ends_at: toTheMinute(event.ends_at),
      prizes: event.prizes.map(({ coins, item }) => ({ coins, item })),
    });
    if (!plan.starts_at) edits.starts_at = new Date().toISOString();
    await change(
      'admin/edit_event',
      { event_id, ...edits, was: asTheyWere(event, edits) },
      'Saved.',
    );
    leadOn(consolePath('events', event_id));
  }

  const form = useEditor({
    kind: 'event',
    id: event_id,
    schema: planSchema,
    stored: draftOf(event),
    save,
  });
  return (
    <EditorForm form={form} action="Save">
      <PlanFields form={form} isLive={event.status !== 'upcoming'} />
    </EditorForm>
  );
}

export function EditEvent(): ReactNode {
  const query = useStaffQuery('admin/review_event', { event_id: Number(useParams().id) });
  return (
    <ConsolePage title="Edit event" parent={EVENTS}>
      <Card>
        <Loaded query={query}>{({ event }) => <Revision event={event} />}</Loaded>
      </Card>
    </ConsolePage>
  );
}
