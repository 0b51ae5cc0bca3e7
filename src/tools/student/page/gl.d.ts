// What the page uses of miniquad's loader, which `cargo web` puts before these scripts.

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: Record<string, WebAssembly.ImportValue> };
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: {
  main(): void;
  frame(): void;
  run_job(address: number): void;
  resize(width: number, height: number): void;
};
