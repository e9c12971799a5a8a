import { at, clamp, type Vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  type Button,
  centreOf,
  clipped,
  contains,
  divide,
  downloadPicture,
  drawBackdrop,
  drawButtons,
  easeBack,
  fade,
  inset,
  lighten,
  ORIGIN,
  type Pen,
  placed,
  pressButton,
  rectAround,
  shifted,
  sounds,
  type Stage,
  type Target,
  targetAt,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { labelsOf, patchAt } from './labels';
import { PAINTS, SHEET } from './patches';
import { type Cue, isComplete, type Move, pictureOf, potFor, type State, unpainted } from './rules';
import { drawDesk, drawPatches, drawPot, PALETTE } from './view/art';
import { createEasel, type Layout, layoutFor } from './view/easel';

const SAVED_PIXELS = 1600;
const ZOOM_STEP = 1.6;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const { name, patches, paints } = pictureOf(stage.state);
  const labels = labelsOf(patches);
  const layout = (): Layout => layoutFor(stage.size, paints.length);
  const easel = createEasel(stage, () => layout().window);
  const colorOf = (patch: number): string => PAINTS[at(patches, patch).paint];
  const spotOf = (patch: number): Vec => easel.camera().toStage(at(labels, patch));
  const nextPot = (): number =>
    Math.max(
      0,
      paints.findIndex((_, one) => unpainted(stage.state, one).length > 0),
    );
  let pot = nextPot();

  function paint(patch: number): void {
    if (patch >= 0 && !stage.state.painted[patch])
      stage.attempt({ patch, pot }, spotOf(patch), `That one is ${potFor(stage.state, patch) + 1}`);
  }

  function dip(chosen: number): void {
    pot = chosen;
    stage.sound(sounds.pick, { step: chosen });
  }

  function save(): void {
    downloadPicture(name, { width: SAVED_PIXELS, height: SAVED_PIXELS }, (pen) =>
      placed(pen, { scale: SAVED_PIXELS / SHEET }, () => drawPatches(pen, patches, colorOf)),
    );
  }

  function tools(): Button[] {
    const pair = isComplete(stage.state)
      ? [
          { label: 'Save', color: '#2f6fd0', choose: save },
          {
            label: 'Done',
            color: '#17945a',
            first: true,
            choose: () => stage.play({ finish: true }),
          },
        ]
      : [
          { label: 'Zoom out', color: '#7d52d1', choose: () => easel.zoomBy(1 / ZOOM_STEP) },
          { label: 'Zoom in', color: '#7d52d1', choose: () => easel.zoomBy(ZOOM_STEP) },
        ];
    return divide(layout().tools, 2).map((area, index) => ({
      ...at(pair, index),
      id: at(pair, index).label,
      area,
    }));
  }

  const pots = (): Target[] =>
    layout().pots.map((area, one) => ({
      id: `pot ${one}`,
      label: `Pot ${one + 1}: ${paints[one]}`,
      area,
      choose: () => dip(one),
    }));

  function drawSheet(pen: Pen): void {
    const { state, tweens } = stage;
    const camera = easel.easedCamera();
    const fillOf = (patch: number): string => {
      const bare = potFor(state, patch) === pot ? PALETTE.wanted : PALETTE.paper;
      const wet = tweens.value(`patch ${patch}`, Number(state.painted[patch]), { durationMs: 320 });
      return wet === 1 ? colorOf(patch) : wet === 0 ? bare : blend(bare, colorOf(patch), wet);
    };
    camera.look(pen, () => drawPatches(pen, patches, fillOf));
    for (const patch of unpainted(state)) {
      const number = potFor(state, patch);
      const label = at(labels, patch);
      placed(
        pen,
        { ...camera.toStage(label), scale: clamp(label.room * camera.zoom * 2.2, 8, 19) / 20 },
        () => {
          stage.cached(
            pen,
            `number ${number} ${number === pot}`,
            rectAround(ORIGIN, 26),
            (sprite) =>
              text(sprite, String(number + 1), ORIGIN, {
                size: 20,
                weight: number === pot ? 700 : 500,
                color: number === pot ? '#120d2e' : '#6d6588',
              }),
          );
        },
      );
    }
  }

  return {
    draw(pen) {
      const { window, pots: areas } = layout();
      drawBackdrop(stage, pen, (picture, area) => {
        drawDesk(picture, area);
        box(picture, shifted(inset(window, -5), 2, 4), 12, fade('#6b3a08', 0.3));
        box(picture, inset(window, -5), 12, '#ffffff');
      });
      clipped(pen, window, 8, () => drawSheet(pen));
      areas.forEach((area, one) => {
        const total = patches.filter(({ paint: used }) => used === paints[one]).length;
        const scale = stage.tweens.value(
          `pot ${one}`,
          one === pot && !isComplete(stage.state) ? 1.08 : 0.82,
          { easing: easeBack },
        );
        placed(pen, { ...centreOf(area), scale }, () =>
          drawPot(
            pen,
            area.width / 2,
            PAINTS[at(paints, one)],
            one + 1,
            1 - unpainted(stage.state, one).length / total,
          ),
        );
      });
      drawButtons(pen, tools());
    },
    cue({ patch }) {
      const left = unpainted(stage.state, pot).length;
      stage.sound(left > 0 ? sounds.pop : sounds.coin, { step: Math.max(0, 7 - left) });
      stage.effects.burst(spotOf(patch), {
        colors: [colorOf(patch), lighten(colorOf(patch), 0.5)],
        reach: 40,
      });
      if (left === 0) pot = nextPot();
      stage.announce(`${unpainted(stage.state).length} patches left`);
      if (!isComplete(stage.state)) return;
      easel.zoomBy(0);
      stage.effects.confetti();
    },
    press(point) {
      if (contains(layout().window, point))
        return easel.press(point, (tap) => paint(patchAt(patches, easel.camera().toWorld(tap))));
      if (!pressButton(stage, tools(), point)) targetAt(pots(), point)?.choose();
      return undefined;
    },
    hover: (point) => targetAt([...pots(), ...tools()], point) !== undefined,
    key({ key }) {
      if (paints[Number(key) - 1]) dip(Number(key) - 1);
      else if (['+', '=', '-'].includes(key)) easel.zoomBy(key === '-' ? 1 / ZOOM_STEP : ZOOM_STEP);
      else return false;
      return true;
    },
    targets: () => [
      ...unpainted(stage.state, pot).map((patch) => ({
        id: String(patch),
        label: `Patch for ${paints[pot]}`,
        area: rectAround(spotOf(patch), 26),
        focus: () => easel.bring(at(labels, patch)),
        choose: () => paint(patch),
      })),
      ...pots(),
      ...tools(),
    ],
    coach() {
      const { window } = layout();
      const path = unpainted(stage.state, pot).slice(0, 1).map(spotOf);
      return stage.fresh
        ? {
            words: 'Tap the grey patches',
            at: xy(centreOf(window).x, window.y + window.height - 20),
            path,
          }
        : undefined;
    },
    canHint: () => !isComplete(stage.state),
    hint() {
      if (unpainted(stage.state, pot).length === 0) pot = nextPot();
      const patch = at(unpainted(stage.state, pot), 0);
      easel.bring(at(labels, patch));
      stage.demonstrate([spotOf(patch)]);
    },
    summary: () => ({
      title: 'Beautiful!',
      stars: 3,
      facts: [['Patches', String(patches.length)]],
    }),
  };
}
