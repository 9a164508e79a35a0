// Constants that the build defines through esbuild.

interface RuntimeAsset {
  url: string;
  /** In bytes. */
  size: number;
}
type RuntimeAssets = Record<"worker" | "interpreter" | "library" | "code" | "application", RuntimeAsset>;

declare const RUNTIME_ASSETS: RuntimeAssets;
declare const PYODIDE_LOCKFILE_INFO: import("pyodide").LockfileInfo;

declare module "pyodide/pyodide.asm.mjs";
