import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { consolePath } from '../kit/paths';

export function PlayerLink(player: { user_id: string; user_name: string }): ReactNode {
  return <Link to={consolePath('players', player.user_id)}>{player.user_name}</Link>;
}
