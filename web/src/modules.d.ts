declare module "virtual:python/*" {
  const packs: Record<string, string>;
  export default packs;
}

declare module "@micropython/micropython-webassembly-pyscript/micropython.mjs" {
  export interface MicroPython {
    FS: { mkdirTree(path: string): void; writeFile(path: string, text: string): void };
    pyimport(name: "main"): { call(request: string): string };
  }
  export function loadMicroPython(options: { url: string; heapsize: number; pystack: number }): Promise<MicroPython>;
}

declare module "virtual:languages" {
  /** The tag of each catalogue in locales/. */
  export const LANGUAGES: string[];
}

declare module "virtual:games" {
  export const GAMES: import("./ui/listing.ts").ListedGame[];
}
