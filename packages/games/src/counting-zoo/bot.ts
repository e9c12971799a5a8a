import { at, type Bot } from '@playloft/engine/rules';
import type { Album, AlbumMove } from '../kits/playroom/album';
import type { Edit, Work } from './rules';
import { answerTo } from './zoo';

/** It feeds these in turn: the first until it is full, and the others for so many meals. */
const ROUND = [
  [0, 5],
  [5, 3],
  [10, 2],
] as const;

export const bot: Bot<Album<Work>, AlbumMove<Edit>> = ({ works, open }) => {
  const [animal] = ROUND.find(([one, meals]) => at(works, one).meals < meals) ?? [];
  if (animal === undefined) return undefined;
  if (animal !== open) return { open: animal };
  const { order, given } = at(works, open);
  return {
    edit:
      order.task === 'give' && given !== answerTo(order)
        ? { give: Math.sign(answerTo(order) - given) }
        : { answer: answerTo(order) },
  };
};
