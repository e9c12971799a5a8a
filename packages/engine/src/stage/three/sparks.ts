/** Particles in the scene: sparks, smoke, dust and snow. They shrink away rather than fade. */
import { Color, type InstancedMesh, type Material } from 'three';
import { createFlock } from './flock';
import { model } from './mesher';
import { part } from './parts';
import type { Point, Pose } from './pose';

const MOST_SPARKS = 260;

export interface Spark {
  at: Point;
  color: string;
  size: number;
  lifeMs: number;
  /** In metres a second. */
  velocity?: Point;
  /** Up to this speed is added in a random direction. */
  spread?: number;
  gravity?: number;
  /** Draws it this many times as long as it is wide, the way that it was thrown. */
  stretch?: number;
}

export interface Sparks {
  mesh: InstancedMesh;
  emit(this: void, spark: Spark, count?: number): void;
  advance(elapsedMs: number): void;
}

export function createSparks(material: Material): Sparks {
  const speck = model([part('rock', '#ffffff', 1, [0, 0, 0], { glow: 0.85 })]);
  const { mesh, ...flock } = createFlock(speck, material, MOST_SPARKS);
  let live: (Spark & {
    velocity: Point;
    tint: Color;
    aim: Pick<Pose, 'yaw' | 'pitch'>;
    ageMs: number;
  })[] = [];
  // Colours added after the first frame would compile another shader in mid-play.
  mesh.setColorAt(0, new Color());

  return {
    mesh,
    emit(spark, count = 1) {
      const { velocity: { x, y, z } = { x: 0, y: 0, z: 0 }, spread = 0 } = spark;
      const stray = (): number => (Math.random() * 2 - 1) * spread;
      const tint = new Color(spark.color);
      for (let made = 0; made < count && live.length < MOST_SPARKS; made += 1) {
        const velocity = { x: x + stray(), y: y + stray(), z: z + stray() };
        const pitch = Math.atan2(velocity.y, spread + Math.abs(velocity.y));
        const aim = { yaw: Math.atan2(velocity.z, velocity.x) + stray() / 6, pitch: -pitch };
        live.push({ ...spark, at: { ...spark.at }, velocity, tint, aim, ageMs: 0 });
      }
    },
    advance(elapsedMs) {
      const seconds = elapsedMs / 1000;
      live = live.filter(({ ageMs, lifeMs }) => ageMs < lifeMs);
      flock.show(
        live.map(({ at, aim, size, stretch, ageMs, lifeMs }) => ({
          ...at,
          ...(stretch ? aim : { yaw: ageMs / 150 }),
          stretch,
          scale: size * (1 - (ageMs / lifeMs) ** 2),
        })),
      );
      live.forEach((spark, index) => {
        const { at, velocity, gravity = 0, tint } = spark;
        mesh.setColorAt(index, tint);
        spark.ageMs += elapsedMs;
        velocity.y -= gravity * seconds;
        at.x += velocity.x * seconds;
        at.y += velocity.y * seconds;
        at.z += velocity.z * seconds;
      });
      if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
    },
  };
}
