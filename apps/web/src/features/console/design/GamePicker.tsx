import { DESIGN_LIMITS } from '@playloft/contracts';
import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Thumbnail } from '../../../shared/catalogue/Thumbnail';
import { IconButton } from '../../../ui/Button';
import { TextField } from '../../../ui/Field';
import { usePages } from '../kit/queries';
import { rowsIn, Subject } from '../kit/Table';
import { useSettled } from '../kit/useSettled';
import styles from './design.module.css';

const MATCHES_SHOWN = 5;

/** A collection's games, in their order, and a search that adds to them. */
export function GamePicker({
  ids,
  onChange,
}: {
  ids: number[];
  onChange: (ids: number[]) => void;
}): ReactNode {
  const [typed, setTyped] = useState('');
  const query = useSettled(typed.trim());
  const matches = rowsIn(usePages('admin/list_games', { query }, (page) => page.games));
  const known = rowsIn(
    usePages(
      'admin/list_games',
      { ids, limit: DESIGN_LIMITS.collectedGames },
      (page) => page.games,
    ),
  );
  const chosen = ids.flatMap((id) => [...known, ...matches].find((game) => game.id === id) ?? []);
  const offered =
    query && typed ? matches.filter(({ id }) => !ids.includes(id)).slice(0, MATCHES_SHOWN) : [];

  const subjectOf = ({ name, image, hidden, barred }: (typeof matches)[number]): ReactNode => (
    <Subject
      picture={<Thumbnail image={image} sizePx={40} />}
      detail={(hidden || barred) && 'Not on the site just now'}
    >
      {name}
    </Subject>
  );
  const without = (id: number): number[] => ids.filter((other) => other !== id);
  const movedUp = (id: number): number[] =>
    without(id).toSpliced(Math.max(0, ids.indexOf(id) - 1), 0, id);

  return (
    <>
      <ol className={styles.list} aria-label="Its games">
        {chosen.map((game) => (
          <li key={game.id}>
            {subjectOf(game)}
            <IconButton label={`Move ${game.name} up`} onClick={() => onChange(movedUp(game.id))}>
              <ArrowUp size={19} />
            </IconButton>
            <IconButton label={`Remove ${game.name}`} onClick={() => onChange(without(game.id))}>
              <Trash2 size={19} />
            </IconButton>
          </li>
        ))}
      </ol>
      <TextField
        label="Add a game"
        type="search"
        placeholder="Its name"
        maxLength={100}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        // Enter would save the whole form.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <ul className={styles.list} aria-label="Matches">
        {offered.map((game) => (
          <li key={game.id}>
            {subjectOf(game)}
            <IconButton label={`Add ${game.name}`} onClick={() => onChange([...ids, game.id])}>
              <Plus />
            </IconButton>
          </li>
        ))}
      </ul>
    </>
  );
}
