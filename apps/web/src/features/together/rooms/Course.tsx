/** The player on a course that friends share, for a race or a challenge. */
import type { Game } from '@playloft/contracts';
import type { Host, MountedPlayer, PlayedRun } from '@playloft/engine/player';
import type { Recording, RunSetup } from '@playloft/engine/rules';
import { type ReactNode, useState } from 'react';
import { keysUnder, remove } from '../../../shared/device/storage';
import { EngineMount, type Mount } from '../../../shared/player/EngineMount';

const PROFILE = 'together';

interface CourseProps {
  game: Game;
  /** What an unfinished run is saved under. Only the latest course's is kept. */
  name: string;
  course: RunSetup & { rulesVersion: number; casual: boolean; ghost?: Recording | undefined };
  onFinish: (run: PlayedRun) => void;
  onMounted?: (player: MountedPlayer) => void;
}

function hostFor({ name, course, onFinish }: CourseProps): Host {
  const { casual, ghost, rulesVersion, ...setup } = course;
  // A ticket makes undos and hints cost what they do in the server's replay.
  const ticket = { ...setup, rulesVersion, runId: name, isOnlyTry: true };
  return {
    profile: PROFILE,
    fixed: { ...setup, name },
    ghost,
    recorder: casual ? undefined : { start: async () => ticket, submit() {} },
    onFinish: (_isNewRecord, run) => onFinish(run),
  };
}

/** It reads its props once: fresher news of the room must not restart the run. */
export function Course(props: CourseProps): ReactNode {
  const [mount] = useState((): Mount => (element, { engine, game }) => {
    for (const key of keysUnder(`playloft:${PROFILE}:`)) if (!key.endsWith(props.name)) remove(key);
    const player = engine.mountPlayer(element, game, hostFor(props));
    props.onMounted?.(player);
    return player;
  });
  return <EngineMount game={props.game} mount={mount} />;
}
