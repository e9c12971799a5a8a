import { type ReactNode, useState } from 'react';
import { isTemporary } from '../../../shared/api/client';
import { NoRoom } from '../rooms/Hall';
import { RaceRoom } from './RaceRoom';
import { Track } from './Track';
import { useRace } from './useRace';

export function RacePage({ id }: { id: string }): ReactNode {
  const { race, error, entrant } = useRace(id);
  /** The round on whose track she is. She stays there for a moment after her run, to see its end. */
  const [onTrack, setOnTrack] = useState<{ round: number; isDone: boolean; failure?: string }>();
  if (!race || (error && !isTemporary(error))) return <NoRoom error={error} />;

  const { round, course } = race;
  const you = race.racers.find(({ is_you }) => is_you);
  if (course && you && !you.finished && onTrack?.round !== round)
    setOnTrack({ round, isDone: false });
  const current = onTrack?.round === round ? onTrack : undefined;
  if (you && current && !current.isDone && (course || you.finished)) {
    const leave = (failure?: string): void => setOnTrack({ round, isDone: true, failure });
    return <Track key={round} race={race} entrant={entrant} onDone={leave} />;
  }
  return <RaceRoom key={race.status} race={race} entrant={entrant} note={current?.failure} />;
}
