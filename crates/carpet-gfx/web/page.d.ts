// index.html asks for the game's WebAssembly.

declare const download: Promise<Response>;
