import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  disc,
  drawBackdrop,
  easeBack,
  inset,
  ORIGIN,
  type Pen,
  placed,
  type Placement,
  pulse,
  shape,
  shifted,
  sounds,
  sphere,
  type View,
  wholeOf,
} from '@playloft/engine/stage';
import { type Sticker, STICKER_NAMES } from '../kits/stickers/names';
import { drawShadow, drawSticker, STICKER_AREA, STICKER_UNITS } from '../kits/stickers/view/art';
import { t } from './messages';
import { type Cue, isDecorating, nextPin, type State } from './rules';
import { decorationsFor, placesOf, sceneOf, TRAY_SIZE } from './scenes';
import { drawScenery } from './view/backdrops';
import { createHand, type Grip, stickerIn } from './view/hand';
import {
  type Layout,
  layoutFor,
  placeCentre,
  pointIn,
  stickerSizeIn,
  type StickerStage,
} from './view/layout';
import { COLORS } from '../kits/stickers/view/parts';

/** After this long without a move, a hand shows the next one. */
const STUCK_MS = 8000;
const DECORATION_SCALE = 0.7;
const SPARKLES = [COLORS.yellow, COLORS.pink, COLORS.blue, '#ffffff'];
const POP = { from: 1.35, durationMs: 380, easing: easeBack };

function stamp(
  stage: StickerStage,
  pen: Pen,
  sticker: Sticker,
  size: number,
  placement: Placement,
): void {
  placed(pen, { ...placement, scale: size / STICKER_UNITS }, () => {
    stage.cached(pen, sticker, STICKER_AREA, (sprite) => drawSticker(sprite, sticker));
  });
}

function drawAlbum(
  { state, size }: StickerStage,
  pen: Pen,
  { picture, tray, cells }: Layout,
): void {
  box(pen, inset(wholeOf(size), -10), 0, '#f7b8d6');
  for (const page of [picture, tray]) box(pen, shifted(inset(page, -2), 0, 3), 22, '#d98fb8');
  clipped(pen, picture, 20, () => drawScenery(pen, picture, sceneOf(state)));
  box(pen, picture, 20, { stroke: '#ffffff', width: 4 });
  box(pen, tray, 20, { fill: '#fff6ea', stroke: '#ffffff', width: 4 });
  for (const cell of range(TRAY_SIZE))
    disc(pen, cells.centre(cell), cells.cellSize * 0.44, '#ffe6e0');
}

function drawPicture(stage: StickerStage, pen: Pen, layout: Layout, grip: Grip | undefined): void {
  const { state, tweens, timeMs } = stage;
  const size = stickerSizeIn(layout.picture);
  const sway = (phase: number): number =>
    state.finished ? 0.2 * Math.sin(timeMs / 160 + phase) : 0.05 * Math.sin(timeMs / 600 + phase);
  placesOf(state).forEach(([sticker], place) => {
    const centre = placeCentre(layout, state, place);
    if (state.pinned.includes(place)) {
      // It shares its tween with the sticker in the hand, so it glides from wherever it was let go.
      const spot = tweens.point(`match ${state.tray.indexOf(place)}`, centre);
      return stamp(stage, pen, sticker, size * tweens.value(`pinned ${place}`, 1, POP), {
        ...spot,
        angle: sway(place * 2),
      });
    }
    const beckons = grip && state.tray[grip.cell] === place;
    const scale =
      (size / STICKER_UNITS) *
      (1 +
        tweens.value(`beckon ${place}`, beckons ? 0.1 : 0, { delayMs: beckons ? 1500 : 0 }) *
          pulse(timeMs, 700));
    placed(pen, { ...centre, scale, opacity: 0.9 }, () => {
      stage.cached(pen, `${sticker} shadow`, STICKER_AREA, (sprite) => drawShadow(sprite, sticker));
    });
  });
  state.decorations.forEach((decoration, index) => {
    if (grip?.index === index) return;
    const pop = tweens.value(`decoration ${decoration.x} ${decoration.y}`, 1, POP);
    const placement = {
      ...pointIn(layout.picture, decoration),
      angle: sway(decoration.x) + 0.2 * Math.sin(decoration.y),
    };
    stamp(
      stage,
      pen,
      at(decorationsFor(state), decoration.cell),
      size * DECORATION_SCALE * pop,
      placement,
    );
  });
}

