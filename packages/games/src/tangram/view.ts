import { at, clamp, range, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  type Coaching,
  contains,
  type Drag,
  drawBackdrop,
  drawButtons,
  fade,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  pressButton,
  type Rect,
  rectAround,
  shape,
  shifted,
  type Sound,
  sounds,
  type Stage,
  type View,
  xy,
} from '@playloft/engine/stage';
import { isWay } from '../kits/arcade/view/flicks';
import { EVENING } from '../kits/puzzles/view/music';
import { parSummary } from '../kits/puzzles/view/par';
import { STEPS } from '../kits/puzzles/view/steps';
import { type Advice, adviceFor } from './advice';
import { FIGURES } from './figures';
import { t } from './messages';
import type { Move } from './rules';
import { type Cue, isSnug, isWrapped, liesAlike, nextStep, REACH, type State } from './state';
import { cornersOf, depthIn, type Kind, type Tan } from './tans';
import { isGlued, isStiff } from './twists';
import { drawFestival, drawMaple, drawScreen, drawTan, glassOf } from './view/festival';
import { LESSONS, reasonFor } from './view/hint';
import { type Layout, layoutFor } from './view/layout';
import { drawFastening, drawMarks, drawShadow, drawSketch } from './view/twists';

const CHIME: Sound = { frequency: 660, volume: 0.4, release: 0.5, jump: 330, jumpAfter: 0.04 };
const KEY_STEP = 25;
const DEEDS = [
  { id: 'left', key: 'q', label: t('Turn left'), sign: 'M-9-2A9 9 0 1 1-4 8M-13-8l4 7 7-3' },
  { id: 'flip', key: 'f', label: t('Flip'), sign: 'M-4-9V9H-14zM4-9V9H14z' },
  { id: 'right', key: 'e', label: t('Turn right'), sign: 'M9-2A9 9 0 1 0 4 8M13-8l-4 7-7-3' },
] as const;
const KIND_NAMES: Record<Kind, string> = {
  large: t('Large triangle'),
  medium: t('Middle triangle'),
  small: t('Small triangle'),
  square: t('Square'),
  slant: t('Slanted piece'),
};
/** Until this level, faint seams show where the pieces go. */
const SEAMS_UNTIL = 4;

