import { PAGES, STORE_PAGES } from '@playloft/contracts';
import { spoken } from '@playloft/engine/words';
import { Content, Item, Label, Root, Trigger } from '@radix-ui/react-dropdown-menu';
import { Download, LogOut, Trophy, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../messages';
import { openDialog } from '../../../shared/session/dialogs';
import { useProfile } from '../../../shared/account/profile';
import { useSettings } from '../../../shared/page/settings';
import { rewardPages } from '../../../shared/rewards/pages';
import styles from './Me.module.css';
import { MeButton } from './MeButton';

/** Starts open, since it is loaded by a press on its button. */
export function MeMenu(): ReactNode {
  const { flags } = useSettings();
  const profile = useProfile().data;
  return (
    <Root dir={spoken().direction} defaultOpen modal={false}>
      <Trigger asChild>
        <MeButton />
      </Trigger>
      <Content className={styles.menu} align="end" sideOffset={10}>
        <Label className={styles.name}>{profile?.user_name}</Label>
        <Item asChild>
          <Link to={PAGES.profile.path}>
            <UserRound size={22} /> {t('My Profile')}
          </Link>
        </Item>
        {rewardPages(flags).map(({ path, title, icon: Icon }) => (
          <Item key={path} asChild>
            <Link to={path}>
              <Icon size={22} /> {title}
            </Link>
          </Item>
        ))}
        {flags.coins && (
          <Item asChild>
            <Link to={PAGES.overallBoard.path}>
              <Trophy size={22} /> {t('Game Leaderboard')}
            </Link>
          </Item>
        )}
        {flags.store && !profile?.is_child && (
          <Item asChild>
            <Link to={STORE_PAGES.downloads.path}>
              <Download size={22} /> {t('My Downloads')}
            </Link>
          </Item>
        )}
        <Item onSelect={() => openDialog('logout')}>
          <LogOut size={22} /> {t('Logout')}
        </Item>
      </Content>
    </Root>
  );
}
