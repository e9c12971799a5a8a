import { type NavigateOptions, useLocation, useNavigate } from 'react-router-dom';
import { currentPath } from '../device/language';

/** Leads on once the server has answered, unless she has gone to another page meanwhile. */
export function useOnward(): (to: string, options?: NavigateOptions) => void {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  return (to, options) => {
    if (currentPath() === pathname) void navigate(to, options);
  };
}
