import { type ChallengeLink, challengePath, gamePath } from '@playloft/contracts';
import type { PlayedRun } from '@playloft/engine/player';
import { useQuery } from '@tanstack/react-query';
import { Gamepad2, Play, RotateCcw, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../../messages';
import { Avatar } from '../../../shared/account/Avatar';
import { call } from '../../../shared/api/client';
import { personalKey } from '../../../shared/api/queries';
import { asGuest, keepPass, tokenFor } from '../../../shared/session/passes';
import { useUserId } from '../../../shared/session/session';
import { Button, ButtonLink, IconButton } from '../../../ui/Button';
import { formatMoment, formatNumber } from '../../../ui/format';
import { Card } from '../../../ui/layout';
import { rich } from '../../../ui/rich';
import { Arena } from '../rooms/Arena';
import { Course } from '../rooms/Course';
import { insist } from '../rooms/follow';
import { Hall, InvitationCard, NoRoom } from '../rooms/Hall';
import { Figure, Gathering, Standings } from '../rooms/People';
import { useAction } from '../rooms/useAction';
import { useMeta } from '../rooms/useMeta';
import styles from './ChallengePage.module.css';

const REFRESH_MS = 10_000;
/** Shorter than the engine's own hold, so that its result sheet never shows. */
const END_HOLD_MS = 900;

type Attempt = ChallengeLink['challenger'];

function headingOf(
  { challenger, answers, course, opens_at }: ChallengeLink,
  own: Attempt | undefined,
): { title: string; detail: string } {
  if (opens_at) {
    const detail = t('This is a contest’s game, so the challenge opens on {opensAt}.', {
      opensAt: formatMoment(opens_at),
    });
    return { title: t('Not open yet'), detail };
  }
  if (challenger.is_you) {
    const detail =
      answers.length > 0
        ? t('Here is how your friends did.')
        : t('Send it to a friend. Their score shows here.');
    return { title: t('Your challenge'), detail };
  }
  if (own) {
    const lead = own.score - challenger.score;
    if (lead === 0) return { title: t('A dead heat!'), detail: t('One more point would win it.') };
    return lead > 0
      ? {
          title: t('You win!'),
          detail: t('You beat {name} by {lead}.', { name: challenger.name, lead }),
        }
      : { title: t('Not this time'), detail: t('{value} more would win it.', { value: 1 - lead }) };
  }
  if (!course)
    return {
      title: t('This challenge is over'),
      detail: t('The game has changed since it was made.'),
    };
  return {
    title: t('Can you beat {score}?', { score: challenger.score }),
    detail: t('You get the very same game as {name}.', { name: challenger.name }),
  };
}

function Duel({
  challenger,
  rival,
}: {
  challenger: Attempt;
  rival: Attempt | undefined;
}): ReactNode {
  const figureOf = ({ avatar, name, is_you, score }: Attempt): ReactNode => (
    <Figure avatar={avatar} name={name} tag={is_you && t('You')}>
      <strong className={styles.score}>{formatNumber(score)}</strong>
    </Figure>
  );
  return (
    <Gathering label={t('Scores')}>
      {figureOf(challenger)}
      <li className={styles.versus} aria-hidden>
        {t('VS')}
      </li>
      {rival ? figureOf(rival) : <Figure name={challenger.is_you ? t('Your friend') : t('You')} />}
    </Gathering>
  );
}

function Challenge({
  challenge,
  refresh,
}: {
  challenge: ChallengeLink;
  refresh: () => Promise<unknown>;
}): ReactNode {
  const { challenge_id: id, game, course, challenger, answers } = challenge;
  const { run, isBusy, failure } = useAction();
  const [isPlaying, setPlaying] = useState(false);
  const own = answers.find(({ is_you }) => is_you);
  useMeta(game.slug);

  async function answer({ ticks, log }: PlayedRun): Promise<void> {
    setTimeout(setPlaying, END_HOLD_MS, false);
    const request = {
      challenge_id: id,
      token: tokenFor('challenge', id),
      ticks,
      log,
      ...asGuest(),
    };
    const { token, nickname } = await insist(
      () => call('challenges/answer', request),
      () => true,
    );
    keepPass('challenge', { id, token }, nickname);
    await refresh();
  }

  if (isPlaying && course) {
    const { rules_version: rulesVersion, ghost, ...terms } = course;
    const above = (
      <>
        <IconButton label={t('Back to the challenge')} onClick={() => setPlaying(false)}>
          <X />
        </IconButton>
        <p className={styles.goal}>
          <Avatar name={challenger.avatar} sizePx={32} />{' '}
          {rich((slot) =>
            t('To beat: {part}', { part: slot(<strong>{formatNumber(challenger.score)}</strong>) }),
          )}
        </p>
      </>
    );
    return (
      <Arena title={t('Challenge · {game}', { game: game.name })} above={above}>
        <Course
          game={game}
          name={id}
          course={{ ...terms, rulesVersion, ghost: ghost ?? undefined }}
          onFinish={(played) => run(() => answer(played))}
        />
      </Arena>
    );
  }

  const everyone = [challenger, ...answers].sort((one, other) => other.score - one.score);
  const rows = everyone.map((person, key) => ({
    key,
    person,
    place: 1 + everyone.findIndex(({ score }) => score === person.score),
    figure: formatNumber(person.score),
    note: person.tries > 1 && t('Best of {tries} tries', { tries: person.tries }),
  }));
  const heading = isBusy ? { title: t('Checking your score…') } : headingOf(challenge, own);
  const rival = challenger.is_you ? answers[0] : own;
  return (
    <Hall
      game={game}
      {...heading}
      failure={failure}
      stage={<Duel challenger={challenger} rival={rival} />}
    >
      {course && !challenger.is_you && (
        <Button busy={isBusy} onClick={() => setPlaying(true)}>
          {own ? <RotateCcw size={22} /> : <Play size={22} />}{' '}
          {own ? t('Try again') : t('Take the challenge')}
        </Button>
      )}
      {challenger.is_you && <InvitationCard game={game} path={challengePath(id)} />}
      {answers.length > (rival ? 1 : 0) && (
        <Card title={t('Everyone')}>
          <Standings label={t('Everyone')} rows={rows} />
        </Card>
      )}
      <ButtonLink tone="plain" to={gamePath(game.slug)}>
        <Gamepad2 size={22} />{' '}
        {own ? t('Set a score of your own') : t('Play {game}', { game: game.name })}
      </ButtonLink>
    </Hall>
  );
}

export function ChallengePage({ id }: { id: string }): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: personalKey(useUserId(), 'challenge', id),
    queryFn: () => call('challenges/get', { challenge_id: id, token: tokenFor('challenge', id) }),
    refetchInterval: REFRESH_MS,
    staleTime: 0,
  });
  return data ? <Challenge challenge={data} refresh={refetch} /> : <NoRoom error={error} />;
}
