import type { SuspectRun } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Thumbnail } from '../../../shared/catalogue/Thumbnail';
import { formatCount } from '../../../ui/format';
import { Columns, Muted, Section } from '../../../ui/layout';
import { Action, Confirm, Opener } from '../kit/actions';
import { change } from '../kit/api';
import { Moment, Pill } from '../kit/marks';
import { usePages } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { PagedTable, Subject } from '../kit/Table';
import { PlayerLink } from '../players/PlayerLink';
import { Run } from '../players/Watch';

const BOARDS = { coin: 'Game’s board', event: 'Event', daily: 'Daily challenge' };

function reasonsOf({ reasons, beside }: SuspectRun): string {
  const original = beside?.is_original ? `a run of ${beside.user_name}` : 'a run that is gone';
  const words = {
    copy: `Its moves and their timing match ${original}`,
    near_copy: `Very like ${original}, which was hidden at the time`,
    too_quick: 'Its moves came quicker than hands make them',
    reported_copy: 'Reported as a copy',
    reported_program: 'Reported as played by a program',
    reported_name: 'Reported for the player’s name',
  };
  return reasons
    .map(
      ({ kind, count }) =>
        words[kind] + (kind.startsWith('reported') ? ` by ${formatCount(count, 'player')}` : ''),
    )
    .join('. ');
}

function SideBySide({ run }: { run: SuspectRun }): ReactNode {
  const { beside } = run;
  return (
    <>
      <p>{reasonsOf(run)}.</p>
      <Columns>
        <Section title="This run">
          <Muted>{run.user_name}</Muted>
          <Run runId={run.run_id} />
        </Section>
        {beside && (
          <Section title={beside.is_original ? 'The earlier run' : 'The best other run'}>
            <Muted>{beside.user_name}</Muted>
            <Run runId={beside.run_id} />
          </Section>
        )}
      </Columns>
    </>
  );
}

function Decisions({ run }: { run: SuspectRun }): ReactNode {
  const { run_id, user_name, counted } = run;
  const cleared = counted ? 'The run stands.' : 'The run now has its coins and rank.';
  return (
    <>
      <Opener label="Compare" title={`${run.game.name}, level ${run.level}`} isWide>
        {() => <SideBySide run={run} />}
      </Opener>
      <Action run={() => change('admin/clear_run', { run_id }, cleared)}>It is honest</Action>
      <Confirm
        label="Void"
        title={`Void the run of ${user_name}?`}
        needsReason
        run={(reason) => change('admin/void_run', { run_id, reason }, 'The run is void.')}
      >
        It keeps no coins and no place on any board. This cannot be undone.
      </Confirm>
    </>
  );
}

export function SuspectRuns(): ReactNode {
  const pages = usePages('admin/list_suspect_runs', {}, (page) => page.runs);
  return (
    <ConsolePage
      title="Suspect runs"
      about="What the server doubts and what players have reported, oldest first."
    >
      <PagedTable
        label="Suspect runs"
        pages={pages}
        keyOf={({ run_id }) => run_id}
        empty="No run waits for you"
        columns={{
          Run: (run) => (
            <Subject
              picture={<Thumbnail image={run.game.image} sizePx={44} />}
              detail={run.game.name}
            >
              <PlayerLink {...run} />
            </Subject>
          ),
          Reason: (run) => (
            <div>
              {reasonsOf(run)}
              <Muted>
                {BOARDS[run.mode]}, level {run.level} · {formatCount(run.score, 'point')} ·{' '}
                <Moment at={run.finished_at} />
              </Muted>
            </div>
          ),
          Status: ({ counted }) => (
            <Pill status={counted ? ['Counted', 'waiting'] : ['Set aside', 'bad']} />
          ),
        }}
        actions={(run) => <Decisions run={run} />}
      />
    </ConsolePage>
  );
}
