/** What the host chooses for the next round. */
import { type Race, RACE_MINUTES, type RequestOf } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { Gamepad2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../../messages';
import { Loaded } from '../../../shared/api/Loaded';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Card } from '../../../ui/layout';
import { GameGrid, useLobbyQuery } from '../lobby/GameGrid';
import { Choices, GameChoices } from '../rooms/Choices';
import { useMeta } from '../rooms/useMeta';

type Setup = Omit<RequestOf<'races/set_up'>, 'race_id' | 'racer_token'>;

interface Props {
  race: Race;
  setUp: (setup: Setup) => void;
}

function GameDialog({
  onPick,
  onClose,
}: {
  onPick: (slug: string) => void;
  onClose: () => void;
}): ReactNode {
  const query = useQuery(useLobbyQuery());
  return (
    <Dialog title={t('Pick the next game')} isWide onClose={onClose}>
      <Loaded query={query}>
        {({ race_games }) => (
          <GameGrid games={race_games.map((game) => ({ game }))} onPick={onPick} />
        )}
      </Loaded>
    </Dialog>
  );
}

export function GameSwitch({ race, setUp }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  function pick(navigate: string): void {
    setOpen(false);
    setUp({ navigate, minutes: race.minutes });
  }
  return (
    <>
      <Button tone="plain" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Gamepad2 size={22} /> {t('Another game')}
      </Button>
      {isOpen && <GameDialog onPick={pick} onClose={() => setOpen(false)} />}
    </>
  );
}

export function RaceSettings({ race, setUp }: Props): ReactNode {
  const { game, level, options, minutes } = race;
  const meta = useMeta(game.slug);
  const change = (changes: Partial<Setup>): void =>
    setUp({ navigate: game.slug, level, options, minutes, ...changes });
  return (
    <Card>
      <Choices
        label={t('Minutes in a round')}
        choices={RACE_MINUTES.map((value) => ({ value, label: String(value) }))}
        value={minutes}
        onChoose={(chosen) => change({ minutes: chosen })}
      />
      {meta && (
        <GameChoices
          levels={meta.levels}
          offered={Object.entries(meta.options)}
          level={level}
          options={options}
          onChange={change}
        />
      )}
    </Card>
  );
}
