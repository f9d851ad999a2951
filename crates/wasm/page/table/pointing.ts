// Taking a unit, and pointing it at something.

import { Rejected } from "mitraille";
import type { Pointed } from "mitraille/types/request";
import type { Names, Progress, Side } from "mitraille/types/results";
import { useMemo, useState } from "preact/hooks";
import { usePage } from "../common/context.js";

/** A decision of a human's. */
export interface Turn {
  game: number;
  side: Side;
  progress: Progress;
}

export type Pointing = ReturnType<typeof usePointing>;

/** A unit stays in hand while its side decides, and a target lasts for one decision. */
export function usePointing(turn: Turn | undefined, names: Names) {
  const { engine } = usePage();
  const [held, hold] = useState<{ turn: Turn; unit: number; at?: Pointed }>();
  const unit = turn && held?.turn.side === turn.side ? held.unit : undefined;
  const at = held?.turn === turn ? held?.at : undefined;

  const units = useMemo(() => {
    const known = turn ? engine.call("units", { game: turn.game, viewer: turn.side }) : [];
    return known.map(({ id, side }) => ({
      name: id,
      unit: names.units.indexOf(id),
      own: side === turn?.side,
    }));
  }, [engine, turn, names]);
  const reach = useMemo(
    () =>
      turn && unit !== undefined ? engine.call("reach", { game: turn.game, side: turn.side, unit }) : [],
    [engine, turn, unit],
  );

  /** What pointing at `target` may mean, the legal actions first. */
  function meanings(target: Pointed) {
    if (!turn || unit === undefined) return [];
    const { game, side } = turn;
    return engine
      .call("intend", { game, side, unit, at: target })
      .map((choice) => ({
        ...choice,
        legal: !(engine.attempt("check", { game, side, action: choice.action }) instanceof Rejected),
      }))
      .sort((first, second) => Number(second.legal) - Number(first.legal));
  }

  const take = (taken: number | undefined) =>
    hold(turn && taken !== undefined ? { turn, unit: taken } : undefined);
  const aim = (target: Pointed | undefined) => turn && unit !== undefined && hold({ turn, unit, at: target });

  /** A tap on a friend takes it, unless the unit in hand may do something with it. */
  function tap(target: Pointed) {
    const friend = units.find((other) => other.own && "unit" in target && other.unit === target.unit);
    if (!friend || meanings(target).some(({ legal }) => legal)) aim(target);
    else take(friend.unit === unit ? undefined : friend.unit);
  }

  return { units, unit, at, reach, candidates: at && meanings(at), take, aim, tap };
}
