import {
  type AudienceRules,
  type Design,
  PRESET_NAMES,
  type PresetName,
  PRESETS,
} from '@playloft/contracts';
import { audience } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatCount } from '../../../ui/format';
import { Card, Muted } from '../../../ui/layout';
import { Confirm } from '../kit/actions';
import { change } from '../kit/api';
import { EditorForm } from '../kit/EditorForm';
import { Checkbox } from '../kit/fields';
import { changedFields } from '../kit/inputs';
import { Pill } from '../kit/marks';
import { consolePath } from '../kit/paths';
import { type DesignFormProps, saveLabel, useDesignEditor } from './design';
import styles from './design.module.css';
import { DesignPage } from './DesignPage';

const WORDS: Record<PresetName, { title: string; about: string }> = {
  everyone: {
    title: 'For everyone',
    about: 'Every game and every way to play. Ads and analytics, if you set them up.',
  },
  children: {
    title: 'For children',
    about:
      'No ads, tracking, Casino, strangers or outside games. It starts with the games for kids.',
  },
  school: {
    title: 'For a school',
    about:
      'The same, and no other site may embed a game. It starts with maths, word, puzzle, board and art games.',
  },
};

const RULES: Record<keyof AudienceRules, string> = {
  allows_ads: 'Ads',
  allows_measuring: 'Analytics and campaign tracking',
  allows_casino: 'Casino games',
  allows_strangers: 'Strangers: quick matches, and profiles that anyone can see',
  allows_outside_games: 'Outside games, which may bring ads of their own',
  allows_embedding: 'Embed codes, with which other sites show our games',
  chosen_games_only:
    'Chosen games only: what an upgrade or a feed brings stays hidden until you publish it',
};

function Preset({ name, design }: { name: PresetName; design: Design }): ReactNode {
  const { rules, keeps } = PRESETS[name];
  const { title, about } = WORDS[name];
  const isInUse = Object.keys(changedFields(rules, design)).length === 0;
  const apply = (): Promise<unknown> =>
    change('admin/apply_preset', { preset: name }, ({ hidden }) =>
      hidden > 0 ? `Done, and ${formatCount(hidden, 'game')} hidden.` : 'Done.',
    );
  return (
    <Card title={title} action={isInUse && <Pill status={['In use', 'good']} />}>
      <Muted>{about}</Muted>
      <Confirm label="Use this preset" title={`${title}?`} isSafe run={apply}>
        {keeps
          ? `Of the built-in games and those from feeds, only these categories stay published: ${keeps.join(', ')}. You can publish any other afterwards, or undo it all.`
          : 'Games that are hidden stay hidden, until you publish them.'}
      </Confirm>
    </Card>
  );
}

export function AudienceForm(props: DesignFormProps): ReactNode {
  const form = useDesignEditor('audience', audience, props);
  return (
    <>
      <div className={styles.cards}>
        {PRESET_NAMES.map((name) => (
          <Preset key={name} name={name} design={props.answer.design} />
        ))}
      </div>
      <Card title="What the site allows">
        <EditorForm form={form} action={saveLabel(props)}>
          <div>
            {(Object.keys(RULES) as (keyof AudienceRules)[]).map((rule) => (
              <Checkbox key={rule} label={RULES[rule]} {...form.field(rule)} />
            ))}
          </div>
          <Muted>
            Choose the games one by one, or by a filter, under{' '}
            <Link to={consolePath('games')}>Games</Link>.
          </Muted>
        </EditorForm>
      </Card>
    </>
  );
}

export function Audience(): ReactNode {
  return (
    <DesignPage title="Audience" about="Whom the site is for.">
      {(answer) => <AudienceForm answer={answer} />}
    </DesignPage>
  );
}
