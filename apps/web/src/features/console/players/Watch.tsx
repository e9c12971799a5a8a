import type { Replay } from '@playloft/contracts';
import { type ReactNode, useCallback } from 'react';
import { Loaded } from '../../../shared/api/Loaded';
import { type Mount, EngineMount } from '../../../shared/player/EngineMount';
import { formatCount } from '../../../ui/format';
import { Muted } from '../../../ui/layout';
import { Opener } from '../kit/actions';
import { useStaffQuery } from '../kit/queries';
import styles from './Watch.module.css';

function Viewer({ replay }: { replay: Replay }): ReactNode {
  const mount = useCallback<Mount>(
    (element, code) =>
      code.engine.mountReplay(element, code.game, {
        ...replay,
        rulesVersion: replay.rules_version,
      }),
    [replay],
  );
  return (
    <>
      <div className={styles.viewer}>
        <EngineMount game={replay.game} mount={mount} />
      </div>
      <Muted>
        {formatCount(replay.score, 'point')} from {formatCount(replay.log.length, 'move')}
      </Muted>
    </>
  );
}

export function Run({ runId }: { runId: string }): ReactNode {
  const query = useStaffQuery('admin/get_replay', { run_id: runId });
  return (
    <Loaded query={query} failure="This run cannot be watched">
      {(replay) => <Viewer replay={replay} />}
    </Loaded>
  );
}

export function Watch({ runId, title }: { runId: string; title: string }): ReactNode {
  return (
    <Opener label="Watch" title={title} isWide>
      {() => <Run runId={runId} />}
    </Opener>
  );
}
