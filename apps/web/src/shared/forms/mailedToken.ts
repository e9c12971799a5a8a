import { useSearchParams } from 'react-router-dom';

/**
 * The secret of the mailed link that led here. Mail scanners open links, so a page spends it only
 * when a button is pressed.
 */
export function useMailedToken(): string {
  const [parameters] = useSearchParams();
  return parameters.get('token') ?? '';
}
