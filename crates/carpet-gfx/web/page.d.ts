// What index.html defines.

/** The game's WebAssembly, which is asked for first. */
declare const download: Promise<Response>;
/** Turns to the version that is kept for offline play, or says that the game cannot be loaded. */
declare function failToLoad(): void;
