import { useProfile } from '../../../shared/account/profile';
import { useUserId } from '../../../shared/session/session';

/** A child is never asked, and neither is one who may be, nor the console's preview of the site. */
export function useMayBeAsked(): boolean {
  const isVisitor = useUserId() === undefined;
  const isAdult = useProfile().data?.is_child === false;
  return (isVisitor || isAdult) && window === top;
}
