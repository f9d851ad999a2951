import { fileURLToPath } from "node:url";
import { context } from "esbuild";

/**
 * Serves `dist/page`.
 * @param {string} host
 * @param {number} [port] 0 for any; by default the first free one from 8000.
 */
export async function serve(host, port) {
  const server = await context({});
  const servedir = fileURLToPath(new URL("../dist/page", import.meta.url));
  const served = await server.serve({ servedir, host, port });
  return {
    addresses: served.hosts.map((name) => `http://${name}:${served.port}/`),
    stop: () => server.dispose(),
  };
}
