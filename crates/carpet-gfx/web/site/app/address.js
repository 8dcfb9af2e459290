/**
 * The address and the Back button. Each open page of the game has an entry in the browser's history.
 * An entry's state says what is on the table, so a reload comes back to that and a bookmark does not.
 */

import { tell } from "./frames.js";
import { offer, textAt } from "./memory.js";

/** The fragments that are worth a bookmark. Any other follows the game on the table. */
const LASTING = /^(knot)?$/i;

/** The fragment that names what is on the table, the id of its save, and how many pages are open. */
let place = { link: "", game: "", pages: 0 };
/** Whether a step through the history that this module asked for is under way. */
let isTravelling = false;

/** The fragment as it was written. One that is not properly escaped is taken as it stands. */
function fragment() {
  const escaped = location.hash.slice(1);
  try {
    return decodeURIComponent(escaped);
  } catch {
    return escaped;
  }
}

/** With no query: that is a messenger's note on this visitor, and must not go on to their friends. */
function ownAddress() {
  return location.origin + location.pathname;
}

/** @returns {number} */
function pagesInHistory() {
  return history.state?.pages ?? 0;
}

function bringHistoryInStep() {
  if (isTravelling) return;
  if (pagesInHistory() > place.pages) {
    isTravelling = true;
    history.go(place.pages - pagesInHistory());
    return;
  }
  const shown = LASTING.test(fragment()) ? fragment() : place.link;
  const address = ownAddress() + (shown && `#${shown}`);
  const state = { ...place, pages: pagesInHistory() };
  // Even a change to nothing new would stop a navigation that the player has begun.
  if (JSON.stringify([state, address]) !== JSON.stringify([history.state, location.href])) {
    history.replaceState(state, "", address);
  }
  while (pagesInHistory() < place.pages) {
    history.pushState({ ...place, pages: pagesInHistory() + 1 }, "");
  }
}

function followHistory() {
  if (!isTravelling) {
    // Nothing more may be asked of the history while the game answers.
    isTravelling = true;
    const isNewEntry = history.state === null;
    const closed = place.pages - pagesInHistory();
    if (isNewEntry || closed === 0) tell(`link ${history.state?.link ?? fragment()}`);
    else for (let page = 0; page < closed; page += 1) tell("key plain Escape");
  }
  isTravelling = false;
  bringHistoryInStep();
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const imports = {
  carpet_address: () => offer(ownAddress()),
  carpet_fragment: () => offer(history.state?.link ?? fragment()),
  carpet_last_game: () => offer(history.state?.game ?? ""),
  carpet_show_place(link, game, pages) {
    place = { link: textAt(link), game: textAt(game), pages };
    bringHistoryInStep();
  },
};

export function listen() {
  addEventListener("popstate", followHistory);
}
