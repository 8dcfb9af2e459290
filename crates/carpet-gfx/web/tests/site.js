/** The built site on a server of the test's own, and Chromium to visit it. */

import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
const BUILT = path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "web");
/** The site is not at the server's root, so a path that is not relative would fail. */
const FOLDER = "/games/carpet/";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export class Site {
  address = "";
  isOnline = true;
  /** Whether the files are served as a later build would name them. */
  isUpdated = false;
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
    if (!pathname.startsWith(FOLDER) || !existsSync(file))
      return void response.writeHead(404).end();
    const content = await readFile(file);
    const isRenamed = this.isUpdated && ["index.html", "worker.js"].includes(name);
    response.writeHead(200, {
      "content-type": TYPES[path.extname(name)],
      "cache-control": "no-store",
    });
    response.end(
      isRenamed ? String(content).replace(/app-(?=[0-9a-f]{12})/g, "app-new-") : content,
    );
  }
}

/**
 * Starts the Chromium that `CHROMIUM` names, or else the one on the path.
 */
export function launch() {
  const onPath = (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((bin) => path.join(bin, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file));
  if (!executablePath) throw new Error("Chromium is not on the path, and CHROMIUM names none");
  return chromium.launch({
    executablePath,
    args: ["--disable-quic", "--enable-unsafe-swiftshader"],
  });
}
