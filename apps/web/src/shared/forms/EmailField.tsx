import type { ComponentProps, ReactNode } from 'react';
import { t } from '../../messages';
import { TextField } from '../../ui/Field';

/** Not `type="email"`, which rewrites addresses in other scripts before the schema sees them. */
export function EmailField(props: Partial<ComponentProps<typeof TextField>>): ReactNode {
  return (
    <TextField
      label={t('Email Address')}
      inputMode="email"
      autoComplete="email"
      autoCapitalize="off"
      spellCheck={false}
      {...props}
    />
  );
}
