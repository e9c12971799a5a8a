import { type ManagedGame, UPLOAD_LIMITS } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { useOnward } from '../../../shared/page/useOnward';
import { TextField } from '../../../ui/Field';
import { formatNumber } from '../../../ui/format';
import { Card, Columns, Muted } from '../../../ui/layout';
import { ask, upload } from '../kit/api';
import { announce } from '../kit/news';
import { consolePath } from '../kit/paths';
import { ConsolePage } from '../kit/ConsolePage';
import { Upload } from '../kit/Upload';
import { GAME_FILES, GAMES } from './words';

export function AddGame(): ReactNode {
  const leadOn = useOnward();
  function review({ id, name }: ManagedGame): void {
    announce(`${name} is added as a draft. Try it, then publish it.`);
    leadOn(consolePath('games', id));
  }
  const embed = useCheckedForm(calls['admin/embed_game'].request, (values) =>
    ask('admin/embed_game', values).then(review),
  );

  return (
    <ConsolePage title="Add a game" parent={GAMES} about="It stays a draft until you publish it.">
      <Columns>
        <Card title="Upload a game">
          <p>The web export of any engine as a zip, or a game that is one HTML page.</p>
          <Upload
            label="The game’s zip or page"
            accept={GAME_FILES}
            maxBytes={UPLOAD_LIMITS.zipBytes}
            send={(transfer) => upload('admin/upload_game', {}, transfer).then(review)}
          />
          <Muted>
            A zip may hold {formatNumber(UPLOAD_LIMITS.files)} files. The game runs apart from the
            site, and earns no coins.
          </Muted>
        </Card>
        <Card title="Embed another site’s game">
          <Form form={embed} action="Add as a draft">
            <TextField label="Name" {...embed.field('name')} />
            <TextField
              label="Embed address"
              inputMode="url"
              placeholder="https://"
              hint="Players are asked before it loads."
              {...embed.field('embed_url')}
            />
          </Form>
        </Card>
      </Columns>
      <Muted>
        To add many at once, <Link to={consolePath('feeds')}>import a feed or your own list</Link>.
      </Muted>
    </ConsolePage>
  );
}
