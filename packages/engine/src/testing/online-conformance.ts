/** A match as it is played online: a referee, and a device with the game's view for every viewer. */
import { expect } from 'vitest';
import { createTable, type MatchNews } from '../online/table';
import {
  at,
  clone,
  createRng,
  filmMove,
  hidesNothing,
  type MatchSetup,
  type Opponent,
  range,
  resumeReferee,
} from '../rules';
import type { Game } from '../stage';
import { TICK_MS } from '../stage/scene';
import { DESKTOP, dryDevice, dryPen, PHONE } from './dry-stage';

/** Only so many moves are drawn, and the last, which keeps a long match quick. */
const MOVES_DRAWN = 24;
const STRIDE_MS = 30 * TICK_MS;

export function checkOnlinePlay(game: Game, setup: MatchSetup, opponent: Opponent): void {
  if (!game.online) throw new Error(`${game.meta.slug} has seats, so its view needs tableView`);
  const { match } = game.online;
  const rng = createRng(1);
  const state = match.start(rng, setup);
  resumeReferee(match, state, rng);
  const viewers = [...range(setup.seats), null];
  const pen = dryPen();
  let moves = 0;
  let sent: unknown;

  const newsFor = (seat: number | null): MatchNews => ({
    seat,
    moves,
    turns: [],
    seen: clone(match.seenBy(state, seat)),
    toMove: [...match.toMove(state)],
    places: match.places(state) ?? null,
    hidesNothing: hidesNothing(match, state),
    sitters: range(setup.seats).map(() => 'person'),
    names: range(setup.seats).map((other) => `Name ${other}`),
  });
  const tables = viewers.map((seat, index) => {
    const device = dryDevice(index % 2 ? DESKTOP : PHONE);
    return createTable(
      { ...game, online: Object(game.online) },
      device,
      newsFor(seat),
      (move) => (sent = move),
    );
  });
  const shownAt = (index: number): unknown => clone(Object(at(tables, index).scene.run.state).seen);

  while (!match.places(state)) {
    const seat = rng.pick(match.toMove(state));
    const wanted = opponent(match.seenBy(state, seat), 'easy', rng);
    const before = shownAt(seat);
    expect(tables.map((table) => table.canMove())).toEqual(
      viewers.map((viewer) => match.toMove(state).some((one) => one === viewer)),
    );
    expect(at(tables, seat).scene.play(wanted), 'Her device takes a legal move').toBe(true);
    if (moves < MOVES_DRAWN) at(tables, seat).scene.draw(pen);
    if (moves === 0)
      expect(shownAt(seat), 'Her move shows at once. The match may need `foresee`').not.toEqual(
        before,
      );
    // The answer takes a while.
    at(tables, seat).scene.advance(moves % 3 === 0 ? STRIDE_MS : 0, () => {});

    const filming = filmMove(match, state, { seat, move: sent }, rng, viewers);
    if (!filming.ok) throw new Error(filming.refusal);
    moves += 1;
    tables.forEach((table, index) => {
      const film = clone(filming.films[index] ?? at(filming.films, 0));
      const news = { ...newsFor(at(viewers, index)), turns: [{ number: moves - 1, seat, film }] };
      expect(table.hear(news)).toBe(true);
      while (table.isBusy()) {
        table.scene.advance(STRIDE_MS, () => {});
        if (moves > MOVES_DRAWN && !news.places) continue;
        table.scene.draw(pen);
        table.scene.view.targets?.();
      }
      expect(shownAt(index)).toEqual(news.seen);
    });
  }
}
