// The scene, drawn and pointed at. The ground comes from the engine's picture, and other colours from the style sheet.

import type { Pointed } from "mitraille/types/request";
import type { Mark, Names, Scene, Shape } from "mitraille/types/results";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePage } from "../common/context.js";
import type { Pointing } from "./pointing.js";

const LARGEST_ZOOM = 8;
/** How far from a unit, in pixels, a finger may land and still take it. */
const FINGER = 20;

type Props = { scene: Scene; picture: string; names: Names; pointing: Pointing };

export function Board({ scene, picture, names, pointing }: Props) {
  const { words } = usePage();
  const [zoom, setZoom] = useState(1);
  const frame = useRef<HTMLDivElement>(null);
  const terrain = useRef<SVGGElement>(null);
  const [[left, top], [right, bottom]] = scene.frame;
  const [width, height] = [right - left, bottom - top];
  const { unit, at, reach } = pointing;
  const target = at && "unit" in at ? at.unit : undefined;

  useLayoutEffect(() => {
    const element = frame.current;
    if (element && zoom > 1) centre(element, element.querySelector(".held") ?? element.firstElementChild);
  }, [zoom]);

  useLayoutEffect(() => {
    const drawn = new DOMParser().parseFromString(picture, "image/svg+xml");
    for (const part of drawn.querySelectorAll("[clip-path] .terrain"))
      part.setAttribute("clip-path", "url(#table)");
    terrain.current?.replaceChildren(...drawn.querySelectorAll("defs, .terrain"));
  }, [picture]);

  function draw(mark: Mark, index: number) {
    const number = mark.unit ?? undefined;
    const state = number === undefined ? "" : number === unit ? "held" : number === target ? "target" : "";
    const ground = mark.looks ? "laid" : "";
    return (
      <g key={index} class={`as-${mark.style} side-${mark.side} ${state} ${ground}`} data-unit={number}>
        {number !== undefined && <title>{names.units[number]}</title>}
        <Drawn shape={mark} />
      </g>
    );
  }

  // The shading goes over the ground, and under the units.
  const marks = scene.marks.map(draw);
  const found = scene.marks.findIndex((mark) => typeof mark.unit === "number");
  const firstUnit = found < 0 ? marks.length : found;

  return (
    <div class="card board">
      <div class="frame" ref={frame} style={{ aspectRatio: `${width} / ${height}` }}>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the lists of units and actions serve a keyboard */}
        <svg
          role="img"
          aria-label={words.map}
          viewBox={`${left} ${top} ${width} ${height}`}
          style={{ width: `${100 * zoom}%`, height: `${100 * zoom}%` }}
          onClick={(event) => pointing.tap(pointedAt(event, event.currentTarget, unit === undefined))}
        >
          <rect class="paper" x={left} y={top} width={width} height={height} />
          <rect class="ground" width={scene.size[0]} height={scene.size[1]} />
          <g class="textures" ref={terrain} stroke-width={width / 1200} />
          {scene.margin.filter((mark) => !mark.looks).map(draw)}
          {marks.slice(0, firstUnit)}
          <g class="reach">
            {reach.map((shape, index) => (
              <Drawn key={index} shape={shape} />
            ))}
          </g>
          {marks.slice(firstUnit)}
          {at && "place" in at && (
            <circle class="spot" cx={at.place[0]} cy={at.place[1]} r={width / 120 / zoom} />
          )}
        </svg>
      </div>
      <div class="row">
        <button
          type="button"
          aria-label={words.zoomOut}
          disabled={zoom === 1}
          onClick={() => setZoom(zoom / 2)}
        >
          −
        </button>
        <button
          type="button"
          aria-label={words.zoomIn}
          disabled={zoom === LARGEST_ZOOM}
          onClick={() => setZoom(zoom * 2)}
        >
          +
        </button>
      </div>
    </div>
  );
}

function Drawn({ shape }: { shape: Shape }) {
  switch (shape.shape) {
    case "polygon":
      return <polygon points={shape.points.join(" ")} />;
    case "circle":
      return <circle cx={shape.centre[0]} cy={shape.centre[1]} r={shape.radius} />;
    case "line":
      return <polyline points={shape.points.join(" ")} stroke-width={shape.width} />;
    case "label":
      return (
        <text x={shape.centre[0]} y={shape.centre[1] + shape.size / 3} font-size={shape.size}>
          {shape.text}
        </text>
      );
  }
}

/** The unit under the pointer, or near it if `roughly`; or else the place. */
function pointedAt({ target, clientX, clientY }: MouseEvent, svg: SVGSVGElement, roughly: boolean): Pointed {
  const near = () =>
    [...svg.querySelectorAll("[data-unit]")]
      .map((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const gap = Math.hypot(
          Math.max(left - clientX, clientX - right, 0),
          Math.max(top - clientY, clientY - bottom, 0),
        );
        return { element, gap };
      })
      .filter(({ gap }) => gap <= FINGER)
      .sort((first, second) => first.gap - second.gap)[0]?.element;
  const unit = (target as Element).closest("[data-unit]") ?? (roughly ? near() : undefined);
  if (unit) return { unit: Number(unit.getAttribute("data-unit")) };
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  return { place: [Math.round(x), Math.round(y)] };
}

function centre(frame: Element, on: Element | null) {
  if (!on) return;
  const [outer, inner] = [frame.getBoundingClientRect(), on.getBoundingClientRect()];
  frame.scrollBy(
    inner.left + inner.width / 2 - (outer.left + outer.width / 2),
    inner.top + inner.height / 2 - (outer.top + outer.height / 2),
  );
}
