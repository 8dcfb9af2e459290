/**
 * What the page says by itself, while the game loads or when it cannot run. A browser that is too
 * old for the other modules must still run this one, so it is written in the JavaScript of 2017.
 */

/** A WebAssembly module that names a vector, as the game does. */
const VECTOR_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];
const LAST_LANGUAGE = "carpet-language";

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** The address of the folder that holds this version of the game. */
export const appFolder = new URL(".", /** @type {HTMLLinkElement} */ (element("icon")).href).href;

/**
 * What scripts/web tells of this version: the page's sentences by language, the files to keep for
 * offline play, and those of them that are parts of the game.
 * @type {{ words: Record<string, Record<string, string>>, files: string[], parts: string[] }}
 */
export const site = JSON.parse(String(element("site").textContent));
let words = site.words.en;

/** @type {Record<string, string[]>} By a link's first word: its lesson, and the coach's weights. */
const LINKS = {
  hard: ["build", "hard.bin"],
  complex: ["build", "complex.bin"],
  classic: ["waste", "waste.bin"],
  aces: ["waste", "waste.bin"],
};
const linked = location.hash.slice(1).toLowerCase();
const [lesson, ...weights] = linked.startsWith("k")
  ? ["knot"]
  : LINKS[Object.keys(LINKS).find((rules) => linked.startsWith(rules)) || ""] || ["home"];

/** @param {string} name A language's code, or a locale's name. */
function codeOf(name) {
  return Object.keys(site.words).find((code) => code === name.split("-")[0].toLowerCase());
}

/** The first of the browser's languages that the game speaks. */
export const browsersLanguage = navigator.languages.map(codeOf).find(Boolean) || "en";

/** The language that the game spoke last. Its settings cannot be read before it is there. */
function lastLanguage() {
  try {
    return codeOf(localStorage.getItem(LAST_LANGUAGE) || "");
  } catch (_refused) {
    return null;
  }
}

/** @param {string} code */
function showLanguage(code) {
  words = site.words[code];
  document.documentElement.lang = code;
  document.title = words.title;
  element("manifest").setAttribute("href", `${appFolder}${code}.webmanifest`);
  for (const part of document.querySelectorAll("[data-words]")) {
    part.textContent = words[String(part.getAttribute("data-words"))];
  }
}

/** @param {string} code The language that the game speaks now. */
export function followLanguage(code) {
  showLanguage(code);
  try {
    localStorage.setItem(LAST_LANGUAGE, code);
  } catch (_refused) {
    // The next visit then loads in the browser's language.
  }
}

/** @param {"loading" | "too-old" | "stopped" | "picture-lost"} name */
export function showMessage(name) {
  element("message").textContent = words[name];
  element("progress").hidden = element("lesson").hidden = name !== "loading";
  element("cover").hidden = false;
  element("mirror").hidden = true;
}

export function hideCover() {
  element("cover").hidden = element("progress").hidden = true;
  element("mirror").hidden = false;
}

export const canPlay =
  "WebAssembly" in window && WebAssembly.validate(new Uint8Array(VECTOR_MODULE));

const language = lastLanguage() || browsersLanguage;
/** The parts of the game that its first card will probably need. */
export const likelyParts = [`${language}.ftl`, ...weights];

element("lesson").className = lesson;
element("rule").setAttribute("data-words", `lesson-${lesson}`);
showLanguage(language);
showMessage(canPlay ? "loading" : "too-old");
