// index.html asks for the game's WebAssembly.

declare const download: Promise<Response>;

// The globals of miniquad's gl.js that the page uses.

declare const canvas: HTMLCanvasElement;
declare var importObject: { env: WebAssembly.ModuleImports };
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
};
