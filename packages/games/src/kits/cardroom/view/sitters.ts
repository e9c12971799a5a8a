/** The rivals in their seats, their feelings, and everyone's plate. */
import { clamp, range, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  chip,
  darken,
  downward,
  easeBack,
  fade,
  glow,
  lighten,
  oval,
  type Pen,
  placed,
  polygon,
  progress,
  pulse,
  type Rect,
  rectAround,
  shifted,
  type Stage,
  star,
  text,
  textWidth,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { DECK_SIZE } from '../../cards/deck';
import type { LaidCard } from '../../cards/view/cards';
import type { Layout, Place } from './layout';
import { type Mood, PORTRAIT, type Rival } from './portrait';

export const TONES = {
  gold: '#ffd166',
  paper: '#fffaf0',
  ink: '#2a1b3d',
  good: '#8ff0b8',
  bad: '#ff9aa8',
};

export interface Reaction {
  mood: Mood;
  words?: string;
  sinceMs: number;
}

export interface Sitter {
  seat: number;
  place: Pick<Place, 'edge'>;
  rival: Rival;
  isOnTurn: boolean;
  reaction: Reaction | undefined;
  /** How it looks while nothing new moves it. */
  mood?: Mood;
}

export interface Plate {
  score: string;
  /** How it stands in this hand, such as tricks of a bid. */
  badge?: string;
  badgeColor?: string;
  /** In place of the game's own, for a team. */
  color?: string;
  /** It has no further part in this hand. */
  isOut?: boolean;
  /** It has left the table, and only its plate remains. */
  isGone?: boolean;
}

type AnyStage = Stage<unknown, never>;

const REACTION_MS = 1800;
/** From the table's edge up to the middle of a face. */
const FACE_HEIGHT = 50;
const HELD_WIDTH = 19;
const WIDEST_FAN = 1.3;

export function stampRival(stage: AnyStage, pen: Pen, rival: Rival, mood: Mood): void {
  stage.cached(pen, `${rival.name} ${mood}`, PORTRAIT, (sprite) => rival.draw(sprite, mood));
}

function moodOf({ reaction, isOnTurn, seat, mood }: Sitter, timeMs: number): Mood {
  if (reaction && timeMs < reaction.sinceMs + REACTION_MS) return reaction.mood;
  if (mood) return mood;
  if (isOnTurn) return 'thinking';
  return (timeMs + 1300 * seat) % (3100 + 500 * seat) < 130 ? 'blinking' : 'calm';
}

/** Drawn before the table, which hides them from the waist down. */
export function drawRival(stage: AnyStage, pen: Pen, sitter: Sitter, scale: number): void {
  const { timeMs, calm } = stage;
  const { seat, place, reaction } = sitter;
  const start = thereAndBack(progress(timeMs, reaction?.sinceMs ?? -1000, 320));
  const sway = calm ? 0 : 1.4 * pulse(timeMs + 900 * seat, 3400) - 7 * start;
  const lean = stage.tweens.value(`lean ${seat}`, Number(sitter.isOnTurn));
  const y = place.edge.y - FACE_HEIGHT * scale + sway;
  if (lean > 0) glow(pen, xy(place.edge.x, y + 8), 66, '#fff3b0', 0.75 * lean);
  placed(pen, { x: place.edge.x, y, scale: scale * (1 + 0.04 * lean) }, () =>
    stampRival(stage, pen, sitter.rival, moodOf(sitter, timeMs)),
  );
}

/** The backs in a rival's hand. They take numbers from other decks, which name no real card. */
export function backsOf(
  { seat, place }: Sitter,
  count: number,
  { scale, cardWidth }: Layout,
): LaidCard[] {
  const pivot = vec.add(place.edge, xy(0, 24 * scale));
  return range(count).map((index) => {
    const angle = (index - (count - 1) / 2) * Math.min(0.22, WIDEST_FAN / count);
    return {
      card: (seat + 1) * DECK_SIZE + index,
      faceUp: false,
      angle,
      at: vec.add(pivot, vec.fromAngle(angle - Math.PI / 2, 32 * scale)),
      scale: (HELD_WIDTH * scale) / cardWidth,
    };
  });
}

/** Drawn after the cards that they hold. */
export function drawFingers(
  pen: Pen,
  { place: { edge }, rival: { skin } }: Sitter,
  scale: number,
): void {
  const paint = { fill: skin, stroke: darken(skin, 0.6), width: 1.1 };
  for (const side of [-1, 1])
    oval(pen, xy(edge.x + side * 15 * scale, edge.y - 1), 7.5 * scale, 6 * scale, paint);
}

interface Nameplate extends Plate {
  name: string;
  color: string;
  stars: number;
  isOnTurn: boolean;
}

function letterPlate(pen: Pen, area: Rect, { name, score, stars, isOnTurn }: Nameplate): void {
  const { x, y } = centreOf(area);
  const color = isOnTurn ? TONES.gold : TONES.paper;
  if (area.width < 100) {
    text(pen, name, xy(x, y - 7), { size: 12, color, maxWidth: area.width - 12 });
    text(pen, score, xy(x, y + 7), { size: 13, weight: 700, color: TONES.gold });
    return;
  }
  const figures = { size: 14, weight: 700, color: TONES.ink };
  const width = Math.max(26, textWidth(pen, score, figures) + 10);
  const dial = xy(area.x + area.width - 3 - width / 2, y);
  text(pen, name, xy(area.x + 12, y - (stars ? 5 : 0)), {
    size: 14,
    align: 'left',
    color,
    maxWidth: area.width - width - 18,
  });
  for (const index of range(stars)) star(pen, xy(area.x + 16 + 10 * index, y + 8), 4.4, TONES.gold);
  box(pen, rectAround(dial, width, 26), 13, TONES.paper);
  text(pen, score, dial, figures);
}

export function drawNameplate(pen: Pen, { plate: area }: Place, plate: Nameplate): void {
  const { color, isOnTurn, isOut } = plate;
  box(pen, shifted(area, 0, 2), 16, fade('#0a0618', 0.35));
  box(pen, area, 16, {
    fill: downward(pen, area, [lighten(color, 0.08), darken(color, 0.4)]),
    stroke: isOnTurn ? TONES.gold : fade(TONES.gold, 0.35),
    width: isOnTurn ? 2.5 : 1,
  });
  placed(pen, { opacity: isOut ? 0.5 : 1 }, () => letterPlate(pen, area, plate));
}

export function drawBadge(
  pen: Pen,
  { badge: spot }: Place,
  { badge, badgeColor = TONES.paper }: Plate,
): void {
  if (!badge) return;
  const style = { size: 12, weight: 700, color: TONES.ink };
  const area = rectAround(spot, textWidth(pen, badge, style) + 14, 18);
  box(pen, area, 9, { fill: badgeColor, stroke: TONES.ink, width: 1 });
  text(pen, badge, spot, style);
}

export function drawRemark(
  { timeMs, size }: AnyStage,
  pen: Pen,
  { place, reaction }: Sitter,
  scale: number,
): void {
  if (!reaction?.words || timeMs - reaction.sinceMs > REACTION_MS) return;
  const { words } = reaction;
  const age = timeMs - reaction.sinceMs;
  const spot = xy(place.edge.x, place.edge.y - 22 * scale);
  const margin = textWidth(pen, words, { size: 13 }) / 2 + 16;
  const shift = clamp(spot.x, margin, size.width - margin) - spot.x;
  const opacity = 1 - progress(age, REACTION_MS - 200, 200);
  placed(pen, { ...spot, scale: easeBack(progress(age, 0, 200)), opacity }, () => {
    polygon(pen, [xy(-1, -6), xy(9, 4), xy(-5, 4)], TONES.paper);
    chip(pen, words, xy(shift, 14), { size: 13, color: TONES.ink, background: TONES.paper });
  });
}
