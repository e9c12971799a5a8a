/** What a game gives the card table, and what the table gives it. */
import type { Opponent, Vec } from '@playloft/engine/rules';
import type { AtTable, Button, Pen, Stage, Summary, Target, Tune } from '@playloft/engine/stage';
import type { Card } from '../../cards/deck';
import type { DeckStyle, LaidCard } from '../../cards/view/cards';
import type { Rung } from '../ladder';
import type { Held, Turns } from '../turns';
import type { Layout, Place, Seating } from './layout';
import type { Mood, Rival } from './portrait';
import type { Sheet } from './sheet';
import type { Plate } from './sitters';
import type { Surface, Venue } from './venue';

export type TableStage<Seen = Turns & Held, Move = never> = Stage<AtTable<Seen>, Move>;

/** All that stays the same through a game. */
export interface Room<Seen = never, Move = unknown> extends Omit<Seating, 'seats' | 'near'> {
  /** Of the cards' backs, the plates and the papers. */
  color: string;
  tune: Tune;
  venues: readonly Venue[];
  surface: Surface;
  ladder: readonly Rung<string>[];
  cast: Readonly<Record<string, Rival>>;
  opponent: Opponent<Seen, Move>;
  face?: DeckStyle['face'];
}

export interface HandCard extends Pick<LaidCard, 'card' | 'dimmed' | 'lit' | 'tint'> {
  /** Cards of a group lie together, apart from the next. */
  group?: number;
  /** It is picked, for a move that is not yet made. */
  isChosen?: boolean;
  /** In place of the card's name. */
  label?: string;
}

/** A button in the bar. */
export interface Deed extends Pick<Button, 'id' | 'label' | 'muted' | 'choose'> {
  isMain?: boolean;
}

/** A paper that she can call for at any time, by its button or its key. */
export interface Tool {
  key: string;
  label: string;
  /** An outline, about 16 units wide. */
  icon: string;
  sheet(): Sheet;
}

export interface Advice {
  /** The target to choose next. A card's is its number. */
  id: string;
  reason: string;
}

/** A game's own parts. Each is asked afresh in every frame. */
export interface Parts<Move, Cue> {
  /** From left to right. */
  hand(): HandCard[];
  choose(card: Card, spot: Vec): void;
  /** The cards on the cloth. */
  laid(): LaidCard[];
  /** Cards that have gone to a seat, and slide under its plate. */
  taken?(): { seat: number; cards: readonly Card[] } | undefined;
  /** Where new cards come from. */
  source?(): Vec;
  plate(seat: number): Plate;
  /** Asked only on her turn. */
  prompt(): string | undefined;
  deeds?(): Deed[];
  /** Buttons on the cloth, and things there that can be chosen. */
  buttons?(): Button[];
  spots?(): Target[];
  tools?: readonly Tool[];
  /** The paper that the game itself has laid down. */
  sheet?(): Sheet | undefined;
  /** Under the cards, and over them. */
  paint?(pen: Pen): void;
  paintOver?(pen: Pen): void;
  explain(move: Move): Advice | undefined;
  /** What a newcomer is told about this kind of decision. */
  lesson(): string | undefined;
  /** A move that is no choice, and is made for her. */
  forced?(): Move | undefined;
  react(cue: Cue): void;
  /** From 0 to 1, for the music. */
  tension(): number;
  summary(): Summary;
}

export interface CardTable<Move = unknown> {
  layout(this: void): Layout;
  deck(this: void): DeckStyle;
  placeOf(this: void, seat: number): Place;
  nameOf(this: void, seat: number): string;
  rivalAt(this: void, seat: number): Rival;
  isMyTurn(this: void): boolean;
  /** What the strongest opponent would do in her place. */
  expert(this: void): Move;
  feel(this: void, seat: number, mood: Mood, words?: string): void;
  gloat(this: void, seat: number): void;
  groan(this: void, seat: number): void;
  /** A number that counts up to its value. */
  counted(this: void, name: string, value: number): number;
}
