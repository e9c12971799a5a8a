import { gamePath, PAGES, type Replay, replayPath } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { CirclePlay, Flag } from 'lucide-react';
import { type ReactNode, Suspense, useCallback, useState } from 'react';
import { useParams } from 'react-router-dom';
import { t } from '../../../messages';
import { failedWith, isTemporary, reasonFor } from '../../../shared/api/client';
import { Loaded } from '../../../shared/api/Loaded';
import { viewQuery } from '../../../shared/api/queries';
import { Avatar } from '../../../shared/account/Avatar';
import { lazyPart } from '../../../shared/device/chunks';
import { askForAccount } from '../../../shared/session/dialogs';
import { type Mount, EngineMount } from '../../../shared/player/EngineMount';
import { Theatre } from '../../../shared/player/Theatre';
import { TitleBar } from '../../../shared/player/TitleBar';
import { useProfile } from '../../../shared/account/profile';
import { useUserId } from '../../../shared/session/session';
import { useSettings } from '../../../shared/page/settings';
import { usePageTitle } from '../../../shared/page/title';
import { Button, ButtonLink, IconLink } from '../../../ui/Button';
import { formatMoment } from '../../../ui/format';
import { Card, Muted, Page, PageHeading } from '../../../ui/layout';
import { Line, Lines } from '../../../ui/Lines';
import { ShareButton } from '../../../ui/ShareButton';
import { Empty } from '../../../ui/states';

const ReportDialog = lazyPart('ReportDialog', () => import('./ReportDialog'));

function Report({ replay }: { replay: Replay }): ReactNode {
  const [isWanted, setWanted] = useState(false);
  const isVisitor = useUserId() === undefined;
  if (useProfile().data?.user_name === replay.user_name) return null;

  function open(): void {
    setWanted(true);
    if (isVisitor) askForAccount('login', replayPath(replay.run_id));
  }

  return (
    <>
      <Button tone="text" aria-haspopup="dialog" onClick={open}>
        <Flag size={18} /> {t('Report this run')}
      </Button>
      {isWanted && !isVisitor && (
        <Suspense>
          <ReportDialog runId={replay.run_id} onClose={() => setWanted(false)} />
        </Suspense>
      )}
    </>
  );
}

function Runner({ replay }: { replay: Replay }): ReactNode {
  const { user_name, avatar, score, levels, game } = replay;
  return (
    <Card>
      <Lines>
        <Line
          picture={<Avatar name={avatar} sizePx={56} />}
          title={user_name}
          detail={t('{score, plural, one {# point} other {# points}}', { score })}
        />
        {levels.length > 1 &&
          levels.map((best) => (
            <Line
              key={best.level}
              title={t('Level {level}', { level: best.level })}
              detail={t('{score, plural, one {# point} other {# points}}', { score: best.score })}
            >
              <IconLink
                label={t('Watch level {level}', { level: best.level })}
                to={replayPath(best.replay_id)}
              >
                <CirclePlay />
              </IconLink>
            </Line>
          ))}
      </Lines>
      {levels.length > 1 && (
        <Muted>
          {t('The game’s board adds these levels up. This replay is level {level}.', {
            level: replay.level,
          })}
        </Muted>
      )}
      <Muted>{t('These are the moves that the server replayed to work out the score.')}</Muted>
      <ButtonLink to={gamePath(game.slug)}>{t('Play {game}', { game: game.name })}</ButtonLink>
      <Report replay={replay} />
    </Card>
  );
}

function Viewer({ replay }: { replay: Replay }): ReactNode {
  const { run_id, game, seed, level, options, ticks, log, rules_version: rulesVersion } = replay;
  const { public_url } = useSettings();
  const title = t('{userName} plays {game}', { userName: replay.user_name, game: game.name });
  const mount = useCallback<Mount>(
    (element, code) =>
      code.engine.mountReplay(element, code.game, {
        seed,
        level,
        options,
        ticks,
        log,
        rulesVersion,
      }),
    [seed, level, options, ticks, log, rulesVersion],
  );

  return (
    <Theatre screen={<EngineMount game={game} mount={mount} />} aside={<Runner replay={replay} />}>
      <TitleBar image={game.image} title={title} detail={formatMoment(replay.finished_at)}>
        <ShareButton title={title} url={public_url + replayPath(run_id)} />
      </TitleBar>
    </Theatre>
  );
}

export function ReplayPage(): ReactNode {
  const { name: id = '' } = useParams();
  const query = useQuery({
    ...viewQuery(useUserId(), 'games/get_replay', { run_id: id }),
    staleTime: Infinity,
  });
  usePageTitle(query.data ? t('Replay of {game}', { game: query.data.game.name }) : t('Replay'));

  if (query.error && !isTemporary(query.error)) {
    const isMalformed = failedWith(query.error, 400);
    return (
      <Page width="form">
        <PageHeading title={t('Replay')} />
        <Empty
          title={t('This run cannot be watched')}
          action={<ButtonLink to={PAGES.gameBoard.path}>{t('See the best scores')}</ButtonLink>}
        >
          {isMalformed ? t('The link is incomplete.') : reasonFor(query.error)}
        </Empty>
      </Page>
    );
  }
  return <Loaded query={query}>{(replay) => <Viewer key={id} replay={replay} />}</Loaded>;
}
