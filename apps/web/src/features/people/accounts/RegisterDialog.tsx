import { NAME_RULES, PAGES } from '@playloft/contracts';
import { calls, registerForm } from '@playloft/contracts/schemas';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../messages';
import { call } from '../../../shared/api/client';
import { closeDialog, openDialog } from '../../../shared/session/dialogs';
import { EmailField } from '../../../shared/forms/EmailField';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { NewPasswordFields } from '../../../shared/forms/NewPasswordFields';
import { useSettings } from '../../../shared/page/settings';
import { Dialog } from '../../../ui/Dialog';
import { TextField } from '../../../ui/Field';
import { GoodNews } from '../../../ui/GoodNews';
import { Muted } from '../../../ui/layout';
import { rich } from '../../../ui/rich';
import { AgeForm, BirthdayForm } from './ageForms';
import { carriedEmail } from './carriedEmail';
import { ChildForm } from './ChildForm';
import { Alternative, Greeting, type OnLogin } from './entrance';
import { forgetNewcomer, SocialLogin } from './social/SocialLogin';

function AdultForm({ age, onLogin }: { age: number; onLogin: OnLogin }): ReactNode {
  const form = useCheckedForm(registerForm, async (account) => {
    const { user_id } = await call('user/user_register', { ...account, age });
    onLogin(user_id, true);
  });
  return (
    <>
      <Form form={form} action={t('Register')} takesFocus>
        <TextField
          label={t('User Name')}
          hint={t('{nameRules} Everyone sees it on the leaderboards.', { nameRules: NAME_RULES })}
          autoComplete="nickname"
          {...form.field('user_name')}
        />
        <TextField
          label={t('Mobile Number')}
          type="tel"
          autoComplete="tel"
          {...form.field('mobile_number')}
        />
        <EmailField autoComplete="username" {...carriedEmail()} {...form.field('email_address')} />
        <NewPasswordFields field={form.field} />
        <Muted>
          {rich((slot) =>
            t('By registering you accept the {link} and the {privacy}.', {
              link: slot(
                <Link to={PAGES.terms.path} target="_blank">
                  {PAGES.terms.title}
                </Link>,
              ),
              privacy: slot(
                <Link to={PAGES.privacy.path} target="_blank">
                  {PAGES.privacy.title}
                </Link>,
              ),
            }),
          )}
        </Muted>
      </Form>
      <SocialLogin age={age} onLogin={onLogin} />
    </>
  );
}

export function RegisterDialog({ onLogin }: { onLogin: OnLogin }): ReactNode {
  const { child_age: childAge } = useSettings();
  const [age, setAge] = useState<number>();
  const [isCorrected, setCorrected] = useState(false);
  const [nickname, setNickname] = useState<string>();

  function formFor(years: number | undefined): ReactNode {
    if (years === undefined)
      return isCorrected ? <BirthdayForm onAge={setAge} /> : <AgeForm onAge={setAge} />;
    return years < childAge ? (
      <ChildForm age={years} onAsked={setNickname} />
    ) : (
      <AdultForm age={years} onLogin={onLogin} />
    );
  }

  function correct(): void {
    setCorrected(true);
    setAge(undefined);
  }

  function close(): void {
    forgetNewcomer();
    closeDialog();
  }

  if (nickname) {
    return (
      <GoodNews title={t('Ask your parent')} onClose={close}>
        {rich((slot) =>
          t('{success} Your nickname is {part}.', {
            success: calls['user/register_child'].success,
            part: slot(<strong>{nickname}</strong>),
          }),
        )}
      </GoodNews>
    );
  }
  return (
    <Dialog title={t('Register')} art={age === undefined && <Greeting />} onClose={close}>
      {/* The same words above either form, and only once, so that it hints at no better answer. */}
      {age !== undefined && !isCorrected && (
        <Alternative
          question={t('You are {age}.', { age })}
          action={t('Mistyped?')}
          onChoose={correct}
        />
      )}
      {formFor(age)}
      <Alternative
        question={t('Have an account?')}
        action={t('Login')}
        onChoose={() => openDialog('login')}
      />
    </Dialog>
  );
}
