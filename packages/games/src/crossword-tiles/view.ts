import { at, createRng, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  type Button,
  centreOf,
  type Coaching,
  contains,
  type Drag,
  drawBackdrop,
  drawButtons,
  drawSlab,
  easeBack,
  formatScore,
  type Grid,
  inset,
  ORIGIN,
  type Pen,
  placed,
  type Placement,
  pressButton,
  type Rect,
  rectAround,
  shape,
  shifted,
  type Sound,
  sounds,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { lit } from '../kits/arcade/view/toon';
import { type Company, drawPlates, playerName } from '../kits/board/view/plates';
import { squareLabel } from '../kits/puzzles/view/desk';
import { MORNING } from '../kits/puzzles/view/music';
import { ALPHABET } from '../kits/words/alphabet';
import { DOWN, MIDDLE, RACK, SIZE } from './board';
import { type Cue, HIDDEN, match, type Pond, type State } from './match';
import { t } from './messages';
import { RIVALS } from './meta';
import { playFor } from './opponent';
import { buttonsFor, submit } from './view/controls';
import { createDraft, type PondStage } from './view/draft';
import { reasonFor } from './view/hint';
import { type Layout, layoutFor } from './view/layout';
import { drawDragonfly, drawLily, drawPond, drawTile, drawWater, PETALS } from './view/pond';

const PLOP: Sound = { frequency: 300, volume: 0.45, release: 0.14, slide: 12 };
const SIDE_COLORS = [
  { name: t('Pink'), color: PETALS[2] },
  { name: t('Gold'), color: PETALS[3] },
];

export function createView(stage: PondStage): View<AtTable<State>, Cue> {
  const draft = createDraft(stage);
  const pond = (): Pond => stage.state.position;
  const layout = (): Layout => layoutFor(stage.size);
  let order = range(RACK);
  let mixes = 0;
  let carried: { place: number; point: Vec } | undefined;
  let hintedWord: string | undefined;

  const company: Company = {
    rivals: RIVALS,
    sides: SIDE_COLORS,
    plateSpot: (side) => ({
      ...at(layout().plates, Number(side !== stage.state.party.near)),
      scale: stage.size.portrait ? 0.88 : 1.15,
    }),
    drawToken: (pen, side) => drawLily(pen, at(SIDE_COLORS, side).color),
    noteOf: (side) => formatScore(at(pond().scores, side)),
    spiritsOf: (side) => Math.trunc((at(pond().scores, side) - at(pond().scores, 1 - side)) / 25),
  };
  const buttons = (): Button[] =>
    buttonsFor(stage, draft, () => void (order = createRng((mixes += 1)).shuffled(order)));

  function areaOf(place: number): Rect {
    const laid = draft.tiles.find((tile) => tile.place === place);
    return laid ? layout().grid.cell(laid.cell) : at(layout().rack, at(order, place));
  }

  function tapTile(place: number): void {
    const { swapping, tiles } = draft;
    if (swapping)
      draft.swapping = swapping.includes(place)
        ? swapping.filter((one) => one !== place)
        : [...swapping, place];
    else if (tiles.some((tile) => tile.place === place)) draft.takeBack(place);
    else draft.set(place);
  }

  function press(start: Vec): Drag | undefined {
    if (pressButton(stage, buttons(), start) || stage.state.party.you === null) return undefined;
    draft.blank = undefined;
    const place = draft.rack().findIndex((_, one) => contains(areaOf(one), start));
    const cell = layout().grid.indexAt(start);
    if (place < 0) {
      if (cell !== undefined) draft.point(cell);
      return undefined;
    }
    const lifted = (point: Vec): Vec => xy(point.x, point.y - (stage.size.touch ? 34 : 0));
    return {
      move(point) {
        if (!draft.swapping && (carried || vec.distance(point, start) > 8))
          carried = { place, point: lifted(point) };
      },
      release() {
        const target = carried && layout().grid.indexAt(carried.point);
        if (place >= draft.rack().length) draft.clear();
        else if (!carried) tapTile(place);
        else if (target === undefined) draft.takeBack(place);
        else draft.set(place, target);
        carried = undefined;
      },
      cancel: () => (carried = undefined),
    };
  }

  function drawLetter(pen: Pen, letter: string, color: string, placement: Placement): void {
    placed(pen, placement, () =>
      stage.cached(pen, `${letter} ${color}`, rectAround(ORIGIN, 42), (sprite) =>
        drawTile(sprite, letter, color),
      ),
    );
  }

  function drawBoard(pen: Pen, grid: Grid): void {
    const { board, last, dragonfly } = pond();
    const scale = grid.cellSize / 40;
    board.forEach((letter, cell) => {
      const entrance = last.includes(cell)
        ? { from: 0.01, delayMs: 70 * last.indexOf(cell), easing: easeBack }
        : {};
      if (letter)
        drawLetter(pen, letter, last.includes(cell) ? '#ffd978' : '#fff1cf', {
          ...grid.centre(cell),
          scale: scale * stage.tweens.value(`tile ${cell}`, 1, entrance),
        });
    });
    const aimed = carried ? grid.indexAt(carried.point) : draft.cursor;
    if (aimed !== undefined && !board[aimed]) {
      box(pen, inset(grid.cell(aimed), 1), 7, { fill: '#8a1f5060', stroke: '#ffffff', width: 2.5 });
      placed(pen, { ...grid.centre(aimed), scale, angle: draft.way === DOWN ? TAU / 4 : 0 }, () =>
        shape(pen, 'M-8 0H8M1-7l7 7-7 7', { stroke: '#ffffff', width: 3 }),
      );
    }
    if (dragonfly === null) return;
    const perch = stage.tweens.point('dragonfly', grid.centre(dragonfly), { durationMs: 700 });
    placed(pen, { ...perch, scale, angle: 0.5 + 0.1 * Math.sin(stage.timeMs / 600) }, () =>
      drawDragonfly(pen, stage.timeMs),
    );
  }

  function drawRack(pen: Pen): void {
    const isSound = typeof draft.verdict() !== 'string';
    draft.rack().forEach((letter, place) => {
      if (letter === HIDDEN) return;
      const laid = draft.tiles.find((tile) => tile.place === place);
      const held = carried?.place === place ? carried.point : undefined;
      const isMarked = draft.swapping?.includes(place);
      const area = shifted(areaOf(place), 0, isMarked ? -10 : 0);
      const spot = stage.tweens.point(
        `rack ${place} ${Math.floor((stage.state.plies + 1 - stage.state.party.near) / 2)}`,
        held ?? centreOf(area),
        { durationMs: held ? 1 : 140 },
      );
      drawLetter(
        pen,
        laid?.letter ?? letter,
        isMarked ? '#ffb0a0' : laid ? (isSound ? '#c4f59a' : '#ffffff') : '#fff1cf',
        { ...spot, scale: area.width / 40 },
      );
    });
  }

  function coach(): Coaching | undefined {
    const verdict = draft.verdict();
    if (draft.blank) return { words: t('Which letter is the blank?') };
    if (draft.swapping) return { words: t('Mark the tiles to swap, or none to pass') };
    if (hintedWord) return { words: hintedWord, path: [centreOf(at(layout().keys, 2))] };
    if (typeof verdict === 'string' && draft.tiles.length > 1) return { words: verdict };
    return stage.fresh ? { words: t('Spell a word through the middle flower') } : undefined;
  }

  return {
    draw(pen) {
      const { grid, rack, bag } = layout();
      stage.music(MORNING);
      drawBackdrop(stage, pen, (picture, area) => {
        drawWater(picture, area);
        drawPond(picture, grid);
        drawSlab(
          picture,
          inset({ ...at(rack, 0), width: RACK * at(rack, 0).width }, -3),
          '#8a5a30',
          14,
        );
      });
      drawBoard(pen, grid);
      drawPlates(stage, pen, company, match.places(stage.state));
      placed(pen, bag, () =>
        shape(
          pen,
          'M-11-22Q0-17 11-22L7-12C26-2 24 21 0 21S-26-2-7-12z',
          lit(pen, '#c98a4a', 22, 1.5),
        ),
      );
      text(pen, String(pond().bag.length), xy(bag.x, bag.y + 6), {
        size: 16,
        weight: 700,
        outline: '#5a3418',
      });
      drawRack(pen);
      if (draft.blank) box(pen, grid.area, 8, '#0a3a50c0');
      drawButtons(pen, buttons());
    },
    cue(cue) {
      const name = playerName(stage.state, company, cue.seat);
      hintedWord = undefined;
      if (cue.kind === 'swapped')
        return stage.effects.shout(
          cue.tiles > 0 ? t('{name}: swap', { name }) : t('{name}: pass', { name }),
          { size: 26 },
        );
      draft.tiles = draft.tiles.filter(({ cell }) => !pond().board[cell]);
      const spots = pond().last.map(layout().grid.centre);
      spots.forEach((spot, step) => {
        stage.sound(PLOP, { step, delayMs: 70 * step });
        stage.effects.ring(spot, { color: '#ffffff', radius: 36, delayMs: 70 * step });
      });
      stage.effects.float(spots.at(-1) ?? ORIGIN, t('+{points}', { points: cue.points }), {
        size: 28,
        color: '#fff06a',
        delayMs: 250,
      });
      stage.announce(
        t('{name}: {word}, for {points}', { name, word: cue.word, points: cue.points }),
      );
      if (cue.caught) stage.sound(sounds.coin, { delayMs: 400 });
      if (cue.tiles === RACK) stage.effects.shout(t('Big splash!'));
    },
    press,
    key({ key }) {
      const last = draft.tiles.at(-1);
      if (stage.state.party.you === null) return false;
      // H is the hint, until she has chosen a square to type on.
      if (ALPHABET.includes(key) && !draft.swapping && (draft.blank || draft.cursor !== undefined))
        draft.type(key);
      else if (key === 'backspace' && last) draft.takeBack(last.place);
      else if (key === 'enter' && last) submit(stage, draft);
      else return false;
      return true;
    },
    targets: () => {
      if (stage.state.party.you === null) return [];
      if (draft.blank) return buttons();
      const squares = pond().board.map((letter, cell) => ({
        id: `cell ${cell}`,
        label: squareLabel(SIZE, cell, letter || t('empty')),
        area: layout().grid.cell(cell),
        first: cell === MIDDLE,
        choose: () => draft.point(cell),
      }));
      const tiles = draft.rack().map((letter, place) => ({
        id: `tile ${place}`,
        label: t('Tile {letter}', { letter }),
        area: at(layout().rack, at(order, place)),
        choose: () => tapTile(place),
      }));
      return [...squares, ...tiles, ...buttons()];
    },
    coach,
    hint() {
      const play = playFor(pond(), 'hard');
      draft.clear();
      if (!play) draft.swapping = [];
      for (const { cell, letter } of play?.tiles ?? []) {
        draft.cursor = cell;
        draft.type(letter.toLowerCase());
      }
      hintedWord = play && reasonFor(pond(), play);
    },
    undone() {
      hintedWord = undefined;
      draft.clear();
    },
    endHoldMs: 2000,
    summary() {
      const [own, other] = [0, 1].map((side) => at(pond().scores, side));
      const name = playerName(stage.state, company, 1);
      return {
        title:
          own === other
            ? t('A draw')
            : match.places(stage.state)?.[0] === 1
              ? t('You win!')
              : t('{name} wins', { name }),
        facts: [0, 1].map(
          (seat) => [playerName(stage.state, company, seat), company.noteOf(seat)] as const,
        ),
      };
    },
  };
}
