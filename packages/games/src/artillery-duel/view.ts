import { at, clamp, DEGREE, range, sum, vec, type Vec } from '@playloft/engine/rules';
import {
  type Button,
  disc,
  drawBackdrop,
  formatScore,
  glow,
  ORIGIN,
  type Pen,
  placed,
  pressButton,
  type View,
  xy,
} from '@playloft/engine/stage';
import { drawCloud } from '../kits/arcade/view/scenery';
import { outlined } from '../kits/arcade/view/toon';
import { JIG } from '../kits/dice/view/music';
import { heightAt, slopeAt } from './ground';
import { FULL_HEALTH, hasCrop, match, WIDEST_LEAN } from './match';
import { t } from './messages';
import { centreOfCart, velocityOf } from './missiles';
import { CROPS, type Cue, type Shot } from './state';
import { drawArmour, drawCart } from './view/carts';
import { drawCrop } from './view/crops';
import { cameraFor, drawSky, drawSoil, type FarmStage, type Shown, upright } from './view/farm';
import { react } from './view/feedback';
import { drawFixtures, drawIce, drawWater, newsAt } from './view/hazards';
import { drawHeader, farmerAt } from './view/header';
import { drawTray, trayButtons } from './view/tray';

const FULL_PULL = 130;
/** It makes the shortest farmer and her cart 48 pixels tall on a phone. */
const CART_SCALE = 1.42;

