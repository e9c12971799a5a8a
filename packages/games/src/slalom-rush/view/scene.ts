/** All that moves on the slope. */
import {
  type Diorama,
  Group,
  model,
  type Part,
  part,
  type Pose,
  setPose,
} from '@playloft/engine/3d';
import { PI, range, TAU } from '@playloft/engine/rules';
import { cheering, createPoise, leaping, type Stance } from '../../kits/figures/view/stances';
import { createTroupe, statueOf } from '../../kits/figures/view/troupe';
import { chase } from '../../kits/outdoors/view/points';
import { addSkidMarks } from '../../kits/racing/view/skids';
import { isHome, sideOf, TUMBLE_TICKS } from '../rules';
import type { Feature, Skier, State } from '../state';
import { buildOf, CHICK, FLIPPER, skiing, SKIS } from './cast';
import { buildSlope, pointAt, slopeAt } from './slope';

const SIGHT_METRES = 200;
const SKIER_SCALE = 1.45;
/** She turns about a point this high over her skis. */
const WAIST = 0.8;
const BILLOWS = 66;

export interface Scene {
  diorama: Diorama;
  show(
    state: State,
    skier: Skier,
    time: { timeMs: number; elapsedMs: number },
    ghost?: Skier,
  ): void;
}

/** Its flag flies towards +z. */
const flag = (color: string): Part[] => [
  part('post', color, [0.22, 3.4, 0.22], [0, 1.6, 0], { glow: 0.5 }),
  part('post', color, [0.22, 3.4, 0.22], [0, 1.6, 1.3], { glow: 0.5 }),
  part('box', color, [0.08, 1.3, 1.3], [0, 2.5, 0.65], { glow: 0.6 }),
  part('gem', '#ffffff', [0.2, 0.9, 0.9], [0, 2.5, 0.65], { glow: 1 }),
];

function stanceOf(state: State, skier: Skier, timeMs: number): Stance {
  if (isHome(state)) return { ...cheering(timeMs), lift: 0, legs: skiing(0, 0).legs };
  if (skier.tumbleTicks > 0) return leaping(-1);
  const crouch = Number(state.controls?.tuck ?? false);
  if (skier.height > 0)
    return crouch ? skiing(0, 1.2) : { ...skiing(0, 0.3), arms: leaping(0).arms };
  return skiing(skier.heading / 0.6, crouch + 0.05 * Math.sin(timeMs / 160));
}

function flagsOf(gates: readonly Feature[]): Pose[] {
  return gates.flatMap(({ along, side, half }) =>
    [-1, 1].map((way) => ({ ...pointAt(along, side + way * half), yaw: way > 0 ? 0 : PI })),
  );
}

