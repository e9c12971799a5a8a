/** The view of any patience. A game gives its layout, colours and words. */
import { at, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  chip,
  drawBackdrop,
  drawButtons,
  fade,
  inset,
  ORIGIN,
  pressButton,
  rectAround,
  sounds,
  type Stage,
  type StageSize,
  targetAt,
  type View,
  xy,
} from '@playloft/engine/stage';
import { nameOf } from '../../cards/deck';
import { cardArea, type DeckStyle, drawCards, type LaidCard, SNAP } from '../../cards/view/cards';
import { drawFelt, drawHalo, drawSlot } from '../../cards/view/felt';
import { t } from '../../messages';
import {
  type Laws,
  legalShifts,
  type PatienceCue,
  type PatienceMove,
  type Shift,
  type Table,
  topOf,
} from '../patience';
import { CASCADE_MS, launchCascade } from './cascade';
import { createHand, type Hand } from './hand';
import { gripOf, type Layout, mirrored, spotsOf } from './layout';

export interface Patience<State extends Table> {
  laws: Laws<State>;
  layoutFor(size: StageSize, state: State): Layout;
  felt: string;
  back: string;
  lesson: string;
  /** A good move, or `stop` when it sees none. */
  advise(state: State): PatienceMove | undefined;
  /** Cheap enough to ask after every move. */
  isStuck(state: State): boolean;
  whyNot(state: State, move: PatienceMove): string | undefined;
  caption(state: State): string;
  /** Moves that earn three stars. */
  par: number;
}

const DEAL_GAP_MS = 14;

function lay<State extends Table>(
  stage: Stage<State, PatienceMove>,
  laws: Laws<State>,
  layout: Layout,
  hand: Hand,
  dealing: boolean,
): LaidCard[] {
  const { state } = stage;
  return state.piles.flatMap((cards, pile) => {
    const spots = spotsOf(layout, state, pile);
    const isColumn = at(layout.places, pile).kind === 'column';
    return cards.map((card, index) => {
      const count = cards.length - index;
      const faceUp = index >= at(state.hidden, pile);
      const lifted =
        hand.lifted?.from === pile && count <= hand.lifted.count ? hand.lifted : undefined;
      return {
        card,
        faceUp,
        at: vec.add(at(spots, index), lifted?.carried ?? ORIGIN),
        held: lifted?.carried !== undefined,
        lit: lifted !== undefined,
        dimmed: isColumn && faceUp && !laws.canLift(state, pile, count),
        delayMs: dealing && isColumn ? DEAL_GAP_MS * (index * 7 + pile) : 0,
      };
    });
  });
}

