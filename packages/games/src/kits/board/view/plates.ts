/** The players' plates, and the room that they leave for the board. */
import { at, range, STRENGTHS, type Vec } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  disc,
  nameAt,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  type Stage,
  type StageSize,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawPlate } from '../../rivals/view/plate';
import { type Animal, drawPortrait, type Mood } from '../../rivals/view/portrait';
import { type Open, type Position, sideAt } from '../open-match';
import type { Rivals } from '../rivals';

export type PlateSpot = Vec & { scale?: number };

export interface Company {
  rivals: Rivals;
  sides: readonly { name: string; color: string }[];
  /** For a board that is too wide to have them beside it. */
  platesOnTop?: boolean;
  /** For a table that seats the players in its own way. */
  plateSpot?(side: number): PlateSpot | undefined;
  /** Paints one of a side's pieces, with a radius of 20. */
  drawToken(pen: Pen, side: number): void;
  /** What a side has won so far, for its plate. */
  noteOf(side: number): string;
  /** Above zero while a side is doing well, and below while it is not. */
  spiritsOf(side: number): number;
}

type Table = AtTable<Open<Position>>;

const PEOPLE: readonly Animal[] = ['cat', 'bear', 'frog', 'panda', 'owl', 'rabbit', 'fox'];
const CROWDED_SCALE = 0.66;
const PLATE = rectAround(ORIGIN, 164, 50);

export function roomFor({ width, height, portrait }: StageSize, sides = 2): Rect {
  if (!portrait) return rect(PLATE.width + 12, 6, width - 2 * PLATE.width - 24, height - 12);
  if (sides > 2) return rect(4, 64, width - 8, height - 128);
  const tall = Math.min(height - 70, width + 40);
  return rect(4, 64 + (height - 70 - tall) / 5, width - 8, tall);
}

/** Places around a board where something may lie on the table. */
export function propSpots({ portrait, height }: StageSize, board: Rect): Vec[] {
  const [right, bottom] = [board.x + board.width, board.y + board.height];
  if (portrait) {
    const y = Math.max(bottom + 54, (bottom + height) / 2);
    return [xy(board.x + 36, y), xy(board.x + board.width / 2, y), xy(right - 36, y)];
  }
  const [high, low] = [height * 0.17, height * 0.82];
  return [xy(board.x - 90, high), xy(board.x - 95, low), xy(right + 90, high), xy(right + 90, low)];
}

function plateAt({ width, height, portrait }: StageSize, place: number, sides: number): Vec {
  const isRight = place === 1 || place === 2;
  const isLow = place >= 2;
  const offset = portrait ? Math.min(width / 4, 120) : Math.min(width / 2 - 88, height / 2 + 110);
  const x = width / 2 + (isRight ? offset : -offset);
  const stacked = sides > 2 ? (isLow ? 45 : -45) : 0;
  const y = portrait ? (isLow ? height - 33 : 33) : height / 2 + stacked;
  return xy(x, y);
}

/** Where several computers play, each has the name of its side. */
export function playerName(table: Table, { rivals, sides }: Company, seat: number): string {
  const sitter = at(table.party.sitters, seat);
  const isRival = sitter !== 'person' && seat === 1;
  return nameAt(
    table.party,
    seat,
    (isRival ? rivals[sitter] : at(sides, sideAt(table, seat))).name,
  );
}

export function drawPlates(
  stage: Stage<Table, never>,
  pen: Pen,
  company: Company,
  places: number[] | undefined,
): void {
  const table = stage.state;
  const { sitters, near } = table.party;
  const size = { ...stage.size, portrait: stage.size.portrait || !!company.platesOnTop };
  const [, second = 'person'] = sitters;
  const rival = second === 'person' ? undefined : (company.rivals[second].animal as Animal);
  const others = PEOPLE.filter((animal) => animal !== rival);
  for (const seat of range(table.sides)) {
    const [side, sitter] = [sideAt(table, seat), at(sitters, seat)];
    const active = !places && side === table.position.side;
    const spirits = places ? (places[seat] === 1 ? 1 : -1) : company.spiritsOf(side);
    const feeling: Mood = spirits > 0 ? 'happy' : spirits < 0 ? 'sad' : 'calm';
    const crowded = company.plateSpot?.(side);
    const centre = crowded ?? plateAt(size, (seat + table.sides - near) % table.sides, table.sides);
    placed(pen, { scale: crowded ? CROWDED_SCALE : 1, ...centre }, () => {
      box(pen, PLATE, PLATE.height / 2, '#120d2e90');
      const under = drawPlate(stage, pen, PLATE, {
        name: playerName(table, company, seat),
        animal: rival && seat === 1 ? rival : at(others, seat),
        picture: table.party.faces?.[seat],
        mood: active && sitter !== 'person' ? 'thinking' : feeling,
        active,
        color: at(company.sides, side).color,
      });
      text(pen, company.noteOf(side), under, {
        size: 15,
        weight: 700,
        align: 'left',
        maxWidth: 76,
      });
      placed(pen, { x: PLATE.width / 2 - 21, y: 5, scale: 0.6 }, () =>
        stage.cached(pen, `token ${side}`, rectAround(ORIGIN, 50), (sprite) =>
          company.drawToken(sprite, side),
        ),
      );
    });
  }
}

/** For the choice of rival. */
export function rivalPictures(rivals: Rivals): (pen: Pen, value: string) => void {
  return (pen, value) => {
    const strength = STRENGTHS.find((one) => one === value);
    disc(pen, ORIGIN, 46, '#ffffff30');
    placed(pen, { y: 8, scale: 1.6 }, () =>
      drawPortrait(pen, strength ? (rivals[strength].animal as Animal) : 'bear', 'happy'),
    );
  };
}
