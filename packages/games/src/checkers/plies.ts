/** The moves of whichever game a position belongs to. */
import type { Board } from '../kits/duel/search';
import { english } from './english';
import { flying } from './flying';
import type { Ply, Position } from './position';

const lawsOf = ({ code }: Position): Board<Position, Ply> => (code ? flying : english);

export const board: Required<Board<Position, Ply>> = {
  plies: (position) => lawsOf(position).plies(position),
  after: (position, ply) => lawsOf(position).after(position, ply),
  value: (position) => lawsOf(position).value(position),
  isLost: () => true,
  isForcing: (ply, position) => !!lawsOf(position).isForcing?.(ply, position),
};
