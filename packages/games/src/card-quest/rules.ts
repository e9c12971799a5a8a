/** A climb with a deck of cards. A card does more when it is tied on after the right colour. */
import { at, type MoveOf, moves, range, type Rules, type World } from '@playloft/engine/rules';
import type { CardId } from './cards';
import { CLIMBS } from './climbs';
import { type Scene, standing } from './effects';
import { endTurn, playCard, wakeRelics } from './fight';
import type { RelicId } from './relics';
import {
  type Choice,
  type Climber,
  COLUMNS,
  type Cue,
  MOST_IN_HAND,
  type Options,
  siteOf,
  type State,
} from './state';
import {
  arrive,
  cardChoices,
  deckChoices,
  isSameCard,
  layTrail,
  LEAVE,
  relicChoices,
  REST_SHARE,
  waysOn,
} from './trail';

const move = moves.union([
  moves.fields({ column: moves.int(0, COLUMNS - 1) }),
  moves.fields({ choice: moves.int(0, 120) }),
  moves.fields({ card: moves.int(0, MOST_IN_HAND - 1), target: moves.int(0, 2) }),
  moves.fields({ do: moves.literal('end') }),
]);
export type Move = MoveOf<typeof move>;

const KITS: Record<Climber, { health: number; relic: RelicId; cards: readonly CardId[] }> = {
  marmot: { health: 70, relic: 'flask', cards: ['yodel', 'snowball'] },
  stoat: { health: 66, relic: 'icecube', cards: ['snowball', 'chill'] },
  tortoise: { health: 80, relic: 'blanket', cards: ['yodel', 'barge'] },
  squirrel: { health: 62, relic: 'prism', cards: ['yodel', 'peek', 'jab'] },
};

function winFight(scene: Scene): void {
  const { state, rng, cue } = scene;
  const site = siteOf(state) ?? 'fight';
  const worth = site === 'boss' ? 5 : site === 'elite' ? 2 : 1;
  const nuts = rng.int(12, 18) * worth;
  wakeRelics(scene, 'eachWin');
  delete state.fight;
  Object.assign(state.hero, { block: 0, might: 0, weak: 0, daze: 0 });
  state.nuts += nuts;
  state.score += 50 * worth * (1 + state.slope);
  state.isWon = site === 'boss' && state.slope + 1 === at(CLIMBS, state.level - 1).slopes;
  cue({ kind: 'won', site, nuts });
  if (state.isWon) state.score += 10 * state.hero.health + state.nuts;
  else
    state.choices = [
      ...(site === 'fight'
        ? cardChoices(state, rng, 3)
        : relicChoices(state, rng, site === 'boss' ? 3 : 2)),
      LEAVE,
    ];
}

/** Returns the choices that follow. */
function take(state: State, choice: Choice, { rng }: World<Cue>): Choice[] {
  const { hero, deck } = state;
  const site = siteOf(state);
  if (choice.kind === 'practise') return [...deckChoices(state, 'train', 0), LEAVE];
  if (choice.kind === 'lighten') return [...deckChoices(state, 'drop', choice.price), LEAVE];
  state.nuts -= choice.price;
  if (choice.kind === 'rest')
    hero.health = Math.min(hero.full, hero.health + Math.round(REST_SHARE * hero.full));
  if (choice.kind === 'relic') state.relics.push(choice.relic);
  if (choice.kind === 'card') deck.push(choice.card);
  if (choice.kind === 'train' || choice.kind === 'drop') {
    const place = deck.findIndex((card) => isSameCard(card, choice.card));
    deck.splice(
      place,
      1,
      ...(choice.kind === 'train' ? [{ ...choice.card, isTrained: true }] : []),
    );
  }
  if (site === 'shop' && (choice.kind === 'card' || choice.kind === 'relic'))
    return state.choices.filter((other) => other !== choice);
  return choice.kind === 'relic' && site !== 'chest' ? [...cardChoices(state, rng, 3), LEAVE] : [];
}

function choose(state: State, place: number, world: World<Cue>): boolean {
  const choice = state.choices[place];
  if (!choice || choice.price > state.nuts) return false;
  state.choices = take(state, choice, world);
  world.cue({ kind: 'chose', choice });
  if (state.choices.length > 0 || siteOf(state) !== 'boss') return true;
  Object.assign(state, { slope: state.slope + 1, trail: layTrail(world.rng), path: [] });
  state.hero.full += 5;
  state.hero.health = state.hero.full;
  return true;
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options: { climber } }) {
    const { health, relic, cards } = KITS[climber];
    const basics = range(8).map((card): CardId => (card < 4 ? 'chop' : 'brace'));
    return {
      level,
      climber,
      hero: { health, full: health, block: 0, might: 0, weak: 0, daze: 0 },
      deck: [...basics, ...cards].map((id) => ({ id, isTrained: false })),
      relics: [relic],
      nuts: 40,
      slope: 0,
      trail: layTrail(rng),
      path: [],
      choices: [],
      isWon: false,
      score: 0,
    };
  },
  play(state, played, world) {
    const { fight } = state;
    if ('choice' in played) return choose(state, played.choice, world);
    if ('column' in played) {
      if (fight || state.choices.length > 0 || !waysOn(state).includes(played.column)) return false;
      state.path.push(played.column);
      arrive(state, siteOf(state) ?? 'fight', world);
      return true;
    }
    if (!fight || ('card' in played && !fight.foes[played.target]?.health)) return false;
    const scene = { ...world, state, fight, target: 'card' in played ? played.target : 0 };
    if ('do' in played) endTurn(scene);
    else if (!playCard(scene, played.card)) return false;
    if (state.hero.health > 0 && standing(fight).length === 0) winFight(scene);
    return true;
  },
  status: ({ hero, isWon, score }) => ({
    score,
    phase: isWon ? 'won' : hero.health === 0 ? 'lost' : 'waiting',
  }),
};