export function buildScene(
  stage: Parameters<typeof buildSlope>[0],
  { level, piste, skier: { id } }: State,
): Scene {
  const diorama = buildSlope(stage, level, piste);
  const body = new Group();
  diorama.scene.add(body);
  const troupe = createTroupe(diorama, buildOf(id), 1, { castsShadow: true, parent: body });
  diorama.add(model(SKIS), { castsShadow: true, parent: body }).position.y = -WAIST;
  const shade = diorama.flock(model([...statueOf(buildOf(id)), ...SKIS]), 1, { finish: 'glassy' });
  const [reds, blues, greens] = ['#f2283f', '#1f6bf0', '#22c566'].map((color) =>
    diorama.flock(model(flag(color)), 16, { castsShadow: true }),
  );
  const chicks = diorama.flock(model(CHICK), 10, { castsShadow: true });
  const flippers = diorama.flock(model(FLIPPER), 20);
  const beacons = diorama.flock(
    model([
      part('ring', '#ffb01f', [4.4, 2, 4.4], [0, 0.2, 0], { glow: 1 }),
      part('pyramid', '#ffb01f', 1, [0, 3.9, 0], { turn: [PI, 0, 0], glow: 0.8 }),
    ]),
    3,
  );
  const snowballs = diorama.flock(
    model([part('boulder', '#bcd6ff', 3, [0, 0, 0], { glow: 0.2 }), part('rock', '#5f7fc2', 2.85)]),
    12,
    { castsShadow: true },
  );
  const billows = diorama.flock(
    model([part('ball', '#e6f0ff', 1, [0, 0, 0], { glow: 0.62 })]),
    BILLOWS,
  );
  const track = addSkidMarks(diorama, '#bccff2');
  const poise = createPoise(70);
  const flockSides: number[] = [];

  return {
    diorama,
    show(state, skier, { timeMs, elapsedMs }, ghost) {
      const { along, side, height, heading, spin, flip, tumbleTicks } = skier;
      const pitch = slopeAt(along) + TAU * (flip + tumbleTicks / TUMBLE_TICKS);
      const roll = height > 0 ? 0 : 0.9 * heading;
      setPose(body, {
        ...pointAt(along, side, height + SKIER_SCALE * WAIST * Math.cos(roll)),
        yaw: 1.3 * heading + TAU * spin,
        pitch,
        roll,
        scale: SKIER_SCALE,
      });
      troupe.show([
        { x: 0, y: -WAIST, z: 0, stance: poise(stanceOf(state, skier, timeMs), elapsedMs) },
      ]);
      shade.show(
        ghost
          ? [
              {
                ...pointAt(ghost.along, ghost.side, ghost.height),
                yaw: ghost.heading,
                scale: SKIER_SCALE,
              },
            ]
          : [],
      );
      if (height === 0)
        track(
          [-0.25, 0.25].map((ski) => ({
            id: String(ski),
            at: pointAt(along, side + ski - Math.sin(roll), 0.04),
          })),
        );

      const near = state.piste.features.filter(
        (feature) => feature.along > along - 4 && feature.along < along + SIGHT_METRES,
      );
      const gates = near.filter(({ kind }) => kind === 'gate');
      greens?.show(flagsOf(gates.filter(({ isMet }) => isMet)));
      reds?.show(flagsOf(gates.filter((gate) => !gate.isMet && gate.side < 0)));
      blues?.show(flagsOf(gates.filter((gate) => !gate.isMet && gate.side >= 0)));
      snowballs.show(
        near
          .filter(({ kind }) => kind === 'snowball')
          .map((ball) => ({
            ...pointAt(ball.along, sideOf(ball, along), 1.4),
            roll: sideOf(ball, along) / 1.5,
          })),
      );

      const stranded = near
        .filter(({ kind, isMet }) => kind === 'chick' && !isMet)
        .map((chick) => pointAt(chick.along, chick.side));
      beacons.show(stranded.map((spot) => ({ ...spot, pitch: slopeAt(spot.x) })));
      const waving = stranded.map((spot) => ({
        ...spot,
        y: spot.y + 0.5 * Math.abs(Math.sin(timeMs / 190)),
        yaw: PI,
        scale: 1.6,
      }));
      // They fan out behind her like geese, and each turns a little later than the last.
      const sliding = range(state.chicks).map((index) => {
        const rank = 1 + Math.floor(index / 2);
        const wanted = side + (index % 2 ? -1 : 1) * (0.75 + 0.75 * rank);
        const eased = (flockSides[index] = chase(
          flockSides[index] ?? wanted,
          wanted,
          elapsedMs,
          45 * rank,
        ));
        return {
          ...pointAt(
            along - 0.7 * rank,
            eased,
            0.15 + 0.9 * height + 0.05 * Math.sin(timeMs / 70 + index),
          ),
          yaw: heading,
          pitch: -0.75,
          scale: 0.85,
        };
      });
      chicks.show([...waving, ...sliding]);
      flippers.show(
        [
          ...waving.map((chick) => ({ ...chick, y: chick.y + 1.15 })),
          ...sliding.map((chick) => ({ ...chick, x: chick.x + 0.42, y: chick.y + 0.45 })),
        ].flatMap(({ x, y, z, scale }) =>
          [-1, 1].map((way) => ({
            x,
            y,
            z: z + 0.34 * scale * way,
            yaw: (way * PI) / 2,
            pitch: 0.3 + 0.5 * Math.sin(timeMs / 80 + z),
            scale,
          })),
        ),
      );

      billows.show(
        range(BILLOWS).map((index) => {
          const [across, row] = [((index % 22) - 10.5) * 2.5, Math.floor(index / 22)];
          const heave = Math.sin(timeMs / 260 + index * 2.4);
          // Its wings run ahead along the banks, where she can see them.
          const reach = 0.075 * across * across - 4.5 * row + heave - 3;
          return {
            ...pointAt(
              state.front + reach,
              across,
              1 + 3.4 * row + 0.008 * across * across + heave,
            ),
            scale: 5.5 + 2.2 * row + 1.2 * Math.sin(index * 7),
          };
        }),
      );
    },
  };
}
