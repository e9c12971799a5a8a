import { CLOCK_NAMES, lobbyPath, type Match, matchPath, type RequestOf } from '@playloft/contracts';
import { matchOptionsOf, range, STRENGTHS, type Strength } from '@playloft/engine/rules';
import { Bot, Play, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../../messages';
import { useOnward } from '../../../shared/page/useOnward';
import { Player } from '../../../shared/player/Player';
import { dropPass } from '../../../shared/session/passes';
import { Button } from '../../../ui/Button';
import { Card, Muted } from '../../../ui/layout';
import { Arena } from '../rooms/Arena';
import { Choices, GameChoices } from '../rooms/Choices';
import { Hall, InvitationCard } from '../rooms/Hall';
import { Figure, Gathering } from '../rooms/People';
import { useAction } from '../rooms/useAction';
import { useMeta } from '../rooms/useMeta';
import styles from './table.module.css';
import type { Seat } from './useMatch';
import { useOutfits } from './useOutfits';
import { avatarIn, CLOCK_LABELS, CLOCK_RULES, nameIn, shortNameIn } from './words';

const STRENGTH_LABELS: Record<Strength, string> = {
  easy: t('Easy'),
  medium: t('Medium'),
  hard: t('Hard'),
};

type Changes = Pick<RequestOf<'matches/set_up'>, 'seats' | 'clock' | 'level' | 'options'>;

function headingOf(match: Match): { title: string; detail: string } {
  const [host] = match.seats.filter(({ computer }) => !computer);
  const empty = match.size - match.seats.length;
  if (match.seat === null) {
    const title = host
      ? t('{name} wants to play!', { name: shortNameIn(match, host) })
      : t('A seat is free');
    return { title, detail: CLOCK_RULES[match.clock] };
  }
  if (match.origin !== 'quick')
    return { title: t('Invite a friend'), detail: t('The game starts when every seat is taken.') };
  const detail =
    match.seats.length > 1
      ? t('{empty} more to find.', { empty })
      : t('Nobody else is waiting just now.');
  return { title: t('Looking for players'), detail };
}

function Settings({
  match,
  change,
}: {
  match: Match;
  change: (fields: Changes) => void;
}): ReactNode {
  const meta = useMeta(match.game.slug);
  const { least = 0, most = 0, level } = meta?.seats ?? {};
  const sizes = range(most - least + 1).map((more) => ({
    value: least + more,
    label: `${least + more}`,
  }));
  return (
    <>
      {most > least && (
        <Choices
          label={t('Players')}
          choices={sizes}
          value={match.size}
          onChoose={(seats) => change({ seats })}
        />
      )}
      <Choices
        label={t('Clock')}
        choices={CLOCK_NAMES.map((value) => ({ value, label: CLOCK_LABELS[value] }))}
        value={match.clock}
        onChoose={(clock) => change({ clock })}
      />
      <Muted>{CLOCK_RULES[match.clock]}</Muted>
      {meta && (
        <GameChoices
          levels={level ? meta.levels : undefined}
          offered={matchOptionsOf(meta)}
          level={match.level}
          options={match.options}
          onChange={change}
        />
      )}
    </>
  );
}

export function WaitingRoom({ match, seat }: { match: Match; seat: Seat }): ReactNode {
  const onward = useOnward();
  const { run, isBusy, failure } = useAction();
  const [strength, setStrength] = useState<Strength>('medium');
  const [isPractising, setPractising] = useState(false);
  const { game, match_id: id } = match;
  const outfits = useOutfits(match);
  const isSeated = match.seat !== null;
  const isQuick = match.origin === 'quick';
  useMeta(game.slug);

  async function leave(): Promise<void> {
    await seat.act('matches/resign', {});
    dropPass('match', id);
    onward(lobbyPath(game.slug));
  }

  function figureAt(number: number): ReactNode {
    const taken = match.seats.find((one) => one.seat === number);
    const fill = (wanted: Strength | null): void =>
      run(() => seat.act('matches/seat_computer', { seat: number, strength: wanted }));
    if (!taken) {
      return (
        <Figure key={`empty ${number}`} name={t('Waiting…')}>
          {isSeated && (!isQuick || match.size > 2) && (
            <Button
              tone="plain"
              aria-label={t('Put a computer in seat {number}', { number: number + 1 })}
              onClick={() => fill(strength)}
            >
              <Bot size={18} /> {t('Add')}
            </Button>
          )}
        </Figure>
      );
    }
    const tag = taken.computer ? STRENGTH_LABELS[taken.computer] : taken.is_you && t('You');
    return (
      <Figure
        key={number}
        avatar={avatarIn(taken)}
        frame={outfits[number]?.frame}
        name={nameIn(match, taken)}
        tag={tag}
      >
        {isSeated && taken.computer && (
          <Button
            tone="plain"
            aria-label={t('Take the computer out of seat {number}', { number: number + 1 })}
            onClick={() => fill(null)}
          >
            <X size={18} />
          </Button>
        )}
      </Figure>
    );
  }

  if (isPractising) {
    const above = (
      <>
        <p className={styles.line}>{t('Still looking. Your match starts when someone comes.')}</p>
        <Button tone="plain" onClick={() => setPractising(false)}>
          {t('Back')}
        </Button>
      </>
    );
    return (
      <Arena title={game.name} above={above}>
        <Player game={game} mode={undefined} />
      </Arena>
    );
  }
  return (
    <Hall
      game={game}
      {...headingOf(match)}
      failure={failure}
      onLeave={isSeated ? () => run(leave) : undefined}
      stage={<Gathering label={t('Seats')}>{range(match.size).map(figureAt)}</Gathering>}
    >
      {!isSeated && !isQuick && (
        <Button busy={isBusy} onClick={() => run(seat.join)}>
          <Play size={22} /> {t('Join the game')}
        </Button>
      )}
      {isSeated && isQuick && (
        <Button onClick={() => setPractising(true)}>
          <Bot size={22} /> {t('Play the computer meanwhile')}
        </Button>
      )}
      {isSeated && !isQuick && (
        <>
          <InvitationCard game={game} path={matchPath(id)} code={match.code} />
          <Card>
            <Settings
              match={match}
              change={(fields) => run(() => seat.act('matches/set_up', fields))}
            />
            <Choices
              label={t('A computer that you add is')}
              choices={STRENGTHS.map((value) => ({ value, label: STRENGTH_LABELS[value] }))}
              value={strength}
              onChoose={setStrength}
            />
          </Card>
        </>
      )}
    </Hall>
  );
}
