// The service worker: it keeps the page's files, so that the page opens with no network.

import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

/** The build fills it in. */
declare const FILES: PrecacheEntry[];
declare const self: ServiceWorkerGlobalScope;

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/.*/] });
self.addEventListener("activate", () => self.clients.claim());
