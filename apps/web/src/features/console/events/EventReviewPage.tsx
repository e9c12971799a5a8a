import { eventPath, type EventReview, type ManagedEvent } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { Loaded } from '../../../shared/api/Loaded';
import { useOnward } from '../../../shared/page/useOnward';
import { ButtonLink } from '../../../ui/Button';
import { Facts } from '../../../ui/Facts';
import { formatCount, formatNumber } from '../../../ui/format';
import { Card } from '../../../ui/layout';
import { Confirm } from '../kit/actions';
import { ask, change } from '../kit/api';
import { Moment, Pill } from '../kit/marks';
import { announce } from '../kit/news';
import { consolePath } from '../kit/paths';
import { useStaffQuery } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { useIsAdmin } from '../kit/session';
import { Leaders, Prizes } from './tables';
import { EVENTS, STATUSES } from './words';

function NextSteps({ event: { event_id, title, status } }: { event: ManagedEvent }): ReactNode {
  const leadOn = useOnward();

  async function callOff(): Promise<void> {
    await ask('admin/delete_event', { event_id });
    announce(`${title} is called off.`);
    leadOn(consolePath('events'));
  }

  if (status === 'final') return null;
  if (status === 'provisional') {
    return (
      <Confirm
        label="Finalise"
        title="Make the results final?"
        tone="primary"
        isSafe
        run={() => change('admin/finalise_event', { event_id }, 'The results are final.')}
      >
        Coin prizes are paid and the winners are told. Nobody can be disqualified afterwards.
      </Confirm>
    );
  }
  return (
    <>
      <ButtonLink tone="plain" to={consolePath('events', event_id, 'edit')}>
        Edit
      </ButtonLink>
      {status === 'upcoming' ? (
        <Confirm label="Call off" title={`Call off ${title}?`} run={callOff}>
          It is deleted, with its list of entrants.
        </Confirm>
      ) : (
        <Confirm
          label="End now"
          title={`End ${title} now?`}
          run={() => change('admin/end_event', { event_id }, 'The event has ended.')}
        >
          Runs that are under way will not count, and the review time begins.
        </Confirm>
      )}
    </>
  );
}

function Review({ review }: { review: EventReview }): ReactNode {
  const { event } = review;
  const isAdmin = useIsAdmin();
  const actions = (
    <>
      <ButtonLink tone="plain" to={eventPath(event.event_id)} target="_blank">
        View on the site
      </ButtonLink>
      {isAdmin && <NextSteps event={event} />}
    </>
  );
  return (
    <ConsolePage title={event.title} parent={EVENTS} actions={actions}>
      <Card>
        <Facts
          facts={{
            Status: <Pill status={STATUSES[event.status]} />,
            Course: `${event.game.name}, level ${event.level}`,
            Starts: <Moment at={event.starts_at} />,
            Ends: <Moment at={event.ends_at} />,
            'Review time': formatCount(event.review_hours, 'hour'),
            Entrants: formatNumber(event.entrants),
            Disqualified: review.disqualified.map(({ user_name }) => user_name).join(', '),
          }}
        />
      </Card>
      <Leaders review={review} />
      <Prizes event={event} />
    </ConsolePage>
  );
}

export function EventReviewPage(): ReactNode {
  const query = useStaffQuery('admin/review_event', { event_id: Number(useParams().id) });
  return <Loaded query={query}>{(review) => <Review review={review} />}</Loaded>;
}
