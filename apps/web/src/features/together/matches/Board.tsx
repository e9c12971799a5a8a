/** Where the engine's table meets React. */
import type { Match, ResponseOf } from '@playloft/contracts';
import {
  type MatchNews,
  mountMatch,
  mountMatchReplay,
  type MountedMatch,
  type Showing,
} from '@playloft/engine/online';
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { avatarPath } from '../../../shared/account/Avatar';
import { EngineMount, type Mount } from '../../../shared/player/EngineMount';
import type { Seat } from './useMatch';
import { useOutfitsFromNear } from './useOutfits';
import { avatarIn, shortNameIn } from './words';

const pictures = new Map<string, HTMLImageElement>();

function faceOf(avatar: string | null): HTMLImageElement {
  const src = avatarPath(avatar);
  const picture = pictures.get(src) ?? Object.assign(new Image(), { src });
  pictures.set(src, picture);
  return picture;
}

function newsOf(match: Match): MatchNews {
  const { seat, moves, seen, turns, places, seats } = match;
  return {
    seat,
    moves,
    seen,
    turns,
    places,
    toMove: match.to_move,
    hidesNothing: match.hides_nothing,
    sitters: seats.map(({ computer }) => computer ?? 'person'),
    names: seats.map((one) => shortNameIn(match, one)),
    faces: seats.map((one) => faceOf(avatarIn(one))),
  };
}

interface BoardProps {
  match: Match;
  play: Seat['play'];
  onShowing: (showing: Showing) => void;
  onMounted: (table: MountedMatch) => void;
}

export function Board(props: BoardProps): ReactNode {
  const { match } = props;
  const outfits = useOutfitsFromNear(match);
  const latest = useRef(props);
  const table = useRef<MountedMatch>(undefined);
  useLayoutEffect(() => {
    latest.current = props;
  });
  useEffect(() => table.current?.hear(newsOf(match)), [match]);

  const [mount] = useState((): Mount => (element, { game }) => {
    const now = latest.current;
    if (game.online?.match.version !== now.match.rules_version)
      throw new Error('This match is played by another version of the game than this page has.');
    const mounted: MountedMatch = mountMatch(element, game, newsOf(now.match), {
      onShowing: now.onShowing,
      send: (move, number) =>
        void latest.current
          .play(move, number)
          .then((truth) => truth && mounted.jumpTo(newsOf(truth))),
    });
    table.current = mounted;
    now.onMounted(mounted);
    return mounted;
  });
  return <EngineMount game={match.game} mount={mount} outfits={outfits} />;
}

export function ReplayBoard({
  match,
  replay,
}: {
  match: Match;
  replay: ResponseOf<'matches/get_replay'>;
}): ReactNode {
  const outfits = useOutfitsFromNear(match);
  const [mount] = useState(
    (): Mount =>
      (element, { game }) =>
        mountMatchReplay(element, game, { ...newsOf(match), ...replay }),
  );
  return <EngineMount game={match.game} mount={mount} outfits={outfits} />;
}
