// Panning and zooming.

import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { Scene } from "mitraille/types/results";
import { Watched } from "../../common/watched.js";
import { middle, type Spot } from "./geometry.js";

/** The margin round a whole table, and the height at which a name can be read, in pixels. */
const MARGIN = 12;
const LEGIBLE = 9.5;
/** So many pixels inside the edge, a piece is clear of the tools and the caption. */
const CLEAR = 56;
/** How many times larger than the whole table the view may be. */
const CLOSEST = 14;
/** A pointer that has moved less than so many pixels has tapped. */
export const STILL = 6;

/** Its state is how much of the scene a pixel covers. */
export class Camera extends Watched<{ pixel: number }> {
  readonly #zoom = zoom<SVGSVGElement, unknown>().clickDistance(STILL);
  #svg?: SVGSVGElement;
  #world?: SVGGElement;
  #size: Spot = [1, 1];
  /** The scale that the user has, when nothing needs more room. */
  #chosen = 0;

  constructor() {
    super({ pixel: 1 });
  }

  attach(svg: SVGSVGElement, world: SVGGElement, size: Spot): void {
    [this.#svg, this.#world, this.#size] = [svg, world, size];
    const [width, depth] = size;
    this.#zoom.translateExtent([
      [-width / 5, -depth / 5],
      [(width * 6) / 5, (depth * 6) / 5],
    ]);
    this.#zoom.on("zoom", ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      if (sourceEvent) {
        world.classList.remove("gliding");
        if (1 / k !== this.state.pixel) this.#chosen = k;
      }
      world.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
      if (1 / k !== this.state.pixel) this.set({ pixel: 1 / k });
    });
    select(svg).call(this.#zoom).on("dblclick.zoom", null);
  }

  /** The whole table, unless its names could not then be read: in that case, the part round `spots`. */
  open(scene: Scene, spots: Spot[]): void {
    const sizes = scene.marks.flatMap((mark) =>
      mark.shape === "label" && mark.style === "ink" ? mark.size : [],
    );
    const smallest = sizes.length > 0 ? Math.min(...sizes) : Math.max(...this.#size) / 70;
    const scale = Math.min(LEGIBLE / smallest, 3 * this.#whole);
    this.#zoom.scaleExtent([this.#whole * 0.8, this.#whole * CLOSEST]);
    this.#chosen = scale > this.#whole * 1.35 ? scale : this.#whole;
    this.#look(middle(spots) ?? this.#middle, this.#chosen, false);
  }

  fit(): void {
    this.#chosen = this.#whole;
    this.#look(this.#middle, this.#whole, true);
  }

  zoomBy(factor: number): void {
    this.#world?.classList.add("gliding");
    if (this.#svg) this.#zoom.scaleBy(select(this.#svg), factor);
    this.#chosen = this.#transform.k;
  }

  /** Brings `spots` well into view, and draws back only as far as that takes. */
  reveal(spots: Spot[]): void {
    if (spots.length === 0) return;
    const isWhole = this.#chosen <= this.#whole * 1.01;
    const [across, down] = ([0, 1] as const).map((axis) => {
      const places = spots.map((spot) => spot[axis]);
      const [least, most] = [Math.min(...places), Math.max(...places)];
      return { middle: (least + most) / 2, fits: (this.#view[axis] - 2 * CLEAR) / (most - least) };
    });
    if (!across || !down) return;
    const scale = isWhole
      ? this.#transform.k
      : Math.max(this.#whole, Math.min(this.#chosen, across.fits, down.fits));
    const isInView = (spot: Spot): boolean => {
      const [[x, y], [width, height]] = [this.#transform.apply(spot), this.#view];
      return Math.min(x, y, width - x, height - y) >= (isWhole ? 0 : CLEAR);
    };
    if (scale !== this.#transform.k || !spots.every(isInView))
      this.#look([across.middle, down.middle], scale, true);
  }

  /** The place in the scene that is so many pixels from the corner of the map. */
  spotAt(point: Spot): Spot {
    const [x, y] = this.#transform.invert(point);
    return [Math.round(x), Math.round(y)];
  }

  get #transform(): ZoomTransform {
    return this.#svg ? zoomTransform(this.#svg) : zoomIdentity;
  }

  get #view(): Spot {
    return [this.#svg?.clientWidth || 300, this.#svg?.clientHeight || 300];
  }

  get #middle(): Spot {
    return [this.#size[0] / 2, this.#size[1] / 2];
  }

  /** The scale at which the whole table shows. */
  get #whole(): number {
    return Math.min(...([0, 1] as const).map((axis) => (this.#view[axis] - 2 * MARGIN) / this.#size[axis]));
  }

  /** It shows no more beyond the table than it must. */
  #look(at: Spot, scale: number, glides: boolean): void {
    const offset = (axis: 0 | 1): number => {
      const [view, table] = [this.#view[axis], this.#size[axis] * scale];
      const centred = view / 2 - at[axis] * scale;
      return table + 2 * MARGIN <= view
        ? (view - table) / 2
        : Math.min(CLEAR, Math.max(view - table - CLEAR, centred));
    };
    this.#world?.classList.toggle("gliding", glides);
    if (this.#svg)
      select(this.#svg).call(this.#zoom.transform, zoomIdentity.translate(offset(0), offset(1)).scale(scale));
  }
}
