import type { ManagedGame } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Action } from '../kit/actions';
import { change } from '../kit/api';

export function Publish({
  game: { id, name, hidden },
}: {
  game: Pick<ManagedGame, 'id' | 'name' | 'hidden'>;
}): ReactNode {
  const done = `${name} is ${hidden ? 'published' : 'hidden'}.`;
  return (
    <Action
      tone={hidden ? 'primary' : 'plain'}
      run={() => change('admin/set_games_hidden', { ids: [id], hidden: !hidden }, done)}
    >
      {hidden ? 'Publish' : 'Hide'}
    </Action>
  );
}
