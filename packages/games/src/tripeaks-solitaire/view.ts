import { at, range, type Vec } from '@playloft/engine/rules';
import { inset, type Target, targetAt, type View } from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { nameOf } from '../kits/cards/deck';
import { cardArea } from '../kits/cards/view/cards';
import { isCovered, isLeft } from '../kits/stacks/stack';
import { drawReason } from '../kits/stacks/view/spread';
import { winningMove } from './bot';
import { isLandsFirst, placesAt } from './levels';
import { t } from './messages';
import type { Cue, State } from './rules';
import { type Move, movesIn, playable, STREAK_FOR_A_CARD } from './trail';
import { RAMBLE } from './view/lands';
import { react } from './view/reactions';
import {
  drawScene,
  type Flight,
  type Layout,
  layoutFor,
  PILE_WIDTH,
  type TrailStage,
} from './view/scene';
import { labelOf, newsOf, reasonFor, summaryOf, whyNot } from './view/words';

const DRAW: Move = { draw: true };
const GUIDED = { plays: 3, draws: 2 };

export function createView(stage: TrailStage): View<State, Cue> {
  let flight: Flight = { sinceMs: -Infinity };
  let shownTop = stage.state.top;
  let reason: string | undefined;
  let plays = 0;

  const layout = (): Layout => layoutFor(stage.size, stage.state.level);
  const spotOf = (move: Move): Vec =>
    'draw' in move ? layout().stock : at(layout().spots, move.place);
  const draw = (): void => stage.attempt(DRAW, layout().stock, t('The stock is empty'));

  function stockTarget(): Target {
    const { stock, drawn, top } = stage.state;
    const label = t('Draw: {count} left. On the pile: {card}', {
      count: stock - drawn,
      card: top === null ? t('Wild star') : nameOf(top),
    });
    return {
      id: 'stock',
      label,
      area: inset(cardArea(layout().stock, PILE_WIDTH), -6),
      first: playable(stage.state).length === 0,
      choose: draw,
    };
  }

  /** The keyboard goes only to open cards, but a finger on a covered one is told why not. */
  function cardTargets(withCovered: boolean): Target[] {
    const { state } = stage;
    const { spots, width } = layout();
    const isOffered = (place: number): boolean =>
      withCovered || !isCovered(placesAt(state.level), state.left, place);
    return range(spots.length)
      .filter((place) => isLeft(state.left, place) && isOffered(place))
      .map((place) => ({
        id: String(place),
        label: labelOf(state, place),
        area: cardArea(at(spots, place), width),
        choose: () => stage.attempt({ place }, at(spots, place), whyNot(stage.state, place)),
      }));
  }

  const targets = (): Target[] => [...cardTargets(false), stockTarget()];

  return {
    targets,
    draw(pen) {
      drawScene(stage, pen, flight);
      drawReason(pen, layout(), reason);
      stage.music(RAMBLE, Math.min(1, 0.2 + stage.state.streak / (2 * STREAK_FOR_A_CARD)));
    },
    cue(cue) {
      reason = undefined;
      if (cue.kind !== 'cleared') {
        flight = {
          from: spotOf(cue.kind === 'drew' ? DRAW : { place: at(cue.places, 0) }),
          under: shownTop,
          sinceMs: stage.timeMs,
        };
        shownTop = stage.state.top;
      }
      if (cue.kind === 'played') plays += 1;
      react(stage, layout(), cue);
    },
    press(point) {
      targetAt([...cardTargets(true), stockTarget()], point)?.choose();
      return undefined;
    },
    hover: (point) => targetAt(targets(), point) !== undefined,
    key({ key, action, repeat }) {
      if (key === 'n' && !repeat) draw();
      return key === 'n' || (action === 'confirm' && repeat);
    },
    hint() {
      const { state } = stage;
      const winning = winningMove(state);
      const move = winning ?? movesIn(state)[0] ?? DRAW;
      reason = reasonFor(state, move, winning !== undefined);
      stage.demonstrate([spotOf(move)]);
      stage.announce(listed('place' in move && labelOf(state, move.place), reason));
    },
    coach() {
      const { state, fresh, newcomer } = stage;
      if (fresh && state.level > 1 && isLandsFirst(state.level))
        return { words: newsOf(state.level) };
      const [move] = movesIn(state);
      if (!move || !(newcomer ?? (fresh && state.level === 1))) return undefined;
      const path = [spotOf(move)];
      if ('draw' in move)
        return state.drawn < GUIDED.draws
          ? { words: t('Nothing fits? Draw a new card'), path }
          : undefined;
      return plays < GUIDED.plays ? { words: newsOf(1), path } : undefined;
    },
    undone() {
      flight = { sinceMs: -Infinity };
      shownTop = stage.state.top;
      reason = undefined;
    },
    summary: () => summaryOf(stage.state),
    endHoldMs: 1600,
  };
}