export function createView(stage: FarmStage): View<Shown, Cue> {
  const ownLast = (): Shot => ({ ...at(stage.state.carts, stage.state.seat).last, crop: 'turnip' });
  let shot = ownLast();
  let isPulling = false;
  let drift = 0;
  const buttons = (): Button[] => trayButtons(stage, shot.crop, (crop) => void (shot.crop = crop));
  const fire = (): void => void stage.play({ ...shot });

  function drawAim(pen: Pen): void {
    const { state } = stage;
    const cart = at(state.carts, state.seat);
    const muzzle = vec.add(centreOfCart(state, cart), xy(0, 8));
    const after = (aim: Shot, ticks: number): Vec =>
      upright(
        vec.add(
          muzzle,
          vec.add(vec.scale(velocityOf(aim), ticks), xy(0, (-state.gravity * ticks * ticks) / 2)),
        ),
      );
    const dots = state.level < 4 ? 12 : 7;
    if (state.turns > 1)
      disc(pen, after(cart.last, 8 + 3.5 * (dots - 1)), 6, { stroke: '#ffffffa0', width: 2 });
    for (const dot of range(dots))
      disc(pen, after(shot, 8 + 3.5 * dot), 3.6 - 0.12 * dot, outlined('#ffffff', 1));
  }

  return {
    draw(pen, { blend, elapsedMs }) {
      const { state, size, tweens } = stage;
      const camera = cameraFor(size);
      drift += (0.004 * state.wind + 0.001) * elapsedMs;
      stage.music(JIG);
      drawBackdrop(stage, pen, (sky, area) =>
        drawSky(sky, area, camera.toStage(ORIGIN).y, state.level),
      );
      for (const cloud of range(4))
        drawCloud(pen, {
          x:
            ((((drift + 230 * cloud) % (size.width + 160)) + size.width + 160) %
              (size.width + 160)) -
            80,
          y: 96 + 27 * cloud,
          scale: 0.7,
          opacity: 0.75,
        });
      camera.look(pen, () => {
        drawFixtures(stage, pen);
        drawSoil(pen, state.ground, state.level);
        if (state.isIcy) drawIce(pen, state.ground);
        state.carts.forEach((cart, seat) => {
          const x = tweens.value(`x ${seat}`, cart.x);
          const facing = seat === 0 ? 1 : -1;
          const angle = -Math.atan(clamp(slopeAt(state.ground, x), -0.5, 0.5));
          const lean = tweens.chase(
            `lean ${seat}`,
            seat === state.seat && state.party.canMove ? shot.lean : cart.last.lean,
            30,
          );
          const { color, animal, mood } = farmerAt(state, seat);
          placed(
            pen,
            {
              x,
              y: -tweens.chase(`y ${seat}`, heightAt(state.ground, x), 50),
              angle,
              scale: xy(CART_SCALE * facing, CART_SCALE),
            },
            () => {
              drawCart(pen, color, animal, mood, facing * ((lean / 2) * DEGREE - angle));
              if (cart.mostHealth > FULL_HEALTH) drawArmour(pen);
            },
          );
        });
        drawWater(stage, pen);
        if (state.party.canMove) drawAim(pen);
        for (const missile of state.missiles) {
          const { x, y } = upright(
            vec.add(missile, vec.scale(missile.velocity, missile.spent > 0 ? 0 : blend - 1)),
          );
          const top = camera.toWorld(xy(0, 58)).y;
          placed(
            pen,
            {
              x,
              y: Math.max(y, top),
              angle: missile.ticks / 6,
              scale: y < top ? 0.5 : state.missiles.length > 1 ? 0.6 : 0.95,
            },
            () => {
              if (missile.isCharged) glow(pen, ORIGIN, 34, '#ffe03a', 0.9);
              drawCrop(pen, missile.crop);
            },
          );
        }
      });
      drawTray(stage, pen, buttons());
      drawHeader(stage, shot, isPulling, pen);
    },
    cue(cue) {
      if (cue.kind === 'turn') shot = ownLast();
      react(stage, cue);
    },
    press(start) {
      if (!stage.state.party.canMove || pressButton(stage, buttons(), start)) return undefined;
      return {
        move(point) {
          const pull = vec.subtract(start, point);
          isPulling = vec.length(pull) > 12;
          shot.lean =
            clamp(
              Math.round((2 * Math.atan2(pull.x, -pull.y)) / DEGREE),
              -WIDEST_LEAN,
              WIDEST_LEAN,
            ) || 0;
          shot.power = clamp(Math.round((100 * vec.length(pull)) / FULL_PULL), 1, 100);
        },
        release() {
          if (isPulling) fire();
          isPulling = false;
        },
        cancel: () => void (isPulling = false),
      };
    },
    key({ action, key, repeat }) {
      if (!stage.state.party.canMove) return false;
      const step = repeat ? 2 : 1;
      const stocked = CROPS.filter((crop) =>
        hasCrop(at(stage.state.carts, stage.state.seat), crop),
      );
      if (action === 'left' || action === 'right')
        shot.lean = clamp(
          shot.lean + (action === 'left' ? -2 : 2) * step,
          -WIDEST_LEAN,
          WIDEST_LEAN,
        );
      else if (action === 'up' || action === 'down')
        shot.power = clamp(shot.power + (action === 'up' ? step : -step), 1, 100);
      else if (action === 'back')
        shot.crop = at(stocked, (stocked.indexOf(shot.crop) + 1) % stocked.length);
      else if (action === 'confirm' && !repeat) fire();
      else if (key === 'z' || key === 'x') stage.attempt({ drive: key === 'z' ? -1 : 1 });
      return action !== undefined;
    },
    coach() {
      const { width, height } = stage.size;
      const news =
        stage.state.turns < 4 && sum(stage.state.rounds) === 0
          ? newsAt(stage.state.level)
          : undefined;
      if (news) return { words: news };
      return stage.fresh
        ? {
            words: t('Pull back, and let go'),
            path: [xy(width / 2 + 20, height * 0.35), xy(width / 2 - 40, height * 0.35 + 65)],
          }
        : undefined;
    },
    summary() {
      const { state } = stage;
      const winner = match.places(state)?.lastIndexOf(1) ?? 0;
      const { health } = at(state.carts, winner);
      const facts = [[t('Throws'), formatScore(Math.ceil(state.turns / 2))]] as const;
      if (!match.places(state)?.includes(2)) return { title: t('A draw'), facts };
      if (winner !== state.party.you)
        return { title: t('{name} wins', { name: farmerAt(state, winner).name }), facts };
      return { title: t('You win!'), stars: 1 + Number(health > 30) + Number(health > 60), facts };
    },
  };
}
