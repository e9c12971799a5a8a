/**
 * A form over something that others may be editing too. It keeps a draft in the browser. When the
 * server's copy changes, the fields that she has not touched follow it, and the others are clashes.
 */
import { MESSAGES } from '@playloft/contracts';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import {
  type DefaultValues,
  type FieldValues,
  type Path,
  useFormState,
  useWatch,
} from 'react-hook-form';
import type { ZodType } from 'zod';
import { ApiError, reasonFor } from '../../../shared/api/client';
import { type CheckedForm, useCheckedForm } from '../../../shared/forms/Form';
import { readJson, remove, writeText } from '../../../shared/device/storage';
import { refresh } from './api';
import { changedFields } from './inputs';
import { useStaffSession } from './session';
import { useLeaveWarning } from './useLeaveWarning';

type Fields = Record<string, unknown>;

interface Draft {
  /** The server's copy when she last saw it. */
  base: Fields;
  edits: Fields;
}

interface Editing<Input extends FieldValues, Output> {
  kind: string;
  /** Undefined for a new one. */
  id: string | number | undefined;
  schema: ZodType<Output, Input>;
  /** The server's copy, kept up to date, as the controls hold it. */
  stored: DefaultValues<Input>;
  save: (values: Output) => Promise<unknown>;
}

export interface EditorState {
  isRestored: boolean;
  /** What someone else put in the fields that she has changed too. */
  clashes: Fields;
  takeTheirs: (name: string) => void;
  discardDraft: () => void;
}

const MERGED = `${MESSAGES.editedMeanwhile}. Their changes are now in the form, and so are yours. Please look it over and save again.`;

function readDraft(key: string): Draft | undefined {
  const { base, edits } = Object(readJson(key));
  return base instanceof Object && edits instanceof Object ? { base, edits } : undefined;
}

export function useEditor<Input extends FieldValues, Output>({
  kind,
  id,
  schema,
  stored,
  save,
}: Editing<Input, Output>): CheckedForm<Input, Output> & EditorState {
  const key = `draft:${useStaffSession(({ member }) => member?.id)}:${kind}:${id ?? 'new'}`;
  const [draft, setDraft] = useState(() => readDraft(key));
  const [base, setBase] = useState<Fields>(draft?.base ?? stored);
  const [clashes, setClashes] = useState<Fields>({});
  const form = useCheckedForm(schema, send, Object.assign({}, stored, draft?.base, draft?.edits));
  const typed: Fields = useWatch({ control: form.control });
  const { isDirty } = useFormState({ control: form.control });
  const edits = changedFields(typed, base);
  const isUnsaved = (isDirty || !!draft) && Object.keys(edits).length > 0;

  function fill(fields: Fields): void {
    for (const [name, value] of Object.entries(fields))
      form.fill(name as Path<Input>, value as never);
  }

  function startFrom(fields: Fields): void {
    remove(key);
    setDraft(undefined);
    setClashes({});
    setBase(fields);
  }

  async function send(values: Output): Promise<void> {
    try {
      await save(values);
      startFrom(typed);
    } catch (error) {
      if (reasonFor(error) !== MESSAGES.editedMeanwhile) throw error;
      await refresh();
      throw new ApiError(201, MERGED);
    }
  }

  const theirs: Fields = id === undefined ? {} : changedFields<Fields>(stored, base);
  // As text, so that one change that follows on another's heels is merged too.
  const news =
    Object.keys(theirs).length > 0 && !form.isSending ? JSON.stringify(theirs) : undefined;
  const merge = useEffectEvent(() => {
    const differing = Object.entries(changedFields(theirs, typed));
    fill(Object.fromEntries(differing.filter(([name]) => !(name in edits))));
    setClashes({ ...clashes, ...Object.fromEntries(differing.filter(([name]) => name in edits)) });
    setBase({ ...base, ...theirs });
  });
  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- The controls lie outside React, and change with it.
    if (news) merge();
  }, [news]);

  const unsavedText = isUnsaved ? JSON.stringify({ base, edits }) : undefined;
  const hasWritten = useRef(false);
  useEffect(() => {
    if (unsavedText) writeText(key, unsavedText);
    // A tab that never had anything to keep leaves another tab's draft alone.
    else if (hasWritten.current) remove(key);
    hasWritten.current = unsavedText !== undefined;
  }, [key, unsavedText]);
  useLeaveWarning(isUnsaved && !form.isSending);

  return {
    ...form,
    isRestored: !!draft,
    clashes,
    takeTheirs(name) {
      const { [name]: value, ...others } = clashes;
      fill({ [name]: value });
      setClashes(others);
    },
    discardDraft() {
      fill(
        Object.fromEntries(Object.keys(edits).map((name) => [name, Object(stored)[name] ?? ''])),
      );
      startFrom(stored);
    },
  };
}
