/** Tries orders of the cards in its hand, without looking at the pile, and drafts by a card's rough worth. */
import { at, type Bot, createRng, maxBy, range, sum } from '@playloft/engine/rules';
import { type Card, type Effect, type Effects, EFFECTS, recipeOf } from './cards';
import { standing } from './effects';
import { intentOf, playCard } from './fight';
import type { Move } from './rules';
import type { Choice, Fight, Site, State } from './state';
import { waysOn } from './trail';

const WORTHS: Record<Effect, number> = {
  ouch: -1.5,
  daze: 2.5,
  weak: 2.5,
  hit: 1,
  all: 1.5,
  bash: 8,
  flurry: 2.6,
  shatter: 4,
  block: 1.1,
  frost: 2,
  blizzard: 2.8,
  deepen: 4,
  draw: 3,
  energy: 6,
  heal: 1.6,
  might: 7,
  grit: 6,
  spikes: 3,
  shelter: 5,
  knack: 5,
  winter: 8,
};

export type Taste = Partial<Record<Effect, number>>;

function worthOfCard(card: Card, taste: Taste): number {
  const { does, tie, cost } = recipeOf(card);
  const worthOf = (effects: Effects = {}): number =>
    sum(EFFECTS.map((effect) => (effects[effect] ?? 0) * WORTHS[effect] * (taste[effect] ?? 1))) *
    (effects.times ?? 1);
  return worthOf(does) + 0.55 * worthOf(tie?.does) - 6.5 * cost;
}

function outlook(state: State, fight: Fight): number {
  const { hero } = state;
  const foes = standing(fight).filter(({ health, frost }) => health > frost);
  const blows = sum(
    foes.map((foe) => intentOf(state, foe)).map(({ hit = 0, times = 1 }) => hit * times),
  );
  const left = hero.health - Math.max(0, blows - hero.block);
  const threat = sum(
    foes.map(
      ({ health, frost, daze, weak }) =>
        12 + Math.max(1, health - 2.4 * frost - 2.5 * Math.min(3, daze) - 1.5 * Math.min(3, weak)),
    ),
  );
  const powers =
    3 * hero.might +
    2.5 * fight.grit +
    1.5 * fight.spikes +
    2 * fight.shelter +
    2.5 * fight.knack +
    4 * fight.winter;
  return 1.7 * left - (left <= 0 ? 500 : 0) - threat + powers * Math.min(3.5, threat / 22);
}

function bestPlay(state: State, fight: Fight, foresight: number): { move?: Move; worth: number } {
  let best: { move?: Move; worth: number } = { worth: outlook(state, fight) };
  const weakest = maxBy(standing(fight), ({ health, frost }) => frost - health);
  if (foresight === 0 || !weakest) return best;
  const target = fight.foes.indexOf(weakest);
  fight.hand.forEach((card, place) => {
    const { cost, does } = recipeOf(card);
    if (cost > fight.energy || fight.hand.findIndex(({ id }) => id === card.id) < place) return;
    const after = {
      ...fight,
      pile: [],
      spent: [],
      hand: [...fight.hand],
      rope: [...fight.rope],
      foes: fight.foes.map((foe) => ({ ...foe })),
    };
    const imagined = { ...state, hero: { ...state.hero } };
    playCard({ state: imagined, fight: after, target, rng: createRng(1), cue() {} }, place);
    const worth =
      bestPlay(imagined, after, foresight - 1).worth +
      (does.draw ?? 0) * Math.min(2, after.energy) * 2 +
      0.1;
    if (worth > best.worth) best = { move: { card: place, target }, worth };
  });
  return best;
}

function appealOf({ hero, deck, nuts }: State, choice: Choice, taste: Taste): number {
  if (choice.price > nuts) return -Infinity;
  switch (choice.kind) {
    case 'card':
      return worthOfCard(choice.card, taste) - deck.length / 4 - choice.price / 15;
    case 'train':
      return 9 + worthOfCard({ ...choice.card, isTrained: true }, taste);
    case 'drop':
      return 9 - worthOfCard(choice.card, taste);
    case 'rest':
      return hero.health < 0.68 * hero.full ? 2 : 0;
    default:
      return { relic: 20, practise: 1, lighten: 1, leave: 0 }[choice.kind];
  }
}

/** `taste` multiplies what it thinks each effect is worth when it drafts. */
export function createBot(foresight: number, taste: Taste = {}): Bot<State, Move> {
  return (state) => {
    const { fight, choices, hero, trail, path, nuts } = state;
    if (fight) return bestPlay(state, fight, foresight).move ?? { do: 'end' };
    if (choices.length > 0)
      return {
        choice:
          maxBy(range(choices.length), (place) => appealOf(state, at(choices, place), taste)) ?? 0,
      };
    const fitness = hero.health / hero.full;
    const appeals: Record<Site, number> = {
      fight: 1,
      elite: fitness > 0.8 ? 2 : -1,
      camp: 3.5 - 3 * fitness,
      shop: nuts / 60,
      chest: 4,
      boss: 0,
    };
    return {
      column:
        maxBy(waysOn(state), (column) => appeals[at(at(trail, path.length), column).site]) ?? 1,
    };
  };
}

export const bot = createBot(4);
export const shortSighted = createBot(2);
