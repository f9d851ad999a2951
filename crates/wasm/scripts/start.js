// Serves the page until it is interrupted. `HOST` and `PORT` say where.

import { serve } from "./server.js";

const { HOST = "127.0.0.1", PORT } = process.env;
const { addresses } = await serve(HOST, PORT ? Number(PORT) : undefined);
console.log(addresses.join("\n"));
