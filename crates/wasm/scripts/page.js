// Bundles the page into `dist/page`, which any static server can serve.

import { createHash } from "node:crypto";
import { copyFile, readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { notice } from "./notice.js";

const root = new URL("..", import.meta.url);

/** @satisfies {import("esbuild").BuildOptions} */
const bundling = {
  absWorkingDir: fileURLToPath(root),
  outdir: "dist/page",
  bundle: true,
  minify: true,
  metafile: true,
  target: ["chrome111", "firefox115", "safari16.4"],
};

const page = await build({
  ...bundling,
  entryPoints: {
    page: "page/main.tsx",
    engine: "page/workers/engine.ts",
    manifest: "page/manifest.webmanifest",
    style: "page/styles/index.css",
    index: "page/index.html",
    icon: "page/icon.svg",
    hosted: "page/hosted.json",
  },
  loader: { ".html": "copy", ".json": "copy", ".svg": "copy", ".webmanifest": "copy" },
  format: "esm",
});
await copyFile(new URL("dist/module/mitraille_bg.wasm", root), new URL("dist/page/mitraille_bg.wasm", root));

const paths = [...Object.keys(page.metafile.outputs), "dist/page/mitraille_bg.wasm"];
const files = paths.map(async (path) => ({
  url: basename(path),
  revision: createHash("sha256")
    .update(await readFile(new URL(path, root)))
    .digest("hex"),
}));
const offline = await build({
  ...bundling,
  entryPoints: ["page/workers/offline.ts"],
  define: { FILES: JSON.stringify(await Promise.all(files)) },
});

const bundled = Object.keys({ ...page.metafile.inputs, ...offline.metafile.inputs }).flatMap(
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
