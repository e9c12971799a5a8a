/** A finished or pasted game, to step through, with its slips marked. */
import { button, div, element, fill } from '@playloft/engine/player';
import { at, clamp } from '@playloft/engine/rules';
import { disc, line, placed } from '@playloft/engine/stage';
import { type Opinion, opinionOf, type Slip, slipBetween } from '../annotation';
import { notationOf } from '../laws';
import { t } from '../messages';
import { openingOf } from '../openings';
import { type Fault, MOST_CHARACTERS, readPgn, type Score, scoreOf, writePgn } from '../pgn';
import { fileOf, fromOf, pieceOn, type Ply, rankOf, SQUARES, toOf } from '../position';
import { drawSquare, PALETTE } from './board-art';
import { drawPiece, PIECE_UNITS } from './piece-art';

const SQUARE_PIXELS = 72;
const SLIPS: Record<Slip, { mark: string; color: string }> = {
  blunder: { mark: '??', color: '#ff8a98' },
  mistake: { mark: '?', color: '#ffb45a' },
  inaccuracy: { mark: '?!', color: '#ffe98a' },
};

function complaintOf(fault: Fault): string {
  if (fault.fault === 'move')
    return t('Move {number} cannot be played: {move}', {
      number: fault.number,
      move: fault.written.slice(0, 20),
    });
  if (fault.fault === 'position') return t('Its starting position needs one king of each colour.');
  return fault.fault === 'long'
    ? t('That is over {most} characters, or 600 moves.', { most: MOST_CHARACTERS })
    : t('Paste a game’s moves here first.');
}

function paint(
  canvas: HTMLCanvasElement,
  { position, lastPly }: Score['boards'][number],
  better?: Ply,
): void {
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const side = SQUARE_PIXELS;
  const centreOf = (square: number): { x: number; y: number } => ({
    x: side * (fileOf(square) + 0.5),
    y: side * (7.5 - rankOf(square)),
  });
  for (const square of SQUARES) {
    const { x, y } = centreOf(square);
    const area = { x: x - side / 2, y: y - side / 2, width: side, height: side };
    const piece = pieceOn(position, square);
    drawSquare(pen, area, (fileOf(square) + rankOf(square)) % 2 === 0, square);
    if (lastPly !== null && [fromOf(lastPly), toOf(lastPly)].includes(square))
      disc(pen, { x, y }, 0.48 * side, `${PALETTE.mark}aa`);
    if (piece) placed(pen, { x, y, scale: side / PIECE_UNITS }, () => drawPiece(pen, piece));
  }
  if (better === undefined) return;
  line(pen, [centreOf(fromOf(better)), centreOf(toOf(better))], `${PALETTE.move}cc`, 12);
  disc(pen, centreOf(toOf(better)), 16, PALETTE.move);
}

function showScore({ boards }: Score, holder: HTMLElement): void {
  const opinions: Opinion[] = [];
  const canvas = element('canvas', {
    width: 8 * SQUARE_PIXELS,
    height: 8 * SQUARE_PIXELS,
    ariaHidden: 'true',
  });
  const remark = element('p', { role: 'status' });
  const written = at(boards, boards.length - 1).notation;
  const wordsFor = (turn: number): string =>
    `${turn % 2 === 1 ? `${(turn + 1) / 2}. ` : ''}${at(written, turn - 1)}`;
  const moves = written.map((_, index) =>
    element('button', { type: 'button', onclick: () => show(index + 1) }, wordsFor(index + 1)),
  );
  let shown = 0;

  function slipAt(turn: number): Slip | undefined {
    const [before, after] = [opinions[turn - 1], opinions[turn]];
    return before && after && slipBetween(before, at(boards, turn).lastPly, after);
  }

  function show(turn: number): void {
    shown = clamp(turn, 0, written.length);
    const slip = slipAt(shown);
    const better = slip && opinions[shown - 1]?.best;
    paint(canvas, at(boards, shown), better);
    moves.forEach((move, index) => (move.ariaCurrent = String(index + 1 === shown)));
    remark.textContent =
      slip && better
        ? t(
            '{slip, select, blunder {A blunder} mistake {A mistake} other {An inaccuracy}}. {move} was better.',
            {
              slip,
              move: notationOf(at(boards, shown - 1).position, better),
            },
          )
        : (openingOf(at(boards, shown).notation) ?? '');
  }

  /** One position at a time, so that the sheet stays lively. */
  function judgeNext(): void {
    const board = boards[opinions.length];
    if (!board || !canvas.isConnected) return;
    const turn = opinions.push(opinionOf(board)) - 1;
    const [slip, move] = [slipAt(turn), moves[turn - 1]];
    if (slip && move) {
      move.append(SLIPS[slip].mark);
      move.style.color = SLIPS[slip].color;
    }
    if (turn === shown) show(turn);
    setTimeout(judgeNext);
  }

  const steps = div(
    'player-row',
    button(t('Previous'), undefined, () => show(shown - 1)),
    button(t('Next'), undefined, () => show(shown + 1)),
  );
  const list = div('player-moves', ...moves);
  list.dir = 'ltr';
  fill(holder, canvas, remark, steps, list);
  show(written.length);
  setTimeout(judgeNext);
}

export function openReview(notation: readonly string[]): HTMLElement {
  const holder = div('player-study');
  const field = element('textarea', { rows: 4, dir: 'ltr', ariaLabel: t('The game as PGN') });
  const note = element('p', { role: 'alert' });

  function take(score: Score | Fault): void {
    note.textContent = 'fault' in score ? complaintOf(score) : '';
    if (!('fault' in score)) showScore(score, holder);
  }

  async function copy(): Promise<void> {
    field.select();
    await navigator.clipboard.writeText(field.value);
    note.textContent = t('Copied');
  }

  const played = scoreOf(notation);
  if (notation.length > 0 && !('fault' in played)) field.value = writePgn(played);
  take(played);
  const tools = div(
    'player-row',
    // Where the browser refuses, the text is left selected.
    button(t('Copy PGN'), undefined, () => void copy().catch(() => {})),
    button(t('Read PGN'), undefined, () => take(readPgn(field.value))),
  );
  return div('player-study', holder, field, note, tools);
}
