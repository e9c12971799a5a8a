import { at, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  clipped,
  type Coaching,
  createViewport,
  darken,
  divide,
  drawBackdrop,
  drawButtons,
  fade,
  finish,
  ORIGIN,
  type Pen,
  placed,
  pressButton,
  rectAround,
  shape,
  shifted,
  type Sound,
  sounds,
  type Stage,
  type Target,
  type View,
} from '@playloft/engine/stage';
import { EVENING } from '../kits/puzzles/view/music';
import { parSummary } from '../kits/puzzles/view/par';
import { artOf, PAGES } from '../kits/storybook/pages';
import { t } from './messages';
import { groupOf, type Move } from './rules';
import {
  type Cue,
  easiestIn,
  isEdge,
  isHome,
  middleOf,
  type Piece,
  SIDE,
  type State,
} from './state';
import { outlinesOf } from './view/cutting';
import { createHand } from './view/hand';
import { createPhoto } from './view/photo';
import {
  drawMat,
  drawPage,
  drawPiece,
  drawPieceShadow,
  drawTable,
  MAT,
  matColor,
  PICTURE,
  SIGNS,
} from './view/table';
import { createTray, drawTray, roomFor } from './view/tray';

const CLICK: Sound = {
  frequency: 420,
  volume: 0.5,
  wave: 'triangle',
  release: 0.07,
  jump: 210,
  jumpAfter: 0.03,
};

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const { columns, look, page, picture } = stage.state;
  const girth = SIDE / columns;
  const outlines = outlinesOf(stage.state);
  const parts = artOf(at(PAGES, page));
  const photo =
    picture === 'photo' ? createPhoto((reason) => stage.nudge(undefined, reason)) : undefined;
  const viewport = createViewport(stage, {
    window: () => roomFor(stage.size).window,
    world: MAT,
    mostZoom: 4,
  });
  const tray = createTray(stage);
  const hand = createHand(stage, viewport, tray);
  let isPeeking = true;
  let hinted: number | undefined;
  let solvedMs = 0;
  let streak = 0;

  function buttons(): (Button & { sign: string })[] {
    const plans: [keyof typeof SIGNS, string, () => unknown, boolean?][] = [
      ['back', t('Earlier pieces'), () => tray.turn(-1)],
      ['edges', t('Edge pieces only'), () => (tray.edgesOnly = !tray.edgesOnly), tray.edgesOnly],
      ['peek', t('Show the picture'), () => (isPeeking = !isPeeking), isPeeking],
      ['zoom', t('Zoom'), () => viewport.zoomBy(1.6) || viewport.zoomBy(0.1)],
      ['on', t('More pieces'), () => tray.turn(1)],
    ];
    if (photo) plans.push(['camera', t('Choose a photo'), photo.choose]);
    const areas = divide(roomFor(stage.size).keys, plans.length, 1, 2);
    return plans.map(([id, label, choose, isOn], place) => ({
      id,
      label,
      choose,
      sign: SIGNS[id],
      words: '',
      area: at(areas, place),
      color: isOn ? '#e8a21c' : '#c9503c',
    }));
  }

  function paint(pen: Pen): void {
    const image = photo?.image();
    if (image) pen.drawImage(image, 0, 0, SIDE, SIDE);
    else stage.cached(pen, `page ${page}`, PICTURE, (sheet) => drawPage(sheet, parts));
  }

  function drawFrame(pen: Pen): void {
    const { pieces } = stage.state;
    drawMat(pen, look);
    if (pieces.every(isHome) && !photo) return drawPage(pen, parts, stage.timeMs - solvedMs);
    paint(pen);
    const cover = stage.tweens.value('cover', isPeeking ? 0.72 : 1);
    const gaps = pieces.filter((piece) => !isHome(piece)).map(({ home }) => at(outlines, home));
    finish(pen, fade(darken(matColor(look), 0.3), cover), new Path2D(gaps.join('')));
    for (const { home } of pieces.filter(isHome))
      shape(pen, at(outlines, home), { stroke: '#2a1a3060', width: girth / 70 });
  }

  function drawGroup(pen: Pen, group: readonly Piece[], offset: Vec, lift: number): void {
    placed(pen, offset, () => {
      for (const { home } of group) drawPieceShadow(pen, at(outlines, home), lift * girth);
      for (const { home } of group) drawPiece(pen, at(outlines, home), girth, () => paint(pen));
    });
  }

  function drawMatPieces(pen: Pen): void {
    const { state } = stage;
    const held = hand.held && at(state.pieces, hand.held.piece);
    for (const piece of state.pieces) {
      if (
        !piece.offset ||
        isHome(piece) ||
        piece.group !== piece.home ||
        (piece.group === held?.group && hand.held?.spot)
      )
        continue;
      drawGroup(
        pen,
        groupOf(state, piece),
        piece.offset,
        piece.group === held?.group ? 0.14 : 0.04,
      );
    }
  }

  function drawTrayPieces(pen: Pen): void {
    for (const { piece, area } of tray.shown()) {
      const one = at(stage.state.pieces, piece);
      const spot = stage.tweens.point(`well ${piece}`, centreOf(area));
      if (hand.held?.piece === piece) box(pen, area, 12, '#ffc93c');
      if (hand.held?.piece === piece && hand.held.spot) continue;
      const scale = (Math.min(area.width, area.height) * 0.66 * stage.state.rows) / SIDE;
      placed(pen, { ...spot, scale }, () =>
        drawGroup(pen, [one], vec.scale(middleOf(stage.state, one.home), -1), 0.05),
      );
    }
  }

  function coach(): Coaching | undefined {
    const fault = photo?.fault();
    if (fault) return { words: fault };
    if (photo && !photo.image()) return { words: t('Press the camera to choose a photo') };
    const piece = hinted ?? (stage.fresh ? tray.shown()[0]?.piece : undefined);
    if (piece === undefined) return undefined;
    const one = at(stage.state.pieces, piece);
    const [well, spot] = [tray.shown().find((shown) => shown.piece === piece), hand.spotOf(piece)];
    const from = well ? centreOf(well.area) : spot && viewport.camera().toStage(spot);
    const reason = isEdge(stage.state, one)
      ? t('Its straight side lies along the frame')
      : t('Its knobs and colours match its neighbours');
    return {
      words: hinted === undefined ? t('Fit the pieces into the frame') : reason,
      path: from && [from, viewport.camera().toStage(middleOf(stage.state, one.home))],
    };
  }

  function targets(): Target[] {
    const { state } = stage;
    const lying = state.pieces.flatMap((one, piece) => {
      const spot = hand.spotOf(piece);
      return spot && !isHome(one)
        ? [{ piece, area: rectAround(viewport.camera().toStage(spot), 36) }]
        : [];
    });
    const start = middleOf(state, Math.floor(state.rows / 2) * columns + Math.floor(columns / 2));
    const pieces = [...tray.shown(), ...lying].map(({ piece, area }) => ({
      id: `piece ${piece}`,
      label: isEdge(state, at(state.pieces, piece))
        ? t('Edge piece {number}', { number: piece + 1 })
        : t('Piece {number}', { number: piece + 1 }),
      area,
      choose: () => hand.takeUp(piece, start),
    }));
    return [...pieces, ...buttons()];
  }

  return {
    draw(pen) {
      const { state } = stage;
      const room = roomFor(stage.size);
      const camera = viewport.easedCamera();
      stage.music(EVENING);
      drawBackdrop(stage, pen, drawTable);
      clipped(pen, room.window, 0, () =>
        camera.look(pen, () => {
          drawFrame(pen);
          drawMatPieces(pen);
        }),
      );
      drawTray(pen, room.tray);
      drawTrayPieces(pen);
      drawButtons(pen, buttons());
      for (const { sign, area } of buttons())
        placed(pen, centreOf(shifted(area, 0, -2)), () =>
          shape(pen, sign, { stroke: '#ffffff', width: 2.4 }),
        );
      if (!hand.held?.spot) return;
      const piece = at(state.pieces, hand.held.piece);
      const offset = vec.subtract(hand.held.spot, middleOf(state, piece.home));
      camera.look(pen, () => drawGroup(pen, groupOf(state, piece), offset, 0.12));
    },
    cue(cue) {
      hinted = undefined;
      photo?.forgetFault();
      if (cue.kind === 'framed') return stage.effects.shout(t('Framed!'));
      if (cue.kind === 'solved') {
        solvedMs = stage.timeMs;
        viewport.zoomBy(0.1);
        return stage.sound(sounds.cheer);
      }
      const fits = cue.isHome || cue.joined > 0;
      streak = fits ? streak + 1 : 0;
      stage.sound(fits ? CLICK : sounds.place, { step: streak % 8 });
      stage.announce(fits ? t('It fits') : t('It lies loose'));
      const spot = viewport.camera().toStage(hand.spotOf(cue.piece) ?? ORIGIN);
      if (fits)
        stage.effects.burst(spot, {
          colors: ['#ffffff', '#ffe27a'],
          form: 'spark',
          count: 10,
          reach: 44,
        });
    },
    press: (point) => (pressButton(stage, buttons(), point) ? undefined : hand.press(point)),
    wheel: (point, notches) => viewport.zoomBy(1.2 ** notches, point),
    key: hand.key,
    targets,
    coach,
    hint() {
      [hand.held, hinted] = [undefined, easiestIn(stage.state)];
      photo?.forgetFault();
      viewport.zoomBy(0.1);
      tray.turnTo(hinted ?? 0);
    },
    undone: () => (hand.held = hinted = undefined),
    endHoldMs: 3200,
    summary: () => parSummary(photo ? t('Picture perfect!') : at(PAGES, page).name, stage.state),
  };
}
