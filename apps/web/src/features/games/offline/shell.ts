/** A page with the site's settings and no route's data, which stands in for any page offline. */
export const SHELL_PATH = '/index.html';
