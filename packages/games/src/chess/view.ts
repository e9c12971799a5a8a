import { at, createRng, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  chip,
  disc,
  drawBackdrop,
  easeBack,
  fade,
  glow,
  inset,
  ORIGIN,
  type Pen,
  placed,
  type Sound,
  sounds,
  type Summary,
  type View,
} from '@playloft/engine/stage';
import { t } from './messages';
import { reactToDrill, summaryOfDrill } from '../kits/board/view/drills';
import { isRight, movesToMate } from './drill';
import { openingOf } from './openings';
import { bestPly } from './opponent';
import type { Ending } from './laws';
import { isInCheck, legalPlies } from './plies';
import {
  fromOf,
  kingOf,
  pieceOn,
  promotionOf,
  rankOf,
  SQUARES,
  toOf,
  victimSquare,
} from './position';
import { type Cue, isDecisive, seatOf } from './match';
import { drawBoard, drawRoom, PALETTE } from './view/board-art';
import {
  type ChessStage,
  type Hand,
  isOwn,
  layoutOf,
  letGo,
  pliesFrom,
  press,
  promotionArea,
  type Shown,
  targets,
} from './view/hand';
import type { Layout } from './view/layout';
import { drawPanels, playerName, stampPiece } from './view/panels';

const KNOCK: Sound = {
  frequency: 310,
  volume: 0.9,
  wave: 'triangle',
  release: 0.045,
  noise: 0.8,
  slide: -9,
};
const NAMED_PLIES = 16;
const SLIDE_MS = 190;
const ENDINGS: Record<Ending, string> = {
  checkmate: t('Checkmate'),
  stalemate: t('Stalemate'),
  repetition: t('Threefold repetition'),
  'fifty-moves': t('Fifty-move rule'),
  'dead-position': t('Too few pieces'),
  agreement: t('Draw agreed'),
  time: t('Out of time'),
};

function drawMarks({ state }: ChessStage, pen: Pen, layout: Layout, hand: Hand): void {
  const { position, lastPly } = state;
  const size = layout.squareSize;
  for (const square of lastPly === null ? [] : [fromOf(lastPly), toOf(lastPly)])
    box(pen, layout.areaOf(square), 0, fade(PALETTE.mark, 0.5));
  if (isInCheck(position))
    glow(pen, layout.centreOf(kingOf(position, position.side)), size * 0.85, PALETTE.danger, 1);
  const hovered = hand.carried && layout.squareAt(hand.carried);
  for (const square of [hand.selected, hovered]) {
    if (square !== undefined)
      box(pen, inset(layout.areaOf(square), 1.5), 4, {
        fill: fade(PALETTE.move, 0.35),
        stroke: PALETTE.move,
        width: 3,
      });
  }
  for (const ply of pliesFrom(state, hand.selected)) {
    const centre = layout.centreOf(toOf(ply));
    if (pieceOn(position, victimSquare(position, ply)))
      disc(pen, centre, size * 0.44, { stroke: PALETTE.move, width: 3.5 });
    else disc(pen, centre, size * 0.16, fade(PALETTE.move, 0.85));
  }
}

function drawPieces(stage: ChessStage, pen: Pen, layout: Layout, hand: Hand): void {
  const { position, origins, lastPly, ending } = stage.state;
  const front = hand.selected ?? (lastPly === null ? undefined : toOf(lastPly));
  const occupied = SQUARES.filter((square) => pieceOn(position, square));
  for (const square of occupied.toSorted((a, b) => Number(a === front) - Number(b === front))) {
    const name = `piece ${at(origins, square)}`;
    const picked = square === hand.selected;
    const held =
      picked && hand.carried
        ? { ...hand.carried, y: hand.carried.y - (stage.size.touch ? 34 : 0) }
        : undefined;
    const spot = stage.tweens.point(name, held ?? layout.centreOf(square), {
      durationMs: held ? 30 : SLIDE_MS,
    });
    const entrance = stage.fresh
      ? { from: 0, delayMs: 12 * (square % 8) + 25 * rankOf(square) }
      : {};
    const scale = stage.tweens.value(`${name} size`, held ? 1.35 : picked ? 1.12 : 1, {
      ...entrance,
      easing: easeBack,
    });
    const toppled = ending === 'checkmate' && square === kingOf(position, position.side);
    const angle = stage.tweens.value(`${name} tilt`, toppled ? 1.35 : 0, {
      delayMs: 450,
      durationMs: 450,
      easing: easeBack,
    });
    placed(pen, { ...spot, scale, angle }, () =>
      stampPiece(stage, pen, pieceOn(position, square), ORIGIN, layout.squareSize * 0.98),
    );
  }
}

function drawPromotions(stage: ChessStage, pen: Pen, layout: Layout, { promotions }: Hand): void {
  if (promotions.length === 0) return;
  const { x, y } = centreOf(layout.board);
  box(pen, layout.board, 0, fade('#120d2e', 0.65));
  chip(pen, t('Promote to'), { x, y: y - 58 }, { size: 16 });
  promotions.forEach((ply, index) => {
    const area = promotionArea(layout, index);
    box(pen, area, 14, { fill: PALETTE.maple, stroke: PALETTE.mark, width: 2 });
    stampPiece(stage, pen, stage.state.position.side * promotionOf(ply), centreOf(area), 56);
  });
}

