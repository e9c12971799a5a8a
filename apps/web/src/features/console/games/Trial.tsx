import type { GameFrame, ManagedGame } from '@playloft/contracts';
import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Frame } from '../../../shared/player/hosted/Frame';
import { SdkControls } from '../../../shared/player/hosted/SdkControls';
import { Button } from '../../../ui/Button';
import { Card, Columns, Muted, Row } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { Pill } from '../kit/marks';
import styles from './Trial.module.css';
import { type Notes, useTrial } from './useTrial';

interface TrialProps {
  game: ManagedGame;
  frame: GameFrame;
}

function sandboxReason({ url, opaque_url }: GameFrame): string {
  return url === opaque_url
    ? 'Set GAMES_URL to give it one.'
    : `This browser could not use ${new URL(url).host}. If others cannot either, add a wildcard DNS record for it.`;
}

function Problems({ frame, start, problems }: Notes & { frame: GameFrame }): ReactNode {
  return (
    <Card title="Errors and missing files">
      {problems.length === 0 && (
        <Muted>{start ? 'None so far. Play on to try more of it.' : 'Starting the game…'}</Muted>
      )}
      {problems.length > 0 && (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- Keys must reach a list that scrolls.
        <ul className={styles.log} tabIndex={0}>
          {problems.map(({ kind, text }) => (
            <li key={text}>
              <Pill status={kind === 'missing' ? ['Missing', 'waiting'] : ['Error', 'bad']} />{' '}
              <code>{text}</code>
            </li>
          ))}
        </ul>
      )}
      {start?.isInSandbox && (
        <Notice>
          It is running without an origin of its own, which suits most games. {sandboxReason(frame)}
        </Notice>
      )}
    </Card>
  );
}

function Calls({ calls, children }: Pick<Notes, 'calls'> & { children: ReactNode }): ReactNode {
  return (
    <Card title="SDK calls" action={<Row>{children}</Row>}>
      {calls.length === 0 && <Muted>None so far. A game needs none to play and save.</Muted>}
      {calls.length > 0 && (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- Keys must reach a list that scrolls.
        <ol className={styles.log} tabIndex={0}>
          {calls.map(({ number, call, outcome, isRefused }) => (
            <li key={number}>
              <code>{call}</code> {isRefused && <Pill status={['Refused', 'bad']} />}{' '}
              {outcome && (
                <span className={styles.outcome}>{isRefused ? outcome : `→ ${outcome}`}</span>
              )}
            </li>
          ))}
        </ol>
      )}
    </Card>
  );
}

/** An outside game waits for a press here too, since it brings its host's ads and cookies. */
export function Trial({ game, frame }: TrialProps): ReactNode {
  const [isWanted, setWanted] = useState(frame.provider === null);
  const { host, controls, ...notes } = useTrial(game.id);
  const calls = (
    <Calls calls={notes.calls}>
      <SdkControls controls={controls} />
    </Calls>
  );
  return (
    <>
      <div className={styles.preview}>
        {isWanted ? (
          <Frame gameId={game.id} title={`Preview of ${game.name}`} frame={frame} host={host} />
        ) : (
          <Button onClick={() => setWanted(true)}>
            <Play size={20} fill="currentColor" /> Load from {frame.provider}
          </Button>
        )}
      </div>
      {frame.provider ? (
        isWanted && calls
      ) : (
        <Columns>
          <Problems frame={frame} {...notes} />
          {calls}
        </Columns>
      )}
    </>
  );
}
