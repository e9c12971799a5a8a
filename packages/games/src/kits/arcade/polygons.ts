import { at, type Vec } from '@playloft/engine/rules';

/** Whether a point lies within a ring of corners, of any shape. */
export function encloses(corners: readonly Vec[], { x, y }: Vec): boolean {
  const crossed = corners.filter((from, index) => {
    const to = at(corners, (index + 1) % corners.length);
    return (
      from.y > y !== to.y > y && x < from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y)
    );
  });
  return crossed.length % 2 === 1;
}
