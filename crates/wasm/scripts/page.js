// Bundles the page into `dist/page`, which any static server can serve.

import { copyFile, readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { notice } from "./notice.js";

const root = new URL("..", import.meta.url);

const { metafile } = await build({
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
  metafile: true,
  format: "esm",
  target: ["chrome111", "firefox115", "safari16.4"],
});
await copyFile(new URL("dist/module/mitraille_bg.wasm", root), new URL("dist/page/mitraille_bg.wasm", root));

const bundled = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
);
const packages = [...new Set(bundled)].map(async (path) => {
  const { name, version, license } = JSON.parse(
    await readFile(new URL(`${path}/package.json`, root), "utf8"),
  );
  return {
    name: `${name} ${version}`,
    folder: fileURLToPath(new URL(path, root)),
    stated: () => `Licence: ${license}`,
  };
});
const ofCrates = await readFile(new URL("dist/module/licences.txt", root), "utf8");
// The mark tells a browser that it is UTF-8, where the server does not.
await writeFile(
  new URL("dist/page/licences.txt", root),
  `\ufeff${ofCrates}${notice(await Promise.all(packages))}`,
);
