/**
 * The address and the Back button. The fragment names the deal, and each open page of the game has
 * an entry in the browser's history, whose state is the number of pages open.
 */

import { tell } from "./frames.js";

let link = "";
let pages = 0;
/** Whether a step through the history that this module asked for is under way. */
let isTravelling = false;

/** The fragment as it was written. One that is not properly escaped is taken as it stands. */
export function fragment() {
  const escaped = location.hash.slice(1);
  try {
    return decodeURIComponent(escaped);
  } catch {
    return escaped;
  }
}

export function ownAddress() {
  return location.href.split("#")[0];
}

function pagesInHistory() {
  return Number(history.state) || 0;
}

function bringHistoryInStep() {
  if (isTravelling) return;
  if (pagesInHistory() > pages) {
    isTravelling = true;
    history.go(pages - pagesInHistory());
    return;
  }
  history.replaceState(pagesInHistory(), "", link ? `#${link}` : ownAddress());
  while (pagesInHistory() < pages) history.pushState(pagesInHistory() + 1, "");
}

/**
 * @param {string} newLink
 * @param {number} openPages
 */
export function showPlace(newLink, openPages) {
  link = newLink;
  pages = openPages;
  bringHistoryInStep();
}

function followHistory() {
  if (!isTravelling) {
    // Nothing more may be asked of the history while the game answers.
    isTravelling = true;
    const isNewEntry = history.state === null;
    const closed = pages - pagesInHistory();
    if (isNewEntry || closed === 0) tell(`link ${fragment()}`);
    else for (let page = 0; page < closed; page += 1) tell("key plain Escape");
  }
  isTravelling = false;
  bringHistoryInStep();
}

export function listen() {
  addEventListener("popstate", followHistory);
}
