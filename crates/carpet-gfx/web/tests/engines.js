/** Firefox and WebKitGTK, each behind the few calls that both of their drivers allow. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import puppeteer from "puppeteer-core";

import { onPath } from "./site.js";
import { LONGEST_WAIT_MS, eventually } from "./waiting.js";

/**
 * @typedef {object} Engine
 * @property {(address: string) => Promise<unknown>} open
 * @property {() => Promise<unknown>} reload
 * @property {(expression: string) => Promise<any>} evaluate
 * @property {(keys: string) => Promise<unknown>} type
 * @property {(x: number, y: number) => Promise<unknown>} click
 * @property {(file: string) => Promise<unknown>} giveFile Answers the page's file input.
 * @property {() => Promise<Uint8Array>} picture A PNG.
 * @property {() => Promise<unknown>} close
 */

/** @returns {Promise<Engine>} */
export async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr", "firefox"),
    timeout: LONGEST_WAIT_MS,
    extraPrefsFirefox: { "intl.accept_languages": "en" },
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(LONGEST_WAIT_MS);
  return {
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    type: (keys) => page.keyboard.type(keys),
    click: (x, y) => page.mouse.click(x, y),
    giveFile: async (file) => (await page.$("input[type=file]"))?.uploadFile(file),
    picture: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @returns {Promise<Engine>} */
export async function webkit() {
  const port = await freePort();
  const driver = spawn(onPath("WebKitWebDriver"), ["--host=127.0.0.1", `--port=${port}`], {
    env: { ...process.env, LANGUAGE: "en" },
    stdio: "ignore",
  });
  process.on("exit", () => driver.kill());
  driver.unref();
  /**
   * A command of the WebDriver protocol.
   * @param {"GET" | "POST" | "DELETE"} method
   * @param {string} path
   * @param {object} [body]
   */
  const ask = async (method, path, body) => {
    const address = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(address, { method, body: JSON.stringify(body) });
    const { value } = /** @type {{ value: any }} */ (await response.json());
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await eventually(async () => (await ask("GET", "/status")).ready, true);
  // The driver starts its own MiniBrowser. An alert fails the next command.
  const session = `/session/${(await ask("POST", "/session", { capabilities: {} })).sessionId}`;
  /** @type {(path: string, body: object) => Promise<any>} */
  const post = (path, body) => ask("POST", session + path, body);
  /** @type {(type: string, actions: object[]) => Promise<unknown>} */
  const act = (type, actions) => post("/actions", { actions: [{ type, id: type, actions }] });
  return {
    open: (url) => post("/url", { url }),
    reload: () => post("/refresh", {}),
    evaluate: (expression) => post("/execute/sync", { script: `return ${expression}`, args: [] }),
    type: (keys) =>
      act(
        "key",
        [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    async giveFile(text) {
      const input = await post("/element", { using: "css selector", value: "input[type=file]" });
      await post(`/element/${Object.values(input)[0]}/value`, { text });
    },
    picture: async () => Buffer.from(await ask("GET", `${session}/screenshot`), "base64"),
    close: () => ask("DELETE", session).finally(() => driver.kill()),
  };
}
