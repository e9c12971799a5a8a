import { Fragment, type ReactNode } from 'react';

/** From Unicode's private use area, so no text has it. */
const MARK = '\ue000';

/** A sentence with elements in it, wherever its language puts them: `slot` makes one a value of `t`. */
export function rich(write: (slot: (part: ReactNode) => string) => string): ReactNode {
  const parts: ReactNode[] = [];
  const pieces = write((part) => MARK + (parts.push(part) - 1) + MARK).split(MARK);
  return pieces.map((piece, index) => (
    <Fragment key={index}>{index % 2 === 0 ? piece : parts[Number(piece)]}</Fragment>
  ));
}