/** The held sticker comes last, above the rest. */
function drawTray(
  stage: StickerStage,
  pen: Pen,
  { cells, picture }: Layout,
  grip: Grip | undefined,
): void {
  const { state, tweens, timeMs } = stage;
  const decorating = isDecorating(state);
  const order = range(TRAY_SIZE).sort(
    (first, second) => Number(first === grip?.cell) - Number(second === grip?.cell),
  );
  for (const cell of order) {
    const sticker = stickerIn(state, cell);
    if (!sticker) continue;
    const held = cell === grip?.cell ? grip : undefined;
    const name = `${decorating ? 'extra' : 'match'} ${cell}`;
    const home = cells.centre(cell);
    const resting = cells.cellSize * 0.8;
    const arrival = tweens.value(`${name} in`, 1, {
      from: 0,
      delayMs: 60 * cell,
      durationMs: 320,
      easing: easeBack,
    });
    if (held && !held.point)
      disc(pen, home, cells.cellSize * 0.48, { fill: '#fff3b0', stroke: COLORS.orange, width: 3 });
    if (decorating) {
      // The tray never runs out, so what is carried is a copy.
      stamp(stage, pen, sticker, resting * arrival, home);
      if (held?.point) stamp(stage, pen, sticker, stickerSizeIn(picture), held.point);
      continue;
    }
    const spot = tweens.point(name, held?.point ?? home, { durationMs: held?.point ? 30 : 280 });
    const size = tweens.value(`${name} size`, held?.point ? 1.1 * stickerSizeIn(picture) : resting);
    stamp(stage, pen, sticker, size * arrival, {
      ...spot,
      angle: held ? 0.12 * Math.sin(timeMs / 170) : 0,
    });
  }
}

function drawTick({ tweens, timeMs }: StickerStage, pen: Pen, { tick }: Layout): void {
  const scale =
    tweens.value('tick', 1, { from: 0, delayMs: 600, easing: easeBack }) *
    (1 + 0.06 * pulse(timeMs, 1200));
  placed(pen, { ...centreOf(tick), scale }, () => {
    disc(pen, ORIGIN, 27, '#ffffff');
    sphere(pen, ORIGIN, 23, '#3ccf7a');
    shape(pen, 'M-10 1l7 8L11-8', { stroke: '#ffffff', width: 6 });
  });
}

function celebrate(stage: StickerStage, cue: Cue): void {
  const { state, effects } = stage;
  const layout = layoutFor(stage.size);
  if (cue.kind === 'peeled') return stage.sound(sounds.whoosh);
  const spot =
    cue.kind === 'pinned' ? placeCentre(layout, state, cue.place) : pointIn(layout.picture, cue.at);
  effects.burst(spot, { colors: SPARKLES, form: 'spark', count: 14, reach: 80 });
  stage.sound(sounds.pop, { step: state.pinned.length + (state.decorations.length % 5) - 3 });
  if (cue.kind === 'stuck') return;
  effects.ring(spot, { radius: 70 });
  stage.announce(
    t('The {sticker} is in its place', {
      sticker: STICKER_NAMES[at(placesOf(state), cue.place)[0]],
    }),
  );
  if (!isDecorating(state)) return;
  effects.confetti();
  stage.sound(sounds.cheer);
}

export function createView(stage: StickerStage): View<State, Cue> {
  const hand = createHand(stage);
  let activeMs = stage.timeMs;

  /** The next thing to do: pin a sticker, try one decoration, or finish. */
  function nextGesture(): Vec[] {
    const layout = layoutFor(stage.size);
    const pin = nextPin(stage.state);
    if (pin) return [layout.cells.centre(pin.cell), placeCentre(layout, stage.state, pin.place)];
    const decorated = stage.state.decorations.length > 0;
    return decorated
      ? [centreOf(layout.tick)]
      : [layout.cells.centre(TRAY_SIZE - 1), centreOf(layout.picture)];
  }

  return {
    press: hand.press,
    hover: hand.hover,
    targets: hand.targets,
    key({ action }) {
      if (action === 'back') hand.drop();
      return false;
    },
    cue(cue) {
      activeMs = stage.timeMs;
      celebrate(stage, cue);
    },
    draw(pen) {
      const layout = layoutFor(stage.size);
      const grip = hand.grip();
      drawBackdrop(stage, pen, (picture) => drawAlbum(stage, picture, layout), 'album');
      drawPicture(stage, pen, layout, grip);
      if (isDecorating(stage.state) && !stage.state.finished) drawTick(stage, pen, layout);
      drawTray(stage, pen, layout, grip);
    },
    coach() {
      const { state } = stage;
      const decorating = isDecorating(state);
      const isNew =
        state.level === 1 && (decorating ? state.decorations.length === 0 : stage.fresh);
      if (state.finished || hand.grip() || !(isNew || stage.timeMs > activeMs + STUCK_MS))
        return undefined;
      return {
        words: decorating ? t('Decorate it!') : t('Find its shadow'),
        path: nextGesture(),
      };
    },
    summary: () => ({ title: t('What a picture!'), stars: 3 }),
    endHoldMs: 2400,
  };
}
