import type { ManagedGame } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatScore } from '../../../shared/player/hosted/UnverifiedBoard';
import { Section } from '../../../ui/layout';
import { Confirm } from '../kit/actions';
import { change } from '../kit/api';
import { consolePath } from '../kit/paths';
import { useStaffQuery } from '../kit/queries';
import { Table } from '../kit/Table';

/** The board that an added game posts to. Anyone can forge a score there, so staff can remove one. */
export function Scores({ game: { id } }: { game: ManagedGame }): ReactNode {
  const entries = useStaffQuery('admin/list_unverified_scores', { id }).data?.entries ?? [];
  if (entries.length === 0) return null;
  const remove = (reason: string, player_id?: string): Promise<unknown> =>
    change('admin/delete_unverified_scores', { id, player_id, reason }, 'Removed.');
  const clear = (
    <Confirm label="Clear the board" title="Remove every score?" needsReason run={remove}>
      The board starts afresh. Players keep their saves.
    </Confirm>
  );
  return (
    <Section title="Unverified scores" action={clear}>
      <Table
        label="Unverified scores"
        rows={entries}
        keyOf={({ player_id }) => player_id}
        empty="None"
        columns={{
          Player: ({ player_id, user_name }) => (
            <Link to={consolePath('players', player_id)}>{user_name}</Link>
          ),
          Rank: ({ rank }) => rank,
          Score: ({ score }) => formatScore(score),
        }}
        actions={({ player_id, user_name }) => (
          <Confirm
            label="Remove"
            title={`Remove the score of ${user_name}?`}
            needsReason
            run={(reason) => remove(reason, player_id)}
          >
            Her next score will count as her first.
          </Confirm>
        )}
      />
    </Section>
  );
}
