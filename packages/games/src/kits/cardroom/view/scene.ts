/** The whole picture, from the venue at the back to the player's hand at the front. */
import { at } from '@playloft/engine/rules';
import { centreOf, darken, drawBackdrop, type Pen } from '@playloft/engine/stage';
import { drawCards, type LaidCard } from '../../cards/view/cards';
import { venueOf } from '../ladder';
import type { Company } from './company';
import type { Parts, Room, TableStage } from './parts';
import { backsOf, drawBadge, drawFingers, drawNameplate, drawRemark, drawRival } from './sitters';
import { paintSetting, paintTable } from './venue';

export interface Scene {
  room: Room;
  company: Company;
  parts: Parts<unknown, never>;
  hand: LaidCard[];
  /** This is the first frame of a deal. */
  isDealing: boolean;
  drawBar(): void;
}

const STARS = { person: 0, easy: 1, medium: 2, hard: 3 };
const DEAL_MS = 45;
const TUCKED_WIDTH = 14;

export function drawScene(stage: TableStage, pen: Pen, scene: Scene): void {
  const { room, company, parts, hand, isDealing } = scene;
  const { level, counts, party, awaited } = stage.state;
  const layout = company.layout();
  const venue = at(room.venues, venueOf(level));
  const sitters = company.sitters().filter(({ seat }) => !parts.plate(seat).isGone);
  const usual = company.deck();
  const deck = { ...usual, source: parts.source?.() ?? usual.source };
  const dealt = (cards: LaidCard[]): LaidCard[] =>
    isDealing ? cards.map((laid, index) => ({ ...laid, delayMs: DEAL_MS * index })) : cards;

  drawBackdrop(
    stage,
    pen,
    (picture, area) => paintSetting(picture, area, layout, venue),
    `venue ${level}`,
  );
  for (const sitter of sitters) drawRival(stage, pen, sitter, layout.scale);
  drawBackdrop(
    stage,
    pen,
    (picture, area) => paintTable(picture, area, layout, venue, room.surface),
    `table ${level} ${counts.length}`,
  );
  parts.paint?.(pen);

  for (const sitter of sitters) {
    const holder = (sitter.seat - party.near + counts.length) % counts.length;
    const backs = backsOf(sitter, at(counts, sitter.seat), layout).map((back) => ({
      ...back,
      holder,
    }));
    drawCards(stage, pen, dealt(backs), deck);
    drawFingers(pen, sitter, layout.scale);
  }
  const taken = parts.taken?.();
  if (taken) {
    const spot = centreOf(at(layout.places, taken.seat).plate);
    const pose = { at: spot, from: spot, faceUp: true, scale: TUCKED_WIDTH / layout.cardWidth };
    const unheld = taken.cards.filter((card) => !hand.some((held) => held.card === card));
    drawCards(
      stage,
      pen,
      unheld.map((card, index) => ({ ...pose, card, delayMs: 30 * index })),
      deck,
    );
  }

  const plates = layout.places.map((place, seat) => ({ place, seat, plate: parts.plate(seat) }));
  for (const { place, seat, plate } of plates) {
    drawNameplate(pen, place, {
      ...plate,
      color: plate.color ?? darken(room.color, 0.35),
      name: company.nameOf(seat),
      stars: STARS[at(party.sitters, seat)],
      isOnTurn: awaited.length === 1 && awaited[0] === seat,
    });
  }
  scene.drawBar();
  drawCards(stage, pen, [...parts.laid(), ...dealt(hand)], deck);
  for (const { place, plate } of plates) drawBadge(pen, place, plate);
  parts.paintOver?.(pen);
  for (const sitter of sitters) drawRemark(stage, pen, sitter, layout.scale);
}
