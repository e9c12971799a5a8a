/** What impacts and blasts do to a fort. */
import { type Body, type Impact, kick, removeBody } from '@playloft/engine/physics';
import { type Vec, vec, type World } from '@playloft/engine/rules';
import { BLOCK_HEALTH, SLUG_HEALTH } from './fort';
import type { Bug, Cue, Material, Rank, State, Tag, Volley } from './state';

export const BLAST_RADIUS = 115;
const BLAST_DAMAGE = 1500;
const BLAST_IMPULSE = 620_000;
const HARMLESS_SPEED = 65;
const IMPULSE_A_POINT = 1000;
/** What is beyond these has rolled out of the garden. */
const BOUNDS = { left: -85, right: 595 };
const FAVOURITES: Partial<Record<Bug, Material>> = { ladybirds: 'ice', beetle: 'wood' };
const FAVOURITE_DAMAGE = 2.6;
const BLOCK_POINTS: Record<Material, number> = { ice: 30, wood: 50, stone: 100, mushroom: 80 };
const SLUG_POINTS: Record<Rank, number> = {
  page: 500,
  floater: 500,
  knight: 800,
  king: 2000,
  snail: 900,
  nurse: 700,
};

export function strike(
  { tag }: Body<Tag>,
  { tag: by }: Body<Tag>,
  { speed, impulse }: Impact,
): void {
  if (!('health' in tag) || speed < HARMLESS_SPEED) return;
  if (by.kind === 'bug' && tag.kind === 'slug' && tag.rank === 'snail') return;
  const isFavourite =
    by.kind === 'bug' && tag.kind === 'block' && FAVOURITES[by.bug] === tag.material;
  const damage = (impulse * (1 - HARMLESS_SPEED / speed)) / IMPULSE_A_POINT;
  tag.health -= damage * (isFavourite ? FAVOURITE_DAMAGE : 1);
}

export function blast({ space }: State, { x, y }: Vec, world: World<Cue>): void {
  for (const body of space.bodies) {
    const away = vec.subtract(body, { x, y });
    const force = 1 - vec.length(away) / BLAST_RADIUS;
    if (force <= 0 || !('health' in body.tag)) continue;
    body.tag.health -= BLAST_DAMAGE * force * force;
    kick(space, body, vec.scale(vec.normalize(away), BLAST_IMPULSE * force));
  }
  world.cue({ kind: 'blast', at: { x, y } });
}

/** Takes away, and pays for, all that has broken. */
export function clearWreckage(state: State, volley: Volley, world: World<Cue>): void {
  for (const body of state.space.bodies) {
    const { tag, x, y } = body;
    if (!('health' in tag) || (tag.health > 0 && x > BOUNDS.left && x < BOUNDS.right)) continue;
    removeBody(state.space, body);
    if (volley.thread?.body === body.id) volley.thread = null;
    if (tag.kind === 'keg') {
      blast(state, body, world);
    } else if (tag.kind === 'block') {
      const points = BLOCK_POINTS[tag.material];
      state.score += points;
      world.cue({ kind: 'broke', at: { x, y }, material: tag.material, points });
    } else {
      volley.routed += 1;
      const points = SLUG_POINTS[tag.rank] + 250 * (volley.routed - 1);
      state.score += points;
      world.cue({
        kind: 'routed',
        at: { x, y },
        rank: tag.rank,
        by: volley.bug,
        streak: volley.routed,
        points,
      });
    }
  }
}

/** After each shot, a nurse who is still standing makes all that is damaged as good as new. */
export function mend({ space }: State, world: World<Cue>): void {
  if (!space.bodies.some(({ tag }) => tag.kind === 'slug' && tag.rank === 'nurse')) return;
  for (const { tag, x, y } of space.bodies) {
    if (tag.kind !== 'block' && tag.kind !== 'slug') continue;
    const whole = tag.kind === 'block' ? BLOCK_HEALTH[tag.material] : SLUG_HEALTH[tag.rank];
    if (tag.health < whole) world.cue({ kind: 'mended', at: { x, y } });
    tag.health = whole;
  }
}
