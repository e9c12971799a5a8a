import {
  DELETED_GAMES_KEPT_DAYS,
  gamePath,
  type ManagedGame,
  UPLOAD_LIMITS,
} from '@playloft/contracts';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { Loaded } from '../../../shared/api/Loaded';
import { useOnward } from '../../../shared/page/useOnward';
import { ButtonLink } from '../../../ui/Button';
import { formatCount } from '../../../ui/format';
import { Card, Row } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { Action, Confirm } from '../kit/actions';
import { ask, change, refresh, type Transfer, upload } from '../kit/api';
import { Pill } from '../kit/marks';
import { announce } from '../kit/news';
import { consolePath } from '../kit/paths';
import { useStaffQuery } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { Upload } from '../kit/Upload';
import { GameForm } from './GameForm';
import { Publish } from './Publish';
import { Scores } from './Scores';
import { Trial } from './Trial';
import { GAME_FILES, GAMES, SOURCES, statusOf } from './words';

const ENGINES = { html5: 'HTML5', unity: 'Unity', godot: 'Godot' };

function Upkeep({ game: { id, name, source } }: { game: ManagedGame }): ReactNode {
  const leadOn = useOnward();

  async function replace(transfer: Transfer): Promise<void> {
    await upload('admin/upload_game', { id }, transfer);
    await refresh();
    announce('The new version is in place. Players keep their saves.');
  }

  async function remove(): Promise<void> {
    const { change_id } = await ask('admin/delete_game', { id });
    announce(`${name} is deleted.`, change_id);
    leadOn(consolePath('games'));
  }

  return (
    <Card title="Manage">
      {source === 'upload' && (
        <Upload
          label="A new version’s zip"
          accept={GAME_FILES}
          maxBytes={UPLOAD_LIMITS.zipBytes}
          send={replace}
        />
      )}
      <Row>
        <Action run={() => change('admin/order_games', { ids: [id] }, `${name} is now first.`)}>
          Put first on home
        </Action>
        {(source === 'upload' || source === 'embed') && (
          <Confirm label="Delete" title={`Delete ${name}?`} run={remove}>
            Its page and files leave the site now. History can bring it back for{' '}
            {DELETED_GAMES_KEPT_DAYS} days, and then it is erased with its plays and saves.
          </Confirm>
        )}
      </Row>
    </Card>
  );
}

function Editor({ game }: { game: ManagedGame }): ReactNode {
  const facts = [
    SOURCES[game.source],
    game.engine && ENGINES[game.engine],
    formatCount(game.plays, 'play'),
  ];
  const about = (
    <>
      <Pill status={statusOf(game)} /> {facts.filter(Boolean).join(' · ')}
    </>
  );
  const actions = (
    <>
      {!game.hidden && (
        <ButtonLink tone="plain" to={gamePath(game.slug)} target="_blank">
          View on the site
        </ButtonLink>
      )}
      <Publish game={game} />
    </>
  );
  return (
    <ConsolePage title={game.name} parent={GAMES} about={about} actions={actions}>
      {game.warnings.map((warning) => (
        <Notice key={warning}>{warning}</Notice>
      ))}
      {game.frame && <Trial key={game.frame.url} game={game} frame={game.frame} />}
      <Card title="Details">
        <GameForm key={game.frame?.opaque_url} game={game} />
      </Card>
      {game.frame && <Scores game={game} />}
      <Upkeep game={game} />
    </ConsolePage>
  );
}

export function GameEditor(): ReactNode {
  const query = useStaffQuery('admin/get_game', { id: Number(useParams().id) });
  return <Loaded query={query}>{(game) => <Editor key={game.id} game={game} />}</Loaded>;
}
