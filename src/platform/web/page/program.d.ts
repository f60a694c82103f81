// The two sides of the border to C++: programs/window/web/bindings.cpp and os/web/host.hpp.

/** Places are in the canvas's pixels. */
interface Page {
  resize(width: number, height: number, scale: number): void;
  /** Returns how many milliseconds it may sleep, or -1 for ever. */
  step(): number;
  catchUp(): void;
  work(): void;
  hasWork(): boolean;
  keepEverything(): void;
  /** Whether no unsaved work would be lost if the page ended now. */
  isKept(): boolean;
  restoreGraphics(): void;

  move(x: number, y: number): void;
  leave(): void;
  press(isRight: boolean, down: boolean): void;
  wheel(right: number, up: number): void;
  canSwipe(): boolean;
  swipe(down: number): void;
  /** Returns whether the browser must leave this key alone. */
  key(event: KeyboardEvent): boolean;
  type(codePoint: number): void;
  paste(text: string): void;
  refusePaste(): void;
  refuseCopy(): void;
  takesSeveral(): boolean;
  takeFile(path: string, isDropped: boolean): void;
  refuseFile(name: string): void;
  /** Returns whether it was meant as a link. */
  takeLink(hash: string): boolean;
  openHandout(path: string): void;

  widgets(): string;
  bench(report: (nodes: number, milliseconds: number) => void): void;
}

type StorageFailure = "" | "full" | "refused";

interface Host {
  write(path: string, bytes: Uint8Array): StorageFailure;
  isOpen(path: string): boolean;
  pickFile(several: boolean): void;
  pageWith(name: string, study: string): Uint8Array;
  copy(text: string): void;
  copyPicture(png: Uint8Array): void;
  askForPaste(): void;
  wake(): void;
  present(title: string, cursor: string): void;
  placeCaret(isTyping: boolean, x: number, y: number): void;
}

/** Emscripten's files in memory. */
interface Files {
  streams: ({ path: string } | null)[];
  mkdirTree(path: string): void;
  writeFile(path: string, content: string | Uint8Array, options?: { canOwn: boolean }): void;
  utime(path: string, accessed: number, modified: number): void;
  unlink(path: string): void;
  analyzePath(path: string): { exists: boolean };
}

interface Program {
  FS: Files;
  Page: new (address: string) => Page;
  mostFileBytes: number;
  host: Host;
}

declare function createProgram(options: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}): Promise<Program>;

interface Window {
  /** For scripts that drive the page. */
  stonelens: { widgets(): string; bench(): Promise<{ nodes: number; milliseconds: number }> };
}
