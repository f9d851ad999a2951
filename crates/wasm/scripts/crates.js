// Writes the notice for the crates in the module, which are those that cargo has just built for it.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { notice, section } from "./notice.js";

/** @typedef {{ package_id: string, manifest_path: string, filenames?: string[] }} Message */

const STANDARD_LIBRARY = `Copyright (c) The Rust Project Contributors.
Licensed under the MIT licence or the Apache License, Version 2.0, whose text is in this file.`;

/** @param {string} manifest @returns {string} */
function termsIn(manifest) {
  const metadata = ["metadata", "--no-deps", "--format-version", "1", "--manifest-path", manifest];
  /** @type {{ packages: { manifest_path: string, license: string | null, authors: string[] }[] }} */
  const { packages } = JSON.parse(execFileSync("cargo", metadata, { encoding: "utf8" }));
  const crate = packages.find(({ manifest_path }) => manifest_path === manifest);
  if (!crate?.license) throw new Error(`${manifest} states no licence`);
  return [`Licence: ${crate.license}`, ...crate.authors.map((author) => `Author: ${author}`)].join("\n");
}

const dist = new URL("../dist/", import.meta.url);
const lines = readFileSync(new URL("cargo.jsonl", dist), "utf8").trim().split("\n");
const crates = lines
  .map((line) => /** @type {Message} */ (JSON.parse(line)))
  // Macros and build scripts are built for the host, and are not in the module.
  .filter(({ filenames }) => filenames?.some((file) => file.includes("wasm32-unknown-unknown")))
  .map(({ package_id, manifest_path }) => ({
    // An id ends with `#NAME@VERSION`, or with `NAME#VERSION`.
    name: package_id.replace(/^.*[/#]([^/#]+)[#@]([^#@]+)$/, "$1 $2"),
    folder: dirname(manifest_path),
    stated: () => termsIn(manifest_path),
  }));
writeFileSync(
  new URL("module/licences.txt", dist),
  notice(crates) + section(["The Rust standard library"], STANDARD_LIBRARY),
);
