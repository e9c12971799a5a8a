import { at, clamp, lerp } from '@playloft/engine/rules';
import {
  type Button,
  type Coaching,
  drawButtons,
  pressButton,
  rect,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { createSlider } from '../kits/arcade/view/slider';
import { buttonsOf, drawStall } from '../kits/arcade/view/stall';
import { t } from './messages';
import { hasBoth } from './rules';
import { SPECIES } from './species';
import { type Cue, HALF_WIDTH, type State } from './state';
import { albumLabel, drawAlbum } from './view/album';
import { react } from './view/feedback';
import { TIDE } from './view/music';
import type { SeaStage } from './view/otter';
import { cameraAt, drawScene, focusOf } from './view/scene';
import { shopOf } from './view/shop';
import { castsAt, currentAt, HAZARDS } from './waters';

/** The catch is admired for this long before the shop opens. */
const SHOP_OPENS_MS = 900;

export function createView(stage: SeaStage): View<State, Cue> {
  let camera = cameraAt(stage.size, focusOf(stage.state, stage.size));
  let isAlbumOpen = false;
  let opensMs = 0;
  const isInBoat = (): boolean => stage.state.going === 'boat';
  const isShopping = (): boolean =>
    isInBoat() && !stage.fresh && stage.timeMs >= opensMs && !isAlbumOpen;
  const maySteer = (): boolean => !isInBoat() || (stage.fresh && !isAlbumOpen);
  const slider = createSlider(stage, {
    reach: HALF_WIDTH,
    keyLead: 5,
    place: () => ({
      x: stage.state.hook.x - currentAt(stage.state.level, stage.state.hook.y),
      target: stage.state.target,
    }),
    placeOf: (point) => cameraAt(stage.size, 0).toWorld(point).x,
    isWaiting: isInBoat,
    send: (x) => maySteer() && stage.play({ x }),
  });

  function buttons(): Button[] {
    if (!isInBoat()) return [];
    const { size } = stage;
    const album: Button = {
      id: 'album',
      label: isAlbumOpen ? t('Close the album') : albumLabel(stage),
      textSize: 16,
      area:
        isAlbumOpen || size.portrait
          ? rect(size.width / 2 - 80, size.height - 54, 160, 46)
          : rect(10, size.height - 54, 150, 46),
      color: '#f2952b',
      choose: () => (isAlbumOpen = !isAlbumOpen),
    };
    if (isShopping()) return [...buttonsOf(size, shopOf(stage)), album];
    return stage.fresh || isAlbumOpen ? [album] : [];
  }

  function coach(): Coaching | undefined {
    const { size, state } = stage;
    const { level, going, hooked, tackle, castsLeft } = state;
    if (isAlbumOpen) return undefined;
    if (stage.fresh) {
      const words =
        Object.values(HAZARDS).find(({ from }) => from === level)?.news ??
        t('Cast, and dodge the fish on the way down');
      return { words, path: [-60, 60].map((x) => xy(size.width / 2 + x, size.height * 0.7)) };
    }
    if (isInBoat())
      return tackle.line < 2 ? { words: t('The deep one needs more line') } : undefined;
    if (going !== 'up' || (level > 1 && castsLeft < castsAt(level) - 1)) return undefined;
    return {
      words:
        hooked.length > 0
          ? t('Bring your bait to the glowing fish')
          : t('Now catch a fish for bait'),
    };
  }

  return {
    ...slider,
    draw(pen, frame) {
      const { state, size, tweens } = stage;
      const lead = tweens.chase('lead', focusOf(state, size) - state.hook.y, 220);
      camera = cameraAt(size, lerp(frame.previous.hook.y, state.hook.y, frame.blend) + lead);
      stage.music(TIDE, { boat: 0, home: 0, down: 0.5, up: 1 }[state.going]);
      if (isAlbumOpen) drawAlbum(stage, pen);
      else drawScene(stage, pen, camera, frame);
      if (isShopping()) drawStall(pen, size, shopOf(stage));
      drawButtons(pen, buttons().slice(-1));
    },
    cue(cue) {
      if (cue.kind === 'landed') opensMs = stage.timeMs + SHOP_OPENS_MS;
      react(stage, camera, cue);
    },
    press: (point) => (pressButton(stage, buttons(), point) ? undefined : slider.press(point)),
    key({ action }) {
      if (action === 'confirm' && isInBoat() && maySteer()) return stage.play({ x: 0 });
      return !isInBoat() && action !== undefined;
    },
    targets: buttons,
    coach,
    lossHoldMs: LOSS_HOLD_MS,
    summary() {
      const { state } = stage;
      const caught = state.prizes.map((kind) => at(SPECIES, kind).name);
      return {
        title: hasBoth(state) ? t('Two for the album!') : t('One got away'),
        stars: hasBoth(state) ? clamp(6 - (castsAt(state.level) - state.castsLeft), 1, 3) : 0,
        facts: caught.length > 0 ? [[t('Landed'), listed(...caught)]] : [],
      };
    },
  };
}
