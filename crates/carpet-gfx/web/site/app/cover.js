/** What the page says by itself, while the game loads or when it cannot run. */

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {Record<string, Record<string, string>>} The page's sentences, by language. */
const languages = JSON.parse(element("words").textContent ?? "");

/** The first of the browser's languages that the game speaks. */
export const language =
  navigator.languages
    .map((name) => name.split("-")[0].toLowerCase())
    .find((code) => Object.hasOwn(languages, code)) ?? "en";

export const words = languages[language];

/** @param {"loading" | "no-webgl" | "failed"} name */
export function showMessage(name) {
  element("message").textContent = words[name];
  element("cover").hidden = false;
}
