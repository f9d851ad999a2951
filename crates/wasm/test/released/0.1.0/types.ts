import type { HexFire } from "mitraille/types/hex.fire";
import type { HexAction } from "mitraille/types/hex.action";
