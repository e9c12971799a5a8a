import * as z from 'zod';
import type { CallTable } from '../call';
import { asPlayer, requiredText } from '../fields';
import { roomId } from '../together/rooms';
import { worded } from '../worded';
import { LOOK_SLOTS } from './slots';

export const lookId = requiredText('look_id', 80);

export const outfit = z.partialRecord(z.enum(LOOK_SLOTS), z.string());

export const look = z.object({
  id: z.string().describe('Its drawing is at /looks/{id}.svg.'),
  slot: z.enum(LOOK_SLOTS),
  name: worded(),
  price: z.int(),
  owned: z.boolean(),
  worn: z.boolean(),
});

export type Look = z.output<typeof look>;

const wardrobe = z.object({ worn: outfit, emotes: z.array(z.string()) });

export const lookCalls = {
  'shop/get_looks': {
    summary: 'The looks that coins buy, and which of them the caller has',
    access: 'read',
    flag: 'coins',
    request: asPlayer,
    response: z.object({ looks: z.array(look) }),
  },
  'shop/buy_look': {
    summary: 'Buy a look and put it on. 201 when short of coins. A repeat costs nothing',
    flag: 'coins',
    request: asPlayer.extend({
      look_id: lookId,
      price: z.int().optional().describe('As it was shown. If it has risen since, 201.'),
    }),
    response: z.object({ total_coin: z.int() }),
  },
  'shop/wear_look': {
    summary: 'Put on a look that the caller owns, or take it off',
    flag: 'coins',
    request: asPlayer.extend({ look_id: lookId, worn: z.boolean().default(true) }),
    response: wardrobe,
  },
  'matches/get_worn': {
    summary: 'What each seat of a match has on',
    access: 'anyone',
    flag: 'coins',
    request: asPlayer.extend({ match_id: roomId('match_id') }),
    response: z.object({ seats: z.array(z.object({ seat: z.int(), worn: outfit })) }),
  },
  'user/get_worn': {
    summary: 'What the caller has on, and her emotes',
    flag: 'coins',
    request: asPlayer,
    response: wardrobe,
  },
} as const satisfies CallTable;
