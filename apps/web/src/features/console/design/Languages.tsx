import { DESIGN_LIMITS } from '@playloft/contracts';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { SelectField, TextArea } from '../../../ui/Field';
import { Card, Muted } from '../../../ui/layout';
import { Opener } from '../kit/actions';
import { change } from '../kit/api';
import { Checkbox, Options } from '../kit/fields';
import { Filters, useParameter, useSearch } from '../kit/Filters';
import { announceFailure } from '../kit/news';
import { usePages } from '../kit/queries';
import { PagedTable } from '../kit/Table';
import { type DesignAnswer, saveDesign } from './design';
import { DesignPage } from './DesignPage';

const NAMES = new Intl.DisplayNames('en', { type: 'language' });
const nameOf = (tag: string): string => NAMES.of(tag) ?? tag;

const MOST = DESIGN_LIMITS.translationLength;
const translating = z.object({
  text: z
    .string()
    .overwrite((text) => text.replaceAll(/\s+/g, ' '))
    .max(MOST, `The translation must not exceed ${MOST} characters`),
});

interface TranslationProps {
  language: string;
  source: string;
  text: string;
  close: () => void;
}

function TranslationForm({ language, source, text, close }: TranslationProps): ReactNode {
  const form = useCheckedForm(
    translating,
    (typed) => change('admin/translate_text', { language, source, ...typed }, 'Saved.').then(close),
    { text },
  );
  return (
    <Form form={form} action="Save">
      <p dir="auto">{source}</p>
      <TextArea
        label={`In ${nameOf(language)}`}
        hint="Left empty, players see the original."
        lang={language}
        dir="auto"
        {...form.field('text')}
      />
    </Form>
  );
}

function OwnTexts({ offered }: { offered: string[] }): ReactNode {
  const [wanted, choose] = useParameter('into');
  const language = offered.includes(wanted) ? wanted : (offered[0] ?? '');
  const request = { language, query: useSearch() };
  const pages = usePages('admin/list_own_texts', request, (page) => page.texts);
  return (
    <>
      <Filters hint="A page, a category or a game">
        <SelectField label="Into" value={language} onChange={({ target }) => choose(target.value)}>
          <Options choices={Object.fromEntries(offered.map((tag) => [tag, nameOf(tag)]))} />
        </SelectField>
      </Filters>
      <PagedTable
        label="Your own text"
        pages={pages}
        keyOf={({ source }) => source}
        empty="Nothing of your own to translate"
        columns={{
          Original: ({ source }) => <bdi>{source}</bdi>,
          Where: ({ where }) => where,
          Translation: ({ text }) => <bdi>{text}</bdi>,
        }}
        actions={(line) => (
          <Opener label="Translate" title={line.where}>
            {(close) => <TranslationForm {...line} language={language} close={close} />}
          </Opener>
        )}
      />
    </>
  );
}

function Choices({ design, shipped_languages }: DesignAnswer): ReactNode {
  const hidden = design.hidden_languages;
  const others = shipped_languages.filter((tag) => tag !== design.language.split('-')[0]);
  const offered = others.filter((tag) => !hidden.includes(tag));

  function toggle(tag: string): void {
    const next = hidden.includes(tag) ? hidden.filter((one) => one !== tag) : [...hidden, tag];
    saveDesign(design, { hidden_languages: next }).catch(announceFailure);
  }

  return (
    <>
      <Card title="On offer">
        <Muted>The default is {nameOf(design.language)}. It is set under Name and links.</Muted>
        <div>
          {others.map((tag) => (
            <Checkbox
              key={tag}
              label={`${nameOf(tag)}, at /${tag}/`}
              checked={offered.includes(tag)}
              onChange={() => toggle(tag)}
            />
          ))}
        </div>
      </Card>
      {offered.length > 0 && <OwnTexts offered={offered} />}
    </>
  );
}

export function Languages(): ReactNode {
  return (
    <DesignPage
      title="Languages"
      about="The site and its games come translated. What you wrote or added is listed here, a line at a time."
    >
      {(answer) => <Choices {...answer} />}
    </DesignPage>
  );
}
