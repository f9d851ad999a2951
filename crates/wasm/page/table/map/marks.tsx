// The scene, drawn. The ground comes from the engine's picture, and other colours from the style sheet.

import type { Mark, Shape } from "mitraille/types/results";
import { useLayoutEffect, useRef } from "preact/hooks";

const BODIES = ["unit", "shaken", "hidden", "leader"];

export function Drawn({ shape }: { shape: Shape }) {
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

/** The outline of a piece, and not a symbol on it or its name. */
export function isBody(mark: Mark): boolean {
  return BODIES.includes(mark.style) && (mark.shape === "polygon" || mark.shape === "circle");
}

/** Marks that are `live` can be pointed at, and animated. */
export function Marks({ marks, live }: { marks: Mark[]; live?: boolean }) {
  const shown = marks.filter((mark) => mark.shape === "label" || !(mark.looks || mark.style === "open"));
  return (
    <g>
      {shown.map((mark, index) => (
        <g
          key={index}
          class={`mark as-${mark.style} side-${mark.side} ${mark.looks ? "laid" : ""} ${isBody(mark) ? "body" : ""}`}
          data-piece={live ? (mark.unit ?? undefined) : undefined}
        >
          <Drawn shape={mark} />
        </g>
      ))}
    </g>
  );
}

function parsed(picture: string): Document {
  return new DOMParser().parseFromString(picture, "image/svg+xml");
}

export function Terrain({ picture, span }: { picture: string; span: number }) {
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    group.current?.replaceChildren(...parsed(picture).querySelectorAll("defs, [clip-path] .terrain"));
  }, [picture]);
  return <g ref={group} clip-path="url(#table)" stroke-width={span / 1200} />;
}

/** The engine's picture, or the part of it below a share of its height. */
export function Picture({ picture, label, below = 0 }: { picture: string; label: string; below?: number }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const svg = parsed(picture).documentElement;
    const [, , width = 1, height = 1] = svg.getAttribute("viewBox")?.split(" ").map(Number) ?? [];
    svg.setAttribute("viewBox", `0 ${height * below} ${width} ${height * (1 - below)}`);
    for (const size of ["width", "height"]) svg.removeAttribute(size);
    frame.current?.replaceChildren(svg);
  }, [picture, below]);
  return (
    <div ref={frame} class="picture" role="img" tabindex={below > 0 ? 0 : undefined} aria-label={label} />
  );
}
