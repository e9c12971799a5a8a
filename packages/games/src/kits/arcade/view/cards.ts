import type { Pen } from '@playloft/engine/stage';

/** Paints an option's pictures. `table` has an entry for each of its choices. */
export function cardsOf<Id extends string>(
  table: Record<Id, unknown>,
  paint: (pen: Pen, id: Id) => void,
): (pen: Pen, value: string) => void {
  const isKnown = (value: string): value is Id => value in table;
  return (pen, value) => {
    if (isKnown(value)) paint(pen, value);
  };
}
