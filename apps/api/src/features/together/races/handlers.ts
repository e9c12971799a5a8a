import type { RaceCallPath } from '@playloft/contracts';
import type { Handlers } from '../../../platform/http/handler';
import { inHall, type TogetherPlugins } from '../rooms/plugins';
import { createRace, joinRace, leaveRace, lookAtRace } from './entering';
import { finishRound, setUpRace, startRound, stopRound } from './rounds';

export function raceHandlers(plugins: TogetherPlugins): Pick<Handlers, RaceCallPath> {
  return {
    'races/create': createRace,
    'races/join': inHall(plugins, joinRace),
    'races/get': lookAtRace,
    'races/set_up': setUpRace,
    'races/start': startRound,
    'races/stop': stopRound,
    'races/finish': finishRound,
    'races/leave': leaveRace,
  };
}
