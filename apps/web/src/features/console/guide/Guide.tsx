import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { AppearanceForm } from '../design/Appearance';
import { AudienceForm } from '../design/Audience';
import type { DesignFormProps } from '../design/design';
import { DesignPage } from '../design/DesignPage';
import { IdentityForm } from '../design/Identity';
import { useParameter } from '../kit/Filters';
import { Checklist } from './Checklist';
import styles from './guide.module.css';
import { MailTest } from './MailTest';

interface Step {
  name: string;
  title: string;
  about: string;
  screen: (props: DesignFormProps) => ReactNode;
}

const FIRST: Step = {
  name: 'name',
  title: 'Name',
  about: 'What is the site called, and who runs it?',
  screen: IdentityForm,
};
const STEPS: Step[] = [
  FIRST,
  {
    name: 'look',
    title: 'Look',
    about: 'Give it your logo and colours. The preview follows as you choose.',
    screen: AppearanceForm,
  },
  { name: 'audience', title: 'Audience', about: 'Whom is it for?', screen: AudienceForm },
  { name: 'mail', title: 'Mail', about: 'Can it send mail?', screen: MailTest },
  {
    name: 'public',
    title: 'Go public',
    about: 'What is left before you open it to everyone.',
    screen: Checklist,
  },
];

export function Guide(): ReactNode {
  const [name, setName] = useParameter('step');
  const step = STEPS.find((one) => one.name === name) ?? FIRST;
  const next = STEPS[STEPS.indexOf(step) + 1];
  const { screen: Screen } = step;

  function goOn(): void {
    setName(next?.name ?? '');
    scrollTo(0, 0);
  }

  return (
    <DesignPage
      title="Setup guide"
      about={step.about}
      actions={
        next && (
          <Button tone="text" onClick={goOn}>
            Skip this step
          </Button>
        )
      }
    >
      {(answer) => (
        <>
          <ol className={styles.steps} aria-label="Steps">
            {STEPS.map((one) => (
              <li key={one.name}>
                <button
                  type="button"
                  aria-current={one === step && 'step'}
                  onClick={() => setName(one.name)}
                >
                  {one.title}
                </button>
              </li>
            ))}
          </ol>
          <Screen answer={answer} onSaved={goOn} />
        </>
      )}
    </DesignPage>
  );
}
