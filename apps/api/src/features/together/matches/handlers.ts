/** Every change goes through change.ts, and all that is sent through view.ts. */
import type { MatchCallPath } from '@playloft/contracts';
import type { Handlers } from '../../../platform/http/handler';
import { inHall, type TogetherPlugins } from '../rooms/plugins';
import { getLobby, listOwnMatches } from './lists';
import { askForRematch, offerDraw, resign, showEmote } from './manners';
import { lookAtMatch, playMove } from './moves';
import { createMatch, joinMatch, seatComputer, setUpMatch } from './opening';
import { quickMatch } from './queue';
import { getRatings } from './ratings';
import { getMatchReplay } from './replays';

export function matchHandlers(plugins: TogetherPlugins): Pick<Handlers, MatchCallPath> {
  return {
    'matches/create': inHall(plugins, createMatch),
    'matches/join': inHall(plugins, joinMatch),
    'matches/quick': inHall(plugins, quickMatch),
    'matches/get': inHall(plugins, lookAtMatch),
    'matches/play': inHall(plugins, playMove),
    'matches/set_up': inHall(plugins, setUpMatch),
    'matches/seat_computer': inHall(plugins, seatComputer),
    'matches/resign': inHall(plugins, resign),
    'matches/draw': inHall(plugins, offerDraw),
    'matches/rematch': inHall(plugins, askForRematch),
    'matches/emote': inHall(plugins, showEmote),
    'matches/get_replay': getMatchReplay,
    'matches/list_mine': listOwnMatches,
    'matches/get_lobby': getLobby,
    'matches/get_ratings': getRatings,
  };
}
