import type { CoinLine, PastRun } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { Loaded } from '../../../shared/api/Loaded';
import { Thumbnail } from '../../../shared/catalogue/Thumbnail';
import { Coins } from '../../../ui/Coins';
import { Facts } from '../../../ui/Facts';
import { formatNumber } from '../../../ui/format';
import { Card, Section } from '../../../ui/layout';
import { Confirm } from '../kit/actions';
import { change } from '../kit/api';
import { Moment, Pill } from '../kit/marks';
import { usePages, useStaffQuery } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { PagedTable, Subject, Table } from '../kit/Table';
import { PlayerActions } from './PlayerActions';
import { Standing } from './Standing';
import { Watch } from './Watch';

const PLAYERS = { title: 'Players', path: 'players' };
const MODES = { coin: 'Ordinary run', event: 'Event run', daily: 'Daily challenge' };
const RUNS_PER_PAGE = 10;

function RunActions({ run: { run_id, replay_id, voided, game } }: { run: PastRun }): ReactNode {
  return (
    <>
      {voided && <Pill status={['Void', 'bad']} />}
      {replay_id && <Watch runId={replay_id} title={`A run of ${game.name}`} />}
      {!voided && (
        <Confirm
          label="Void"
          title="Void this run?"
          needsReason
          run={(reason) => change('admin/void_run', { run_id, reason }, 'The run is void.')}
        >
          It leaves the boards, and its coins are taken back. This cannot be undone.
        </Confirm>
      )}
    </>
  );
}

function Runs({ userId }: { userId: string }): ReactNode {
  const pages = usePages(
    'admin/list_runs',
    { user_id: userId, limit: RUNS_PER_PAGE },
    (page) => page.runs,
  );
  return (
    <PagedTable
      label="Runs"
      pages={pages}
      keyOf={({ run_id }) => run_id}
      empty="No runs yet"
      columns={{
        Game: ({ game, mode, level }) => (
          <Subject
            picture={<Thumbnail image={game.image} sizePx={40} />}
            detail={`${MODES[mode]}, level ${level}`}
          >
            {game.name}
          </Subject>
        ),
        Score: ({ score }) => formatNumber(score),
        Coins: ({ coins_awarded }) => formatNumber(coins_awarded),
        Finished: ({ finished_at }) => <Moment at={finished_at} />,
      }}
      actions={(run) => <RunActions run={run} />}
    />
  );
}

function Ledger({ lines }: { lines: CoinLine[] }): ReactNode {
  return (
    <Table
      label="Coins"
      rows={lines}
      keyOf={(line) => lines.indexOf(line)}
      empty="No coins yet"
      columns={{
        For: ({ note }) => <Subject>{note}</Subject>,
        Amount: ({ amount }) => `${amount > 0 ? '+' : ''}${formatNumber(amount)}`,
        When: ({ created_at }) => <Moment at={created_at} />,
      }}
    />
  );
}

export function PlayerPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useStaffQuery('admin/get_player', { user_id: id });
  return (
    <Loaded query={query}>
      {(player) => (
        <ConsolePage
          title={player.user_name}
          parent={PLAYERS}
          actions={<PlayerActions player={player} />}
        >
          <Card>
            <Facts
              facts={{
                Status: <Standing player={player} />,
                [player.is_child ? 'Parent’s address' : 'Address']: player.email_address,
                Coins: <Coins amount={player.total_coin} />,
                Joined: <Moment at={player.created_at} />,
                'Banned since': player.banned_at && <Moment at={player.banned_at} />,
                Id: player.user_id,
              }}
            />
          </Card>
          <Section title="Runs">
            <Runs userId={id} />
          </Section>
          <Section title="Latest coins">
            <Ledger lines={player.ledger} />
          </Section>
        </ConsolePage>
      )}
    </Loaded>
  );
}
