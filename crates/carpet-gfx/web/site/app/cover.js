/**
 * What the page says by itself, while the game loads or when it cannot run. A browser that is too
 * old for the other modules must still run this one, so it is written in the JavaScript of 2017.
 */

/** A WebAssembly module that names a vector, as the game does. */
const VECTOR_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** The address of the folder that holds this version of the game. */
export const appFolder = new URL(".", document.getElementsByTagName("img")[0].src).href;

/** @type {Record<string, Record<string, string>>} The page's sentences, by language. */
const languages = JSON.parse(String(element("words").textContent));
let words = languages.en;

/** @param {string} name A language's code, or a locale's name. */
function codeOf(name) {
  return Object.keys(languages).find((code) => code === name.split("-")[0].toLowerCase());
}

/** The first of the browser's languages that the game speaks. */
export const browsersLanguage = navigator.languages.map(codeOf).find(Boolean) || "en";

/** The language of the settings, which is needed before the game is there to read them. */
function chosenLanguage() {
  try {
    const line = /^\s*language\s*=\s*["']?(\w+)/m.exec(localStorage["carpet/settings.toml"]);
    return line && codeOf(line[1]);
  } catch (_refused) {
    return null;
  }
}

/** @param {string} code */
export function showLanguage(code) {
  words = languages[code];
  document.documentElement.lang = code;
  document.title = words.title;
  element("manifest").setAttribute("href", `${appFolder}${code}.webmanifest`);
  for (const part of document.querySelectorAll("[data-words]")) {
    part.textContent = words[String(part.getAttribute("data-words"))];
  }
}

/** @param {"loading" | "too-old" | "failed" | "picture-lost"} name */
export function showMessage(name) {
  element("message").textContent = words[name];
  element("progress").hidden = name !== "loading";
  element("cover").hidden = false;
  element("mirror").hidden = true;
}

export function hideCover() {
  element("cover").hidden = true;
  element("mirror").hidden = false;
}

export const canPlay =
  "WebAssembly" in window && WebAssembly.validate(new Uint8Array(VECTOR_MODULE));

showLanguage(chosenLanguage() || browsersLanguage);
showMessage(canPlay ? "loading" : "too-old");
