import { createHmac } from 'node:crypto';
import {
  at,
  type Film,
  filmMove,
  hidesNothing,
  type MatchRules,
  range,
  resumeReferee,
  type Rng,
  rngOver,
  type Strength,
} from '@playloft/engine/rules';
import { loadMatch, slugs, type TableGame } from '@playloft/games/server';
import { LRUCache } from 'lru-cache';
import type { Deal, Past, Position, Retelling, Ruling, Turn } from './referees';

const DRAW_BYTES = 4;

const games = new LRUCache<string, TableGame>({
  max: 1000,
  fetchMethod: (slug) => loadMatch(slug),
});

/** No draw tells anything of another, so the cards on show give nothing away, as a 32-bit seed would. */
function secretRng(secret: string, purpose: string): Rng {
  let block = Buffer.alloc(0);
  let used = 0;
  let blocks = 0;
  return rngOver(() => {
    if (used === block.length) {
      block = createHmac('sha512', secret).update(`${purpose}:${blocks}`).digest();
      blocks += 1;
      used = 0;
    }
    used += DRAW_BYTES;
    return block.readUInt32BE(used - DRAW_BYTES) / 2 ** (8 * DRAW_BYTES);
  });
}

/** Undefined if this release has other rules for the game, or none. */
async function gameOf({ slug, rulesVersion }: Turn | Past): Promise<TableGame | undefined> {
  const game = slugs.includes(slug) ? await games.fetch(slug) : undefined;
  return game?.match.version === rulesVersion ? game : undefined;
}

function viewersOf({ setup }: Deal): (number | null)[] {
  return [...range(setup.seats), null];
}

function positionOf(match: MatchRules, state: unknown, dealt: Deal): Position {
  const toMove = match.toMove(state);
  const legalFor = (seat: number): unknown[] =>
    (toMove.includes(seat) && match.legal?.(match.seenBy(state, seat))) || [];
  return {
    rulesVersion: match.version,
    state: JSON.stringify(state),
    seen: hidesNothing(match, state)
      ? null
      : viewersOf(dealt).map((viewer) => match.seenBy(state, viewer)),
    legal: match.legal ? range(dealt.setup.seats).map(legalFor) : null,
    toMove,
    places: match.places(state) ?? null,
  };
}

export async function deal(dealt: Deal): Promise<Position> {
  const { match } = await games.forceFetch(dealt.slug);
  const rng = secretRng(dealt.secret, 'deal');
  const state = match.start(rng, dealt.setup);
  // This runs the clock until someone is to move.
  resumeReferee(match, state, rng);
  return positionOf(match, state, dealt);
}

export default async function judge(turn: Turn & { move: unknown }): Promise<Ruling> {
  const match = (await gameOf(turn))?.match;
  if (!match) return { ok: false, refusal: 'outdated' };
  const state: unknown = JSON.parse(turn.state);
  const rng = secretRng(turn.secret, `move ${turn.number}`);
  const filming = filmMove(match, state, turn, rng, viewersOf(turn));
  if (!filming.ok) return filming;
  return { ...filming, move: turn.move, position: positionOf(match, state, turn) };
}

export async function think(turn: Turn & { strength: Strength }): Promise<Ruling> {
  const game = await gameOf(turn);
  if (!game) return { ok: false, refusal: 'outdated' };
  const { match, opponent } = game;
  const seen = match.seenBy(JSON.parse(turn.state), turn.seat);
  const move = opponent(seen, turn.strength, secretRng(turn.secret, `thought ${turn.number}`));
  const ruling = await judge({ ...turn, move });
  if (!ruling.ok) throw new Error(`${JSON.stringify(move)} is refused: ${ruling.refusal}`);
  return ruling;
}

export async function retell(past: Past): Promise<Retelling | undefined> {
  const match = (await gameOf(past))?.match;
  if (!match) return undefined;
  const first = await deal(past);
  const state: unknown = JSON.parse(first.state);
  const films = past.moves.map((played, number): Film => {
    const rng = secretRng(past.secret, `move ${number}`);
    const filming = filmMove(match, state, played, rng, [past.viewer]);
    if (!filming.ok) throw new Error(`Move ${number} of a match is refused: ${filming.refusal}`);
    return at(filming.films, 0);
  });
  return { first, films, last: positionOf(match, state, past) };
}
