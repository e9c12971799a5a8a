/** Who sits at the table, by name, face and feeling. */
import { at, createRng, range } from '@playloft/engine/rules';
import { nameAt } from '@playloft/engine/stage';
import type { Held, Turns } from '../turns';
import { type Layout, layoutFor } from './layout';
import type { CardTable, Room, TableStage } from './parts';
import type { Mood, Rival } from './portrait';
import type { Reaction, Sitter } from './sitters';

export interface Company<Move = unknown> extends CardTable<Move> {
  /** All but the near seat. */
  sitters(): Sitter[];
  /** Something has happened, so the expert must think again. */
  forget(): void;
}

export function createCompany<Seen extends Turns & Held, Move>(
  stage: TableStage<Seen, Move>,
  room: Room<Seen, Move>,
): Company<Move> {
  const reactions = new Map<number, Reaction>();
  const { counts, party, level } = stage.state;
  const seats = counts.length;
  // A match online may have more seats than this table of the ladder.
  const names = [...new Set([...at(room.ladder, level - 1).rivals, ...Object.keys(room.cast)])];
  const rivals = names.flatMap((name) => room.cast[name] ?? []);
  let expertMove: Move | undefined;

  const layout = (): Layout => layoutFor(stage.size, { ...room, seats, near: party.near });
  const rivalAt = (seat: number): Rival => at(rivals, (seat - party.near - 1 + seats) % seats);
  const feel = (seat: number, mood: Mood, words?: string): void =>
    void reactions.set(seat, { mood, words, sinceMs: stage.timeMs });
  /** People online speak for themselves. */
  const lineOf = (seat: number, line: 'gloat' | 'groan'): string | undefined =>
    stage.state.party.sitters[seat] === 'person' ? undefined : rivalAt(seat)[line];

  return {
    layout,
    rivalAt,
    feel,
    gloat: (seat) => feel(seat, 'happy', lineOf(seat, 'gloat')),
    groan: (seat) => feel(seat, 'sad', lineOf(seat, 'groan')),
    placeOf: (seat) => at(layout().places, seat),
    nameOf: (seat) => nameAt(stage.state.party, seat, rivalAt(seat).name),
    deck() {
      const { cardWidth, cloth } = layout();
      const source = { x: cloth.x + cloth.width / 2, y: cloth.y + cloth.height / 2 };
      return {
        width: cardWidth,
        back: room.color,
        source,
        dimming: 0.32,
        fanned: true,
        face: room.face,
      };
    },
    isMyTurn() {
      const { state } = stage;
      return state.party.canMove && state.seat !== null && state.awaited.includes(state.seat);
    },
    expert: () => (expertMove ??= room.opponent(stage.state, 'hard', createRng(1))),
    forget: () => void (expertMove = undefined),
    counted: (name, value) => Math.round(stage.tweens.value(name, value, { durationMs: 600 })),
    sitters() {
      const { places } = layout();
      const { awaited } = stage.state;
      return range(seats)
        .filter((seat) => seat !== party.near)
        .map((seat) => ({
          seat,
          place: at(places, seat),
          rival: rivalAt(seat),
          isOnTurn: awaited.length === 1 && awaited[0] === seat,
          reaction: reactions.get(seat),
        }));
    },
  };
}
