import { clamp, range, sum, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  drawBackdrop,
  drawButtons,
  fade,
  ORIGIN,
  pressButton,
  rect,
  type Sound,
  sounds,
  type View,
  xy,
} from '@playloft/engine/stage';
import { heldAxis } from '../kits/arcade/view/stick';
import { classOf } from './enemies';
import { t } from './messages';
import { SHIP_ROOM } from './rules';
import { type Cue, flagshipIn, type Gift, missionOf, sectorOf, type State } from './state';
import { cameraFor, type DefenderStage, drawBattle, drawInstruments, novaArea } from './view/field';
import { GIFT_COLORS, PALETTE } from './view/ships';
import { drawNebula, drawStreaks } from './view/space';
import { TUNE } from './view/tune';

const ZAP: Sound = { frequency: 880, volume: 0.1, wave: 'triangle', release: 0.06, slide: -14 };
const SIREN: Sound = {
  frequency: 220,
  volume: 0.5,
  wave: 'saw',
  sustain: 0.4,
  release: 0.3,
  slide: 0.6,
  muffle: 900,
};
const GIFT_NAMES: Record<Gift, string> = {
  pulse: t('Pulse cannon'),
  spread: t('Spread gun'),
  lance: t('Lance', { context: 'a beam weapon' }),
  heart: t('Repaired'),
  nova: t('Nova'),
};
/** Keys fly slower than a finger may drag. */
const KEY_SPEED = 4.4;
const FIRE = ['#fff6c4', '#ffb02e', '#ff5d5d'];

function explode({ effects }: DefenderStage, spot: Vec, radius: number): void {
  for (const blast of range(radius > 40 ? 7 : 1)) {
    const centre = vec.add(spot, vec.fromAngle(blast * 2.4, blast ? radius * 0.7 : 0));
    effects.burst(centre, {
      colors: FIRE,
      form: 'puff',
      count: 7,
      size: radius * 0.5,
      reach: radius * 1.3,
      fall: 0,
      durationMs: 450,
      delayMs: blast * 130,
    });
    effects.burst(centre, {
      colors: FIRE,
      form: 'spark',
      count: 6,
      size: 3,
      reach: radius * 3,
      fall: 0,
      delayMs: blast * 130,
    });
  }
}

function react(stage: DefenderStage, cue: Cue): void {
  const { effects, state } = stage;
  const camera = cameraFor(stage.size);
  const ship = camera.toStage(state.ship);
  if (cue.kind === 'fired') return stage.sound(ZAP);
  if (cue.kind === 'destroyed') {
    const { radius } = classOf(cue.enemy);
    explode(stage, camera.toStage(cue.at), radius * camera.zoom);
    stage.sound(radius > 20 ? sounds.crash : sounds.pop, { volume: 0.6 });
    if (radius > 20) effects.shake(radius / 6);
    if (cue.wholeWave)
      effects.float(camera.toStage(cue.at), t('Formation +{points}', { points: cue.points }), {
        color: PALETTE.gold,
        size: 17,
      });
  } else if (cue.kind === 'collected') {
    effects.float(xy(ship.x, ship.y - 30), GIFT_NAMES[cue.gift], {
      color: GIFT_COLORS[cue.gift],
      size: 16,
    });
    stage.sound(sounds.coin);
  } else if (cue.kind === 'flagship') {
    effects.shout(missionOf(state).name, { color: PALETTE.shot });
    stage.sound(SIREN);
  } else {
    if (cue.kind === 'struck') explode(stage, ship, 26);
    else
      for (const wave of range(3))
        effects.ring(ship, {
          color: GIFT_COLORS.nova,
          radius: stage.size.height,
          delayMs: wave * 90,
        });
    effects.shake(10);
    stage.rumble(0.9, 240);
    stage.sound(sounds.crash);
  }
}

export function createView(stage: DefenderStage): View<State, Cue> {
  /** Where the drag wants the ship. It moves with the finger, but need not be under it. */
  let wanted: Vec | undefined;

  const nova = (): void =>
    stage.attempt(
      { nova: true },
      centreOf(novaArea(stage.size)),
      stage.state.novas === 0 ? t('No nova left') : undefined,
    );
  const novaButton = (): Button[] => [
    {
      id: 'nova',
      label: t('Nova {novas}', { novas: stage.state.novas }),
      area: novaArea(stage.size),
      color: '#8347d6',
      muted: stage.state.novas === 0,
      choose: nova,
    },
  ];
  const inRoom = ({ x, y }: Vec): Vec =>
    xy(clamp(x, SHIP_ROOM.left, SHIP_ROOM.right), clamp(y, SHIP_ROOM.top, SHIP_ROOM.bottom));

  return {
    draw(pen, frame) {
      const { size, state } = stage;
      const camera = cameraFor(size);
      const left = camera.toStage(ORIGIN).x;
      drawBackdrop(stage, pen, (picture, area) => {
        drawNebula(picture, area, sectorOf(state.level));
        for (const x of left > 1 ? [area.x, size.width - left] : []) {
          box(picture, rect(x, area.y, left - area.x, area.height), 0, {
            fill: fade('#05031a', 0.5),
            stroke: fade('#6fd3ff', 0.35),
            width: 1.5,
          });
        }
      });
      drawStreaks(pen, size, stage.timeMs);
      drawButtons(pen, novaButton());
      camera.look(pen, () => drawBattle(stage, pen, frame));
      drawInstruments(stage, pen);
      stage.music(TUNE, flagshipIn(state) ? 1 : state.started ? 0.55 : 0.1);
    },
    cue: (cue) => react(stage, cue),
    steer() {
      const { ship, goal, started } = stage.state;
      const lean = vec.normalize(xy(heldAxis(stage), heldAxis(stage, 'up', 'down')));
      const next =
        wanted ??
        (vec.length(lean) > 0 ? inRoom(vec.add(ship, vec.scale(lean, KEY_SPEED))) : undefined);
      if (next && (!started || vec.distance(next, goal) >= 1))
        stage.play({ x: Math.round(next.x), y: Math.round(next.y) });
    },
    press(start) {
      if (wanted) nova();
      if (wanted || pressButton(stage, novaButton(), start)) return undefined;
      let last = start;
      wanted = stage.state.ship;
      const letGo = (): void => void (wanted = undefined);
      return {
        move(point) {
          wanted &&= inRoom(
            vec.add(wanted, vec.scale(vec.subtract(point, last), 1 / cameraFor(stage.size).zoom)),
          );
          last = point;
        },
        release: letGo,
        cancel: letGo,
      };
    },
    alternate: nova,
    key({ action, repeat }) {
      if (action === 'confirm' && !repeat) nova();
      return action === 'confirm';
    },
    coach() {
      const { width, height, touch } = stage.size;
      const path = [-60, 60, -60].map((dx) => xy(width / 2 + dx, height * 0.68));
      return stage.fresh
        ? {
            words: touch
              ? t('Drag to fly. You fire by yourself')
              : t('Drag, or use the arrows, to fly'),
            path,
          }
        : undefined;
    },
    summary() {
      const { hearts, hits, kills } = stage.state;
      const facts = [
        [t('Destroyed'), String(sum(kills))],
        [t('Hits taken'), String(hits)],
      ] as const;
      return hearts > 0
        ? {
            title: t('Mission complete!'),
            stars: 1 + Number(hits <= 2) + Number(hits === 0),
            facts,
          }
        : { title: t('Ship lost'), facts };
    },
    endHoldMs: 1400,
  };
}
