/** Chess as a run, against the computer or a friend. */
import {
  type MoveOf,
  moves,
  type Rng,
  type Rules,
  seatedRules,
  type World,
} from '@playloft/engine/rules';
import { withDrills } from '../kits/board/drills';
import { searchDeeply } from './champion/search';
import { withClock } from './clock';
import { driller } from './drill';
import { evaluate, valueOf } from './evaluation';
import { plyWritten } from './laws';
import { type Act, actOf, type Cue, isDecisive, match, offer, seatOf, step } from './match';
import type { Options } from './meta';
import { bookMoves } from './openings';
import { BLACK, type Ply, type Position, WHITE } from './position';
import { NODES_A_GAME, type Rival, RIVALS, SHARE_OF_NODES_A_MOVE } from './rivals';
import { beginThought, choiceOf, think } from './search';
import type { State } from './state';

const POINTS = { draw: 400, win: 1000, moveSaved: 10 };
const PAR_MOVES = 60;
const NODES_A_TICK = 600;
/** Even an obvious reply waits, so that the player sees her own move land. */
const LEAST_THINKING_TICKS = 40;
const FEWEST_NODES = 1200;
/** The champion's positions take longer to judge, so each counts for more of a game's allowance. */
const NODE_COST = 2.8;
const FIRST_DRAW_OFFER_PLY = 38;

const named = { seat: moves.int(0, 1) };
const move = moves.union([
  moves.fields({ ...named, ...step }),
  moves.fields({ ...named, ...offer }),
]);
export type Move = MoveOf<typeof move>;

export function moveFor({ side }: Position, ply: Ply): Move {
  return { seat: seatOf(side), ...actOf(ply) };
}

export function rivalOf({ opponent }: State): Rival | undefined {
  return opponent === 'friend' ? undefined : RIVALS[opponent];
}

function isComputer({ opponent, playerSide }: State, seat: number): boolean {
  return opponent !== 'friend' && seat !== seatOf(playerSide);
}

export function isPlayersTurn(state: State): boolean {
  return !state.ending && !isComputer(state, seatOf(state.position.side));
}

/** A friend answers the offer of a draw on her own turn, but the computer does so at once. */
function playAndAnswer(state: State, seat: number, act: Act, world: World<Cue>): boolean {
  if (!('draw' in act) || !rivalOf(state)) return match.play(state, seat, act, world);
  if (!match.play(state, seat, act, { ...world, cue() {} })) return false;
  const accepts = state.notation.length >= FIRST_DRAW_OFFER_PLY && evaluate(state.position) >= 0;
  if (accepts) state.ending = 'agreement';
  else world.cue({ kind: 'offered', declined: true });
  return true;
}

/** She thinks all at once, when the player's own piece has come to rest. */
function championsMove(state: State, nodes: number, rng: Rng): Act {
  const { position, notation, seen } = state;
  const book = bookMoves(notation);
  const known = book.length > 0 ? plyWritten(position, rng.pick(book)) : undefined;
  state.thinking = null;
  if (known !== undefined) return actOf(known);
  const verdict = searchDeeply(position, seen, Math.max(FEWEST_NODES, nodes / NODE_COST));
  state.nodesLeft = Math.max(0, state.nodesLeft - Math.round(NODE_COST * verdict.nodes));
  return actOf(verdict.ply);
}

function thinkOn(state: State, _seat: number, rng: Rng): Act | undefined {
  const rival = rivalOf(state);
  if (!rival) return undefined;
  const nodes = Math.min(rival.nodes, Math.floor(state.nodesLeft * SHARE_OF_NODES_A_MOVE));
  const skill = { ...rival, nodes };
  state.thinking ??= { thought: null, ticks: 0 };
  state.thinking.ticks += 1;
  if (state.opponent === 'champion')
    return state.thinking.ticks < LEAST_THINKING_TICKS
      ? undefined
      : championsMove(state, nodes, rng);
  const thought = (state.thinking.thought ??= beginThought(state.position, state.seen, skill, rng));
  // A long line overdraws its tick, and the following ticks rest until that is paid back.
  think(thought, state.position, skill, state.thinking.ticks * NODES_A_TICK - thought.nodes);
  if (!thought.done || state.thinking.ticks < LEAST_THINKING_TICKS) return undefined;
  state.nodesLeft = Math.max(0, state.nodesLeft - thought.nodes);
  state.thinking = null;
  return actOf(choiceOf(thought));
}

function prizeOf(state: State): number {
  const { ending, position, notation } = state;
  if (!ending) return 0;
  if (!isDecisive(ending)) return POINTS.draw;
  if (isComputer(state, 1 - seatOf(position.side))) return 0;
  return POINTS.win + POINTS.moveSaved * Math.max(0, PAR_MOVES - Math.ceil(notation.length / 2));
}

const plainRules = seatedRules<State, State, Act, Move, Cue, Options>(
  { ...match, play: playAndAnswer },
  {
    move,
    moveIn: (logged, seat) => (logged.seat === seat ? logged : undefined),
    start(rng, { options }) {
      // A golden run's digest depends on the order of the fields.
      const { offeredBy, ending, ...board } = match.start(rng, { seats: 2, options });
      const playerSide = options.color === 'white' ? WHITE : BLACK;
      const seating = {
        opponent: options.opponent,
        playerSide,
        thinking: null,
        nodesLeft: NODES_A_GAME,
      };
      return { ...board, ...seating, offeredBy, ending };
    },
    isComputer,
    think: thinkOn,
    score(state) {
      const captured = state.taken.filter((piece) => piece * state.playerSide < 0);
      const loot = captured.reduce((total, piece) => total + valueOf(piece), 0);
      return (Math.round(loot / 10) + prizeOf(state)) * (rivalOf(state)?.worth ?? 1);
    },
    undoable: () => true,
  },
);

export const rules: Rules<State, Move, Cue, Options> = withDrills<State, Move, Cue, Options>(
  withClock(plainRules),
  driller,
);
