import type { EventReport } from "mitraille/types/results";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useAsked } from "../../common/asked.js";
import { usePage } from "../../common/context.js";
import { Faces } from "../../common/faces.js";
import { IconButton } from "../../common/icon.js";
import { granted } from "../../common/remote.js";
import { capitalised } from "../../common/text.js";
import { useWatched } from "../../common/watched.js";
import { actorsOf, type Frame, withMembers } from "../frame.js";
import type { Hand } from "../hand.js";
import type { Session } from "../session.js";
import { Camera } from "./camera.js";
import { centreOf, type Spot } from "./geometry.js";
import { listenForDrags, press, type Scope, type Tool, tap } from "./gestures.js";
import { Marks, Terrain } from "./marks.js";
import { Ghosts, Handle, Losses, Outlines, Ruler, Shading } from "./overlays.js";
import { rollsOf, Theatre } from "./theatre.js";

interface Props {
  session: Session;
  hand: Hand;
  onConfirm: () => void;
  children?: ComponentChildren;
}

function placesOf(frame: Frame, ids: number[]): Spot[] {
  return ids.map((id) => centreOf(frame.pieces.get(id))).filter((it) => it !== undefined);
}

/** The table, and the tools that lie on it. */
export function TableMap({ session, hand, onConfirm, children }: Props) {
  const { engine, words } = usePage();
  const { frame } = hand;
  const { scene } = frame;
  const { held, options, reach, target, proposed } = useWatched(hand);
  const [camera] = useState(() => new Camera());
  const [theatre] = useState(() => new Theatre({}));
  const { pixel } = useWatched(camera);
  const { event, shot } = useWatched(theatre);
  const [tool, setTool] = useState<Tool>();
  const [measured, measure] = useState<Spot[]>([]);
  const [showsRanges, showRanges] = useState(false);
  const svg = useRef<SVGSVGElement>(null);
  const world = useRef<SVGGElement>(null);
  const scope = useRef<Scope>({ hand, camera, tool, measure, measured, confirm: onConfirm });
  scope.current = { hand, camera, tool, measure, measured, confirm: onConfirm };
  const frames = useRef([frame, frame] as const);
  if (frames.current[1] !== frame) frames.current = [frames.current[1], frame];

  useLayoutEffect(() => {
    if (!svg.current || !world.current) return;
    listenForDrags(svg.current, () => scope.current);
    camera.attach(svg.current, world.current, scene.size);
    session.stage = theatre;
    let width = 0;
    // A keyboard or a banner changes only the height, and must not move the view.
    const watcher = new ResizeObserver(([entry]) => {
      if (!entry?.contentRect.width || entry.contentRect.width === width) return;
      width = entry.contentRect.width;
      const { frame } = scope.current.hand;
      const own = [...frame.pieces.values()].filter(({ side }) => side === frame.viewer);
      camera.open(
        frame.scene,
        placesOf(
          frame,
          own.map(({ id }) => id),
        ),
      );
    });
    watcher.observe(svg.current);
    return () => watcher.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (world.current) theatre.setUp(world.current, frame, camera);
    if (frame.progress.status === "over" && frames.current[0].progress.status !== "over") camera.fit();
  }, [frame]);
  useLayoutEffect(() => camera.reveal(placesOf(frame, withMembers(frame, held))), [held]);
  // A piece that has no place yet is shown where it may go.
  useLayoutEffect(() => {
    const spots = reach?.flatMap((shape) => ("points" in shape ? shape.points : [shape.centre]));
    if (spots && !hand.lead?.pose) camera.reveal(spots);
  }, [reach]);
  useLayoutEffect(() => {
    if (!hand.aim) camera.reveal(placesOf(frame, proposed?.pieces ?? []));
  }, [proposed]);

  const ranges = useAsked(() => {
    const { game, viewer } = frame;
    const pieces = showsRanges ? withMembers(frame, held) : [];
    return Promise.all(pieces.map((piece) => engine.attempt("range", { game, viewer, piece })));
  }, [frame, held, showsRanges]);
  // The shading goes over the ground, and under the pieces.
  const [ground, pieces] = useMemo(() => {
    const found = scene.marks.findIndex((mark) => typeof mark.unit === "number");
    const first = found < 0 ? scene.marks.length : found;
    return [
      <Marks key="ground" marks={scene.marks.slice(0, first)} />,
      <Marks key="pieces" marks={scene.marks.slice(first)} live />,
    ];
  }, [scene]);
  const foes = options
    .flatMap(({ pieces }) => pieces)
    .filter((id) => frame.pieces.get(id)?.side !== frame.side);
  const actors = actorsOf(frame).flatMap(({ id, kind }) =>
    kind === "group" ? withMembers(frame, [id]) : [id],
  );
  // An arrow has no facing, and may go almost anywhere, so its shading is faint.
  const isArrow = hand.lead?.kind === "command" || hand.lead?.kind === "marker";
  const mayTurn = !isArrow && (hand.isUmpire || Boolean(reach?.length));
  const toggle = (chosen: Tool) => () => {
    setTool(tool === chosen ? undefined : chosen);
    measure([]);
  };

  return (
    <div class="map">
      <svg
        ref={svg}
        class="decides"
        role="application"
        aria-label={words.map}
        aria-description={words.mapKeys}
        tabindex={0}
        onClick={(click) => tap(click.currentTarget, scope.current, click)}
        onKeyDown={(key) =>
          press(scope.current, key, [scene.size[0] / 2, scene.size[1] / 2]) && key.preventDefault()
        }
      >
        <g ref={world} class="world">
          <rect class="ground" width={scene.size[0]} height={scene.size[1]} />
          <Terrain picture={frame.picture} span={scene.size[0]} />
          {ground}
          <Shading as="range" shapes={ranges?.flatMap((range) => granted(range) ?? []) ?? []} />
          {!event && <Shading as={isArrow ? "reach faint" : "reach"} shapes={reach ?? []} />}
          {pieces}
          {!event && (
            <>
              <Outlines frame={frame} as="able" pieces={actors} />
              <Outlines
                frame={frame}
                as="foe"
                pieces={withMembers(frame, target === undefined ? foes : [target])}
              />
              <Outlines frame={frame} as="held" pieces={withMembers(frame, held)} />
              <Ghosts hand={hand} pixel={pixel} />
              {mayTurn && hand.end && <Handle end={hand.end} pixel={pixel} />}
            </>
          )}
          {shot && <polyline key={event?.text} class="shot" points={shot.join(" ")} />}
          <Losses frame={frame} before={frames.current[0]} pixel={pixel} />
          <Ruler frame={frame} line={measured} pixel={pixel} />
        </g>
      </svg>
      <div class="tools repeats">
        <IconButton icon="plus" label={words.zoomIn} onClick={() => camera.zoomBy(1.6)} />
        <IconButton icon="minus" label={words.zoomOut} onClick={() => camera.zoomBy(1 / 1.6)} />
        <IconButton icon="fit" label={words.wholeTable} onClick={() => camera.fit()} />
        <IconButton icon="ruler" label={words.ruler} pressed={tool === "ruler"} onClick={toggle("ruler")} />
        <IconButton
          icon="range"
          label={words.ranges}
          pressed={showsRanges}
          onClick={() => showRanges(!showsRanges)}
        />
        <IconButton
          icon="group"
          label={words.pickGroup}
          pressed={tool === "group"}
          onClick={toggle("group")}
        />
      </div>
      <Caption event={event} news={session.state.news} />
      {children}
    </div>
  );
}

/** The event being shown; or else the last roll, or the last thing that happened. */
function Caption({ event, news }: { event: EventReport | undefined; news: EventReport[] }) {
  const shown = event ?? news.findLast((it) => rollsOf(it).length > 0) ?? news.at(-1);
  return (
    <div class="caption" role="status">
      {shown && (
        <div key={shown.text} class={event ? "rolling" : undefined}>
          {rollsOf(shown)
            .slice(0, 4)
            .map((faces, index) => (
              <Faces key={index} faces={faces} />
            ))}
          <p>{capitalised(shown.text)}</p>
        </div>
      )}
    </div>
  );
}
