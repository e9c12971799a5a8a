import { at } from '@playloft/engine/rules';
import {
  type AtTable,
  centreOf,
  disc,
  fade,
  type Pen,
  pulse,
  rect,
  sounds,
  type Summary,
  type Target,
  type View,
  xy,
} from '@playloft/engine/stage';
import { verdictOf } from '../kits/cardroom/view/fittings';
import type { Advice, CardTable, Parts } from '../kits/cardroom/view/parts';
import { TONES } from '../kits/cardroom/view/sitters';
import { createCardTable } from '../kits/cardroom/view/table';
import type { Card } from '../kits/cards/deck';
import { alikeIn, askable, creaturesIn, placesIn, totalsOf } from './match';
import { t } from './messages';
import { chancesOf } from './opponent';
import { creatureOn, type Cue, type Move, type Seen } from './state';
import { stackOf } from './view/creatures';
import { drawPond, drawQuestion, drawSets, type FishStage } from './view/pond';
import { creatureName, react } from './view/reactions';
import { ROOM } from './view/room';

const STAR_LEADS = [2, 4];

const stackIn = ({ hand }: Seen, creature: number): Card =>
  stackOf(creature, alikeIn(hand, creature).length);

function adviceOn(seen: Seen, table: CardTable, move: Move, wanted: number | undefined): Advice {
  if ('fish' in move)
    return { id: 'pond', reason: t('They had none, so take a card from the pond.') };
  const { creature, from } = move;
  const name = table.nameOf(from);
  const isKnown = chancesOf(seen.clues, 0, from, creature) === Infinity;
  return {
    id: wanted === creature ? `seat ${from}` : String(stackIn(seen, creature)),
    reason: isKnown
      ? t('{name} asked for this one, and so must have it.', { name })
      : t('{name} is the likeliest to have this one.', { name }),
  };
}

function summaryOf(stage: FishStage, table: CardTable): Summary {
  const totals = totalsOf(stage.state);
  const [best = 0, second = 0] = totals.toSorted((a, b) => b - a);
  const places = placesIn(stage.state);
  const isShared = places?.[stage.state.party.near] === 1 && best === second;
  return {
    ...(isShared
      ? { title: t('A tie!'), stars: 0 }
      : verdictOf(
          stage,
          table,
          places,
          STAR_LEADS.map((lead) => best - second >= lead),
        )),
    facts: totals.map((total, seat) => [table.nameOf(seat), String(total)]),
  };
}

function createParts(stage: FishStage, table: CardTable<Move>): Parts<Move, Cue> {
  /** The creature that she has chosen, while she has yet to say whom to ask. */
  let wanted: number | undefined;

  function friends(): Target[] {
    const { state } = stage;
    if (state.step !== 'asking' || !table.isMyTurn()) return [];
    return askable(state).map((from) => {
      const { edge } = table.placeOf(from);
      return {
        id: `seat ${from}`,
        label: t('Ask {name}', { name: table.nameOf(from) }),
        area: rect(edge.x - 50, edge.y - 84, 100, 122),
        first: wanted !== undefined,
        choose: () =>
          wanted === undefined
            ? stage.nudge(edge, t('Choose a card first'))
            : stage.attempt({ creature: wanted, from }),
      };
    });
  }

  function pond(): Target[] {
    if (stage.state.step !== 'fishing' || !table.isMyTurn()) return [];
    return [
      {
        id: 'pond',
        label: t('Fish in the pond'),
        area: table.layout().cloth,
        first: true,
        choose: () => stage.attempt({ fish: true }),
      },
    ];
  }

  function ringFriends(pen: Pen): void {
    if (wanted === undefined) return;
    const stroke = fade(TONES.gold, stage.calm ? 1 : 0.5 + 0.5 * pulse(stage.timeMs, 900));
    for (const { area } of friends())
      disc(pen, xy(centreOf(area).x, area.y + 36), 42, { stroke, width: 4 });
  }

  return {
    hand() {
      const { state } = stage;
      const dimmed = state.step === 'fishing' && table.isMyTurn();
      return creaturesIn(state.hand).map((creature) => ({
        card: stackIn(state, creature),
        dimmed,
        isChosen: creature === wanted,
        label: t('{creature}: {count}', {
          creature: creatureName(creature),
          count: alikeIn(state.hand, creature).length,
        }),
      }));
    },
    choose(card, spot) {
      const creature = creatureOn(card);
      const others = askable(stage.state);
      if (stage.state.step === 'fishing') return stage.nudge(spot, t('Tap the pond to fish'));
      if (others.length === 1) return stage.attempt({ creature, from: at(others, 0) });
      wanted = creature;
      stage.sound(sounds.pick);
    },
    laid: () => [],
    plate: (seat) => ({ score: String(totalsOf(stage.state)[seat]), color: '#12609c' }),
    prompt: () =>
      stage.state.step === 'fishing'
        ? t('Go fish!')
        : wanted === undefined
          ? t('Ask for a card')
          : t('Whom will you ask?'),
    spots: () => [...friends(), ...pond()],
    paint: (pen) => drawPond(stage, pen, table),
    paintOver(pen) {
      drawSets(stage, pen, table);
      drawQuestion(stage, pen, table);
      ringFriends(pen);
    },
    explain: (move) => adviceOn(stage.state, table, move, wanted),
    lesson() {
      if (stage.state.step === 'fishing') return t('They have none. Tap the pond!');
      return wanted === undefined
        ? t('Tap a card to ask for another like it')
        : t('Now tap the friend to ask');
    },
    react(cue) {
      wanted = undefined;
      react(stage, table, cue);
    },
    tension: () => Math.max(0, 1 - stage.state.pondCount / 26),
    summary: () => summaryOf(stage, table),
  };
}

export function createView(stage: FishStage): View<AtTable<Seen>, Cue> {
  return createCardTable(stage, ROOM, (table) => createParts(stage, table));
}
