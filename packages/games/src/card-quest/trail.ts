/** The branching way up a slope, and what its ledges offer. */
import { at, range, type Rng, type World } from '@playloft/engine/rules';
import { SLOPES } from './beasts';
import { type Card, FOUND_CARDS } from './cards';
import { beginFight } from './fight';
import { RELIC_IDS } from './relics';
import { type Choice, COLUMNS, type Cue, type Ledge, type Site, type State } from './state';

/** Each row's three sites, which are shuffled. */
const ROWS: readonly (readonly Site[])[] = [
  ['fight', 'fight', 'fight'],
  ['fight', 'fight', 'shop'],
  ['fight', 'fight', 'camp'],
  ['fight', 'elite', 'chest'],
  ['fight', 'shop', 'camp'],
  ['fight', 'elite', 'fight'],
  ['elite', 'fight', 'shop'],
  ['camp', 'camp', 'camp'],
  ['boss', 'boss', 'boss'],
];
export const REST_SHARE = 0.35;
export const LEAVE: Choice = { kind: 'leave', price: 0 };
const LEAST_DECK = 5;

export function layTrail(rng: Rng): Ledge[][] {
  return ROWS.map((sites, row) => {
    // A path crosses one way only between each two columns.
    const crossings = range(COLUMNS - 1).map((left) => rng.shuffled([left, left + 1]));
    return rng.shuffled(sites).map((site, column) => ({
      site,
      onward:
        row === ROWS.length - 2
          ? [1]
          : [
              column,
              ...crossings.filter(([from]) => from === column).map((crossing) => at(crossing, 1)),
            ],
    }));
  });
}

export function waysOn({ trail, path }: State): number[] {
  return path.length === 0
    ? range(COLUMNS)
    : at(at(trail, path.length - 1), at(path, path.length - 1)).onward;
}

export function cardChoices({ slope }: State, rng: Rng, count: number, price = 0): Choice[] {
  return rng
    .shuffled(FOUND_CARDS)
    .slice(0, count)
    .map((id) => {
      const isTrained = rng.chance(0.2 * slope);
      return { kind: 'card', card: { id, isTrained }, price: isTrained ? 1.5 * price : price };
    });
}

export function relicChoices({ relics }: State, rng: Rng, count: number, price = 0): Choice[] {
  return rng
    .shuffled(RELIC_IDS.filter((relic) => !relics.includes(relic)))
    .slice(0, count)
    .map((relic) => ({ kind: 'relic', relic, price }));
}

export const isSameCard = (one: Card, other: Card): boolean =>
  one.id === other.id && one.isTrained === other.isTrained;

export function deckChoices({ deck }: State, kind: 'train' | 'drop', price: number): Choice[] {
  const distinct = deck.filter(
    (card, place) => deck.findIndex((other) => isSameCard(card, other)) === place,
  );
  return distinct
    .filter(({ isTrained }) => kind === 'drop' || !isTrained)
    .map((card) => ({ kind, card: { ...card }, price }));
}

export function arrive(state: State, site: Site, world: World<Cue>): void {
  const { rng, cue } = world;
  const { early, late, elite, boss } = at(SLOPES, state.slope);
  cue({ kind: 'arrived', site });
  if (site === 'camp')
    state.choices = [
      { kind: 'rest', price: 0 },
      { kind: 'practise', price: 0 },
    ];
  else if (site === 'chest') state.choices = [...relicChoices(state, rng, 2), LEAVE];
  else if (site === 'shop') {
    const lighten: Choice[] =
      state.deck.length > LEAST_DECK ? [{ kind: 'lighten', price: 40 }] : [];
    state.choices = [
      ...cardChoices(state, rng, 4, 30),
      ...relicChoices(state, rng, 2, 90),
      ...lighten,
      LEAVE,
    ];
  } else
    beginFight(
      state,
      site === 'boss'
        ? [boss]
        : rng.pick(site === 'elite' ? elite : state.path.length <= 3 ? early : late),
      world,
    );
}