export function createPatienceView<State extends Table>(
  stage: Stage<State, PatienceMove>,
  game: Patience<State>,
): View<State, PatienceCue> {
  const { laws } = game;
  const layoutOf = (): Layout => {
    const usual = game.layoutFor(stage.size, stage.state);
    return stage.prefers('otherHand') ? mirrored(usual, stage.size) : usual;
  };
  const hand = createHand(stage, laws, layoutOf, (move) => game.whyNot(stage.state, move));
  const stockOf = ({ places }: Layout): Vec =>
    places.find(({ kind }) => kind === 'stock')?.at ??
    xy(stage.size.width / 2, stage.size.height + 60);
  const deckOf = (layout: Layout): DeckStyle => ({
    width: layout.cardWidth,
    back: game.back,
    source: stockOf(layout),
  });
  const isStuck = (): boolean => !laws.isWon(stage.state) && game.isStuck(stage.state);
  const ontoCard = ({ to }: Shift): boolean => topOf(stage.state, to) !== undefined;
  const opening = pathOf(legalShifts(laws, stage.state).find(ontoCard));
  let stuck = isStuck();

  /** Asked for lazily, since the stage may have turned by the time it is shown. */
  function pathOf(move: PatienceMove | undefined): (() => Vec[]) | undefined {
    if (!move) return undefined;
    if ('act' in move) return move.act === 'draw' ? () => [stockOf(layoutOf())] : undefined;
    return () => [
      gripOf(layoutOf(), stage.state, move.from, move.count),
      gripOf(layoutOf(), stage.state, move.to),
    ];
  }

  function buttons(): Button[] {
    if (!stuck || stage.state.stopped) return [];
    const area = rectAround(xy(stage.size.width / 2, stage.size.height - 28), 250, 44);
    return [
      {
        id: 'stop',
        label: t('No good moves: take my score'),
        area,
        color: '#ffd23f',
        ink: '#241a52',
        choose: () => stage.play({ act: 'stop' }),
      },
    ];
  }

  function celebrate({ to, count }: Shift): void {
    const layout = layoutOf();
    const place = at(layout.places, to);
    const pile = at(stage.state.piles, to);
    stage.announce(
      t('{card} to {place}', { card: nameOf(at(pile, pile.length - count)), place: place.name }),
    );
    if (place.kind !== 'home') return;
    stage.sound(sounds.note, { step: pile.length - 1, volume: 0.6, delayMs: 100 });
    stage.effects.burst(place.at, {
      colors: ['#ffd23f', '#ffffff'],
      form: 'spark',
      count: 6 + 2 * count,
      reach: 44,
      delayMs: 140,
    });
    if (laws.isWon(stage.state)) launchCascade(stage, layout, deckOf(layout));
  }

  return {
    draw(pen) {
      const layout = layoutOf();
      const { size, state } = stage;
      drawBackdrop(stage, pen, (picture, area) => {
        drawFelt(picture, area, game.felt);
        for (const place of layout.places) {
          const slot = cardArea(place.at, layout.cardWidth);
          if (place.kind === 'home') box(picture, inset(slot, -2), 7, fade('#ffd23f', 0.3));
          if (place.kind !== 'waste') drawSlot(picture, slot, place.mark);
        }
      });
      chip(
        pen,
        t('{progress} · Moves {moves}', { progress: game.caption(state), moves: state.moves }),
        xy(size.width / 2, size.height - 17),
        { size: 13, background: fade('#000000', 0.3) },
      );
      for (const pile of hand.openPiles()) {
        drawHalo(pen, inset(cardArea(gripOf(layout, state, pile), layout.cardWidth), -1.5));
      }
      drawCards(
        stage,
        pen,
        lay(stage, laws, layout, hand, stage.fresh && !hand.lifted),
        deckOf(layout),
      );
      drawButtons(pen, buttons());
    },
    cue(cue) {
      stuck = isStuck();
      stage.sound(SNAP);
      if (cue.kind === 'drawn') return stage.announce(t('Cards turned'));
      if (hand.lifted?.from === cue.from) hand.lifted = undefined;
      celebrate(cue);
    },
    press: (point) => (pressButton(stage, buttons(), point) ? undefined : hand.press(point)),
    hover: (point) => targetAt([...hand.targets(), ...buttons()], point) !== undefined,
    targets: () => [...hand.targets(), ...buttons()],
    key({ action, key }) {
      if (action === 'back') hand.lifted = undefined;
      if (key === 'n') stage.attempt({ act: 'draw' });
      return action === 'back' || key === 'n';
    },
    undone() {
      hand.lifted = undefined;
      stuck = isStuck();
    },
    coach() {
      if (!stage.fresh || hand.lifted) return undefined;
      return {
        words: game.lesson,
        path: opening?.(),
      };
    },
    hint() {
      const path = pathOf(game.advise(stage.state));
      if (path) stage.demonstrate(path());
      else stuck = true;
    },
    summary() {
      const { state } = stage;
      const facts = [[t('Moves'), String(state.moves)]] as const;
      if (!laws.isWon(state)) return { title: t('Game over'), facts };
      return {
        title: t('Solved!'),
        stars: 1 + Number(state.moves <= game.par * 1.3) + Number(state.moves <= game.par),
        facts,
      };
    },
    get endHoldMs() {
      return laws.isWon(stage.state) ? CASCADE_MS : 300;
    },
  };
}
