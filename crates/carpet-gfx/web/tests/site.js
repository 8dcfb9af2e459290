/** The built site on a server of the test's own, and Chromium to visit it. */

import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
const BUILT = path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "web");
/** The site is not at the server's root, so a path that is not relative would fail. */
const FOLDER = "/games/carpet/";

/** @type {Record<string, string>} */
const TYPES = {
  ".bin": "application/octet-stream",
  ".ftl": "text/plain",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export class Site {
  address = "";
  isOnline = true;
  /** Whether the page is served as a later build would make it, with a folder of another name. */
  isUpdated = false;
  /** @type {RegExp | undefined} The paths that an upload has yet to bring. */
  missing;
  /** @type {Record<string, string>} */
  headers = {};
  isGzipped = false;
  types = { ...TYPES };
  /** @type {string[]} The name of each file that was asked for. */
  asked = [];
  /** @type {Promise<unknown> | undefined} The second half of the wasm waits for this. */
  delay;
  #server = createServer((request, response) => this.#answer(request, response));

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.address = `http://127.0.0.1:${port}${FOLDER}`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /**
   * @param {import("node:http").IncomingMessage} request
   * @param {import("node:http").ServerResponse} response
   */
  async #answer(request, response) {
    if (!this.isOnline) return void request.socket.destroy();
    const { pathname } = new URL(request.url ?? "", this.address);
    const name = pathname.slice(FOLDER.length).replace("app-new-", "app-") || "index.html";
    const file = path.join(BUILT, name);
    if (!pathname.startsWith(FOLDER) || !existsSync(file) || this.missing?.test(pathname))
      return void response.writeHead(404).end();
    this.asked.push(path.basename(name));
    let content = await readFile(file);
    if (name === "index.html" ? this.isUpdated : /app-new-.*html/.test(pathname)) {
      content = Buffer.from(String(content).replace(/app-(?=[0-9a-f]{12})/g, "app-new-"));
    }
    if (this.isGzipped) {
      content = gzipSync(content);
      response.setHeader("content-encoding", "gzip");
    }
    response.writeHead(200, {
      "content-type": this.types[path.extname(name)],
      "cache-control": "no-store",
      ...this.headers,
    });
    const half = content.length >> 1;
    response.write(content.subarray(0, half));
    if (name.endsWith(".wasm")) await this.delay;
    response.end(content.subarray(half));
  }
}

/**
 * The file of the first of these programs that is on the path.
 * @param {string[]} names
 */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const files = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = files.find((file) => existsSync(file));
  if (!found) throw new Error(`${names[0]} is not on the path`);
  return found;
}

/** For the Chromium that `CHROMIUM` names, or else the one on the path. */
export function launchOptions() {
  return {
    executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser"),
    // Chromium's sandbox does not run as root.
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--disable-quic", "--disable-gpu"],
  };
}

export function launch() {
  return chromium.launch(launchOptions());
}