/** Larger pieces are shown larger, but each nearly fills its well. */
function traySizeOf({ kind }: Tan, { width, height }: Rect): number {
  const span = { large: 290, medium: 235, slant: 230, square: 190, small: 195 }[kind];
  return Math.min(width, height) / span;
}

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const { shadow: outline, look, level, twist } = stage.state;
  const lesson = twist && LESSONS[twist.kind];
  const layout = (): Layout => layoutFor(stage.size, outline);
  const onScreen = ({ x, y }: Vec): Vec =>
    xy(Math.round(clamp(x, -REACH, REACH)), Math.round(clamp(y, -REACH, REACH)));
  const isChecked = stage.state.errors !== 'hidden';
  let chosen: number | undefined;
  let carried: Vec | undefined;
  let hinted: Advice | undefined;

  function spotOf(piece: number): Vec {
    const one = at(stage.state.pieces, piece);
    return one.isLaid ? layout().camera.toStage(one) : centreOf(at(layout().wells, piece));
  }

  function handle(deed: (typeof DEEDS)[number]['id']): void {
    const piece =
      deed === 'flip' ? stage.state.pieces.findIndex(({ kind }) => kind === 'slant') : chosen;
    if (piece === undefined) stage.nudge(centreOf(layout().tray), t('Choose a piece first'));
    else if (isStiff(twist, at(stage.state.pieces, piece).kind)) stage.nudge(spotOf(piece), lesson);
    else stage.play({ piece, do: deed });
  }

  function layAt(point: Vec): void {
    carried = undefined;
    if (chosen === undefined) return;
    if (contains(layout().board, point))
      stage.play({ piece: chosen, ...onScreen(layout().camera.toWorld(point)) });
    else stage.play({ piece: chosen, do: 'lift' });
  }

  /** Says why, if the twist keeps a piece from being taken up. */
  function refuses(piece: number): boolean {
    const one = at(stage.state.pieces, piece);
    const isHeld = isGlued(twist, one.kind) || isWrapped(stage.state, one);
    if (isHeld) stage.nudge(spotOf(piece), isGlued(twist, one.kind) ? LESSONS.glued : lesson);
    return isHeld;
  }

  function pieceAt(point: Vec): number | undefined {
    const { camera, wells } = layout();
    const found = stage.state.pieces.flatMap((one, piece) =>
      (
        one.isLaid
          ? depthIn(cornersOf(one), camera.toWorld(point)) > -8
          : contains(at(wells, piece), point)
      )
        ? [piece]
        : [],
    );
    return found.find((piece) => piece === chosen) ?? found.at(-1);
  }

  const buttons = (): Button[] =>
    DEEDS.map(({ id, label }, place) => ({
      id,
      label,
      words: '',
      color: '#d9383f',
      area: at(layout().keys, place),
      choose: () => handle(id),
    }));

  function press(start: Vec): Drag | undefined {
    if (pressButton(stage, buttons(), start)) return undefined;
    const piece = pieceAt(start);
    if (piece === undefined) {
      if (contains(layout().board, start)) layAt(start);
      return undefined;
    }
    if (refuses(piece)) return undefined;
    const [wasChosen, grip] = [chosen === piece, vec.subtract(spotOf(piece), start)];
    [chosen, carried] = [piece, undefined];
    stage.sound(sounds.pick);
    return {
      move(point) {
        if (carried || vec.distance(point, start) > 7) carried = vec.add(point, grip);
      },
      release: () => (carried ? layAt(carried) : wasChosen && handle('right')),
      cancel: () => (carried = undefined),
    };
  }

  function drawPiece(pen: Pen, piece: number): void {
    const { state, tweens, timeMs } = stage;
    const one = at(state.pieces, piece);
    const held = piece === chosen ? carried : undefined;
    const spot = tweens.point(`piece ${piece}`, held ?? spotOf(piece), {
      durationMs: held ? 1 : 150,
    });
    const scale = tweens.value(
      `size ${piece}`,
      one.isLaid || held ? layout().camera.zoom : traySizeOf(one, at(layout().wells, piece)),
    );
    const angle = tweens.value(`turn ${piece} ${one.turn}`, 0, {
      from: stage.fresh ? 0 : -0.3,
      durationMs: 110,
    });
    const dance = state.isSolved && !stage.calm ? Math.sin(timeMs / 190 + spot.x / 70) : 0;
    const tan = { ...one, ...ORIGIN };
    placed(pen, { x: spot.x, y: spot.y + 4 * dance, scale, angle: angle + 0.03 * dance }, () => {
      if (piece === chosen && !state.isSolved)
        polygon(pen, cornersOf(tan), { stroke: '#ffffff', width: 7 / scale });
      drawTan(
        pen,
        tan,
        glassOf(look, piece),
        !isChecked || !one.isLaid || !!held || isSnug(state, one),
      );
      if (!state.isSolved) drawFastening(pen, state, one);
    });
  }

  function drawShade(pen: Pen): void {
    drawShadow(
      pen,
      stage.state,
      stage.tweens.value('shadow', carried ? 0 : 1, { durationMs: 500 }),
    );
    if (level <= SEAMS_UNTIL)
      for (const tan of outline) polygon(pen, cornersOf(tan), { stroke: '#ffffff38', width: 2.5 });
    if (hinted)
      polygon(pen, cornersOf(hinted.place), {
        fill: fade(glassOf(look, hinted.piece), 0.5),
        stroke: '#ffffff',
        width: 5,
        dash: [12, 12],
      });
  }

  function coach(): Coaching | undefined {
    const step = hinted ?? (stage.fresh && nextStep(stage.state));
    if (!step) return undefined;
    if (!hinted && level > SEAMS_UNTIL)
      return { words: lesson ?? t('Cover the shadow. Tap a piece again to turn it') };
    const [from, one] = [spotOf(step.piece), at(stage.state.pieces, step.piece)];
    const words = hinted ? reasonFor(hinted, lesson) : t('Cover the shadow with the pieces');
    if (liesAlike(one, step.place))
      return { words, path: [from, layout().camera.toStage(step.place)] };
    if (hinted && chosen !== step.piece) return { words, path: [from] };
    if (one.kind === 'slant' && one.isFlipped !== step.place.isFlipped)
      return {
        words: t('Flip this piece to match its place'),
        path: [centreOf(at(layout().keys, 1))],
      };
    return { words: t('Turn this piece to match its place'), path: [from] };
  }

  return {
    draw(pen) {
      const { board, camera, tray, host } = layout();
      stage.music(EVENING);
      drawBackdrop(stage, pen, (picture, area) => {
        drawFestival(picture, area);
        drawScreen(picture, board);
        box(picture, tray, 16, { fill: '#1e1040d0', stroke: '#f0b93a', width: 2 });
      });
      if (!stage.state.isSolved) drawSketch(pen, stage.state, board);
      if (!stage.state.isSolved) camera.look(pen, () => drawShade(pen));
      placed(pen, host, () => drawMaple(pen, stage.timeMs, stage.state.isSolved));
      drawButtons(pen, buttons());
      DEEDS.forEach(({ sign }, place) =>
        placed(pen, centreOf(shifted(at(layout().keys, place), 0, -2)), () =>
          shape(pen, sign, { stroke: '#ffffff', width: 2.6 }),
        ),
      );
      for (const piece of range(7).toSorted(
        (one, other) => Number(one === chosen) - Number(other === chosen),
      ))
        drawPiece(pen, piece);
      if (!stage.state.isSolved) camera.look(pen, () => drawMarks(pen, stage.state));
    },
    cue(cue) {
      if (cue.kind === 'turned') return stage.sound(sounds.tap);
      if (cue.kind === 'solved') return stage.sound(sounds.cheer);
      hinted = undefined;
      if (!isChecked) {
        stage.announce(KIND_NAMES[at(stage.state.pieces, cue.piece).kind]);
        return stage.sound(sounds.place);
      }
      stage.announce(cue.fits ? t('It fits') : t('It does not fit there'));
      stage.sound(cue.fits ? CHIME : sounds.place, {
        step: stage.state.pieces.filter(({ isLaid }) => isLaid).length,
      });
      if (cue.fits)
        stage.effects.burst(spotOf(cue.piece), {
          colors: ['#fff3b0', glassOf(look, cue.piece)],
          form: 'spark',
          count: 12,
          reach: 60,
        });
    },
    press,
    wheel: (_point, notches) =>
      chosen !== undefined && stage.play({ piece: chosen, do: notches > 0 ? 'left' : 'right' }),
    key({ action, key, repeat }) {
      const deed = DEEDS.find((one) => one.key === key && !action);
      if (deed && !repeat) handle(deed.id);
      if (!carried || !action) return !!deed;
      const { camera } = layout();
      if (isWay(action))
        carried = camera.toStage(
          onScreen(vec.add(camera.toWorld(carried), vec.scale(STEPS[action], KEY_STEP))),
        );
      else layAt(action === 'confirm' ? carried : xy(-1, -1));
      return true;
    },
    targets: () => [
      ...stage.state.pieces.map((one, piece) => ({
        id: `piece ${piece}`,
        label: KIND_NAMES[one.kind],
        area: rectAround(spotOf(piece), 44),
        choose() {
          if (!refuses(piece)) [chosen, carried] = [piece, layout().camera.toStage(one)];
        },
      })),
      ...buttons(),
    ],
    coach,
    hint: () => void ([chosen, carried, hinted] = [undefined, undefined, adviceFor(stage.state)]),
    undone: () => (chosen = carried = hinted = undefined),
    endHoldMs: 2400,
    summary: () => parSummary(at(FIGURES, stage.state.figure)[0], stage.state),
  };
}
