// What every post of a move carries.

export function oneTimeKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("");
}

/** Logging in again, in another tab, replaces the token that the page was drawn with. */
export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
}
