import * as z from 'zod';
import type { CallTable } from '../call';
import { game } from '../catalogue/calls';
import { asPlayer, instant, mailedToken, nothing, requiredText } from '../fields';
import { outfit } from '../looks/calls';
import { t } from '../messages';
import { achievement, playerLevel } from '../progress/calls';
import { withPlainDigits } from '../site/languages';
import { roomId } from '../together/rooms';
import { REPORT_REASONS, type ReportReason } from './limits';

const otherName = requiredText('user_name', 100);
const matchId = roomId('match_id');
const aboutOther = asPlayer.extend({ user_name: otherName });

export const peer = z.object({
  user_name: z.string(),
  avatar: z.string().nullable(),
  frame: z.string().nullable(),
});

const friendship = z
  .enum(['friends', 'asked', 'asking', 'needs_parent'])
  .describe(
    '`asked`: the caller has asked. `asking`: the other has. Then a child’s parent decides.',
  );

const friend = peer.extend({
  status: friendship,
  online: z.boolean().describe('Always false until they are friends.'),
});

const publicProfile = peer.extend({
  joined_at: instant,
  relation: z.enum([...friendship.options, 'self', 'stranger', 'blocked']),
  level: playerLevel,
  worn: outfit,
  achievements: z.array(achievement).describe('Those that she has, the rarest first.'),
  bests: z.array(
    z.object({ game, score: z.int(), rank: z.int(), replay_id: z.string().nullable() }),
  ),
  ratings: z.array(z.object({ game, rating: z.int(), matches: z.int() })),
  games: z.array(game).describe('The games of her achievements.'),
});

export type Peer = z.output<typeof peer>;
export type Friend = z.output<typeof friend>;
export type Friendship = z.output<typeof friendship>;
export type PublicProfile = z.output<typeof publicProfile>;

const asParent = z.object({ token: mailedToken });
const childsFriends = z.object({
  friends: z.array(peer.extend({ approved: z.boolean() })),
});
const standing = z.object({ user_name: z.string(), status: friendship });

export const friendCalls = {
  'friends/get_friends': {
    summary: 'The caller’s friend code, friends, requests and blocked players',
    request: asPlayer,
    response: z.object({
      code: z.string(),
      is_private: z.boolean().describe('Only friends see her profile. Always so for a child.'),
      friends: z.array(friend),
      blocked: z.array(peer),
    }),
  },
  'friends/ask': {
    summary: 'Ask the owner of a friend code to be friends',
    request: asPlayer.extend({
      code: requiredText(t('The friend code'), 300)
        .overwrite(withPlainDigits)
        .describe('In any case and spacing, or its link.'),
    }),
    response: standing,
  },
  'friends/ask_opponent': {
    summary: 'Ask someone from a finished match of the caller’s to be friends',
    request: asPlayer.extend({ match_id: matchId, seat: z.int32() }),
    response: standing,
  },
  'friends/invite': {
    summary: 'Invite a friend to an open match in which the caller has a seat',
    request: aboutOther.extend({ match_id: matchId }),
    response: nothing,
  },
  'friends/accept': {
    summary: 'Agree to a request',
    request: aboutOther,
    response: standing,
  },
  'friends/remove': {
    summary: 'End a friendship, decline a request or take one back. The other is not told',
    request: aboutOther,
    response: nothing,
  },
  'friends/block': {
    summary: 'Stop a player from reaching the caller in any way, or allow it again',
    request: aboutOther.extend({ blocked: z.boolean().default(true) }),
    response: nothing,
  },
  'friends/report': {
    summary: 'Report a player to the staff',
    request: aboutOther.extend({ reason: z.enum(Object.keys(REPORT_REASONS) as ReportReason[]) }),
    response: nothing,
  },
  'friends/renew_code': {
    summary: 'Replace the caller’s friend code. The old one stops working',
    once: true,
    request: asPlayer,
    response: z.object({ code: z.string() }),
  },
  'friends/set_private': {
    summary: 'Show the caller’s profile to friends only, or to everyone',
    request: asPlayer.extend({ is_private: z.boolean() }),
    response: nothing,
  },
  'user/get_player': {
    summary:
      'A player’s profile. One that the caller may not see answers 404, as a wrong name does',
    access: 'read',
    request: aboutOther,
    response: publicProfile,
  },
  'parent/get_friends': {
    summary: 'The child’s friends, and those that wait for the parent’s approval',
    access: 'anyone',
    request: asParent,
    response: childsFriends,
  },
  'parent/decide_friend': {
    summary: 'Approve a friend of the child, or remove or block one',
    access: 'anyone',
    request: asParent.extend({
      user_name: otherName,
      decision: z.enum(['approve', 'remove', 'block']),
    }),
    response: childsFriends,
  },
} as const satisfies CallTable;
