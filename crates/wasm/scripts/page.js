// Bundles the page into `dist/page`, which any static server can serve.

import { copyFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = new URL("..", import.meta.url);

await build({
  absWorkingDir: fileURLToPath(root),
  entryPoints: {
    page: "page/main.tsx",
    style: "page/styles/index.css",
    index: "page/index.html",
    icon: "page/icon.svg",
  },
  loader: { ".html": "copy", ".svg": "copy" },
  outdir: "dist/page",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox115", "safari16.4"],
});
await copyFile(new URL("dist/module/mitraille_bg.wasm", root), new URL("dist/page/mitraille_bg.wasm", root));
