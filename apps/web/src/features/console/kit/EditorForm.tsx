import type { ReactNode } from 'react';
import { Form, type FormProps } from '../../../shared/forms/Form';
import { Button } from '../../../ui/Button';
import { TextArea } from '../../../ui/Field';
import { Notice } from '../../../ui/Notice';
import type { EditorState } from './useEditor';

/** As the form itself calls the field. */
function labelOf(name: string): string {
  const control = document.querySelector<HTMLInputElement>(`form [name="${name}"]`);
  const label = control?.closest('fieldset')?.querySelector('legend') ?? control?.labels?.[0];
  return label?.textContent ?? name.replaceAll('_', ' ');
}

function asText(value: unknown): string {
  if (!(value instanceof Object)) return typeof value === 'string' ? value : '';
  return Object.values(value).map(asText).filter(Boolean).join(', ');
}

function Clash({ name, editor }: { name: string; editor: EditorState }): ReactNode {
  const label = labelOf(name);
  const theirs = asText(editor.clashes[name]);
  const take = (
    <Button tone="plain" onClick={() => editor.takeTheirs(name)}>
      Use theirs
    </Button>
  );
  return (
    <>
      <Notice action={take}>You have both changed “{label}”. Saving keeps yours.</Notice>
      <TextArea
        label={`Their version of “${label}”`}
        rows={theirs.length > 100 ? 8 : 2}
        value={theirs}
        readOnly
      />
    </>
  );
}

/** The form of `useEditor`, with its draft above and its clashes beside the button. */
export function EditorForm({
  form,
  children,
  ...rest
}: FormProps & { form: EditorState }): ReactNode {
  const discard = (
    <Button tone="plain" onClick={form.discardDraft}>
      Discard
    </Button>
  );
  return (
    <Form form={form} {...rest}>
      {form.isRestored && <Notice action={discard}>This is your unsaved draft.</Notice>}
      {children}
      {Object.keys(form.clashes).map((name) => (
        <Clash key={name} name={name} editor={form} />
      ))}
    </Form>
  );
}
