import type { EventReview, ManagedEvent } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatCount, formatNumber } from '../../../ui/format';
import { Muted, Section } from '../../../ui/layout';
import { Confirm } from '../kit/actions';
import { change } from '../kit/api';
import { Pill, type Status, Written } from '../kit/marks';
import { consolePath } from '../kit/paths';
import { useIsAdmin } from '../kit/session';
import { Subject, Table } from '../kit/Table';
import { PlayerLink } from '../players/PlayerLink';
import { Watch } from '../players/Watch';

const AWARDS = {
  unclaimed: ['Not claimed', 'quiet'],
  claimed: ['To hand over', 'waiting'],
  paid: ['Paid', 'good'],
} satisfies Record<string, Status>;

export function Leaders({ review: { event, leaders } }: { review: EventReview }): ReactNode {
  const { event_id, status } = event;
  return (
    <Section title="Leaders">
      <Muted>
        The server has checked each score, but not that a person played. Watch the winners.
      </Muted>
      <Table
        label="Leaders"
        rows={leaders}
        keyOf={({ user_id }) => user_id}
        empty="No runs yet"
        columns={{
          Player: (leader) => (
            <Subject detail={leader.twins.length > 0 && `Same moves as ${leader.twins.join(', ')}`}>
              {leader.rank}. <PlayerLink {...leader} />
            </Subject>
          ),
          Score: ({ score }) => formatNumber(score),
          Check: ({ twins, suspect }) =>
            suspect ? (
              <Link to={consolePath('suspects')}>Suspect run</Link>
            ) : (
              twins.length > 0 && <Pill status={['Identical run', 'bad']} />
            ),
        }}
        actions={({ user_id, user_name, run_id }) => (
          <>
            <Watch runId={run_id} title={`The run of ${user_name}`} />
            {status !== 'final' && (
              <Confirm
                label="Disqualify"
                title={`Disqualify ${user_name}?`}
                needsReason
                run={(reason) =>
                  change(
                    'admin/disqualify',
                    { event_id, user_id, reason },
                    `${user_name} is disqualified.`,
                  )
                }
              >
                Everyone below moves up a place. This cannot be undone.
              </Confirm>
            )}
          </>
        )}
      />
    </Section>
  );
}

export function Prizes({ event: { event_id, prizes } }: { event: ManagedEvent }): ReactNode {
  const isAdmin = useIsAdmin();
  return (
    <Section title="Prizes">
      <Table
        label="Prizes"
        rows={prizes}
        keyOf={({ rank }) => rank}
        empty="This event has no prizes"
        columns={{
          Prize: ({ rank, coins, item }) => (
            <Subject
              detail={[item, coins > 0 && formatCount(coins, 'coin')].filter(Boolean).join(' and ')}
            >
              Place {rank}
            </Subject>
          ),
          Winner: ({ award }) => award && <PlayerLink {...award} />,
          Delivery: ({ award }) => award?.claim_details && <Written text={award.claim_details} />,
          Status: ({ award }) => award && <Pill status={AWARDS[award.status]} />,
        }}
        actions={({ rank, item, award }) =>
          isAdmin &&
          award?.status === 'claimed' && (
            <Confirm
              label="Mark paid"
              title="Has it been handed over?"
              isSafe
              run={() => change('admin/mark_prize_paid', { event_id, rank }, 'Marked as paid.')}
            >
              {item}, for {award.user_name}.
            </Confirm>
          )
        }
      />
    </Section>
  );
}