function react(stage: ChessStage, cue: Cue): void {
  const { effects, state } = stage;
  const layout = layoutOf(stage);
  const call = (words: string): void =>
    effects.shout(words, { y: centreOf(layout.board).y, size: 36 });
  if (cue.kind === 'solved' || cue.kind === 'missed') return reactToDrill(stage, cue);
  if (cue.kind === 'flagged') return call(ENDINGS.time);
  if (cue.kind === 'offered') {
    const words = cue.declined ? t('Let’s play on') : t('Draw offered');
    call(words);
    return stage.announce(words);
  }
  const spot = layout.centreOf(cue.victimAt);
  stage.sound(KNOCK, { delayMs: SLIDE_MS / 2 });
  stage.announce(
    t('{name}: {move}', {
      name: playerName(state, -state.position.side),
      move: state.notation.at(-1) ?? '',
    }),
  );
  if (cue.victim) {
    effects.play(520, (pen, share) => {
      const flung = {
        x: spot.x + 46 * share,
        y: spot.y - 110 * share * (1 - share),
        angle: 2.2 * share,
        opacity: 1 - share ** 2,
      };
      placed(pen, flung, () =>
        stampPiece(stage, pen, cue.victim, ORIGIN, layout.squareSize * 0.98),
      );
    });
    effects.burst(spot, {
      colors: [PALETTE.mark, '#ffffff'],
      form: 'spark',
      count: 8,
      reach: 38,
      delayMs: 90,
    });
    stage.sound(sounds.thud, { delayMs: SLIDE_MS / 2 });
  }
  if (promotionOf(cue.ply)) effects.ring(spot, { color: PALETTE.mark, radius: 50 });
  if (state.ending) return call(ENDINGS[state.ending]);
  if (!cue.check) return;
  effects.float(
    layout.centreOf(kingOf(state.position, state.position.side)),
    t('Check!', { context: 'chess' }),
    {
      color: '#ff9aa8',
    },
  );
  stage.sound(sounds.note, { step: 3, delayMs: 150 });
}

function summaryOf(state: Shown): Summary {
  if (state.drill) return summaryOfDrill(state.drill);
  const winner = playerName(state, -state.position.side);
  const isYours = state.party.you === seatOf(-state.position.side);
  const verdict = isYours ? t('You win!') : t('{name} wins', { name: winner });
  return {
    title: isDecisive(state.ending) ? verdict : t('A draw', { context: 'nobody won' }),
    facts: [
      [t('Ending', { context: 'how the game ended' }), state.ending ? ENDINGS[state.ending] : ''],
      [t('Moves'), String(Math.ceil(state.notation.length / 2))],
    ],
  };
}

export function createView(stage: ChessStage): View<Shown, Cue> {
  const hand: Hand = { promotions: [], scrolled: 0 };
  const pathOf = (...squares: number[]): Vec[] =>
    squares.map((square) => layoutOf(stage).centreOf(square));

  return {
    draw(pen) {
      const layout = layoutOf(stage);
      drawBackdrop(stage, pen, (picture) => {
        drawRoom(picture, stage.size);
        drawBoard(picture, layout);
      });
      drawPanels(stage, pen, layout, hand);
      drawMarks(stage, pen, layout, hand);
      drawPieces(stage, pen, layout, hand);
      drawPromotions(stage, pen, layout, hand);
    },
    cue(cue) {
      hand.scrolled = 0;
      react(stage, cue);
    },
    press: (point) => press(stage, hand, point),
    hover: (point) =>
      stage.state.party.canMove && isOwn(stage.state, layoutOf(stage).squareAt(point)),
    targets: () => targets(stage, hand),
    key({ action }) {
      if (action === 'back') letGo(hand);
      return action === 'back';
    },
    undone: () => letGo(hand),
    coach() {
      const { drill, notation } = stage.state;
      if (drill) {
        const moves = Math.max(1, movesToMate(stage.state, drill));
        return {
          words: t('Puzzle {number}: White mates in {moves}', { number: drill.solved + 1, moves }),
        };
      }
      const opening = notation.length <= NAMED_PLIES ? openingOf(notation) : undefined;
      if (opening && !stage.fresh) return { words: opening };
      if (!stage.fresh || hand.selected !== undefined || !stage.state.party.canMove)
        return undefined;
      const kingsPawn = stage.state.position.side > 0 ? pathOf(0x14, 0x34) : pathOf(0x64, 0x44);
      return {
        words: t('Drag or tap a piece'),
        path: kingsPawn,
      };
    },
    hint() {
      const { state } = stage;
      const { drill, position } = state;
      const answer = drill && legalPlies(position).find((one) => isRight(state, drill, one));
      const ply = answer ?? bestPly(state, createRng(0));
      stage.demonstrate(pathOf(fromOf(ply), toOf(ply)));
    },
    summary: () => summaryOf(stage.state),
    endHoldMs: 1800,
  };
}
