//! A scene as SVG.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Names, Side, Spot, Vocabulary};

use super::paint::{Paint, Stroke, colour, paint};
use crate::{Looks, Mark, Scene, Shape, Style};

/// The width that the picture asks for, in pixels.
const WIDTH: i64 = 1200;

impl Scene {
    /// The scene as a whole SVG 1.1 file. Each unit shows its name from `names` when pointed at.
    pub fn to_svg(&self, names: &Names) -> String {
        let [[left, top], [right, bottom]] = self.frame.map(|corner| corner.map(i64::from));
        let [width, height] = [(right - left).max(1), (bottom - top).max(1)];
        let ([x, y], pixel) = (self.size.map(|side| side.max(1)), (width / WIDTH).max(1));
        let is_laid = |looks: &&Looks| self.marks.iter().any(|mark| mark.looks == Some(**looks));
        let patterns: String =
            Looks::ALL.iter().filter(is_laid).map(|&it| pattern(it, self.span() / 36)).collect();
        let [marks, margin]: [String; 2] = [&self.marks, &self.margin]
            .map(|marks| marks.iter().map(|mark| element(mark, names, pixel) + "\n").collect());
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{WIDTH}\" height=\"{}\" \
             font-family=\"sans-serif\" text-anchor=\"middle\" stroke-linejoin=\"round\" stroke-linecap=\"round\" \
             stroke-width=\"{pixel}\">\n<defs>{patterns}<clipPath id=\"table\"><rect width=\"{x}\" height=\"{y}\"/></clipPath></defs>\
             <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/><g transform=\"translate({} {})\">\
             <g clip-path=\"url(#table)\"><rect width=\"{x}\" height=\"{y}\" fill=\"{}\"/>\n{marks}</g>\n{margin}</g></svg>\n",
            WIDTH * height / width,
            -left,
            -top,
            paint(Looks::Open).colour,
        )
    }
}

fn pattern(looks: Looks, side: i32) -> String {
    let Paint { colour, ink, tile, .. } = paint(looks);
    if tile.is_empty() {
        return String::new();
    }
    format!(
        "<pattern id=\"{looks}\" patternUnits=\"userSpaceOnUse\" width=\"{side}\" height=\"{side}\" viewBox=\"0 0 24 24\">\
         <path d=\"M-1-1h26v26H-1z\" fill=\"{colour}\"/><path d=\"{tile}\" fill=\"none\" stroke=\"{ink}\" stroke-width=\".8\"/></pattern>"
    )
}

fn element(mark: &Mark, names: &Names, pixel: i64) -> String {
    let (colour, name) = (colour(mark), mark.unit.and_then(|unit| names.unit(unit)));
    let title = name.map(|name| format!("<title>{}</title>", escape(name))).unwrap_or_default();
    match &mark.shape {
        Shape::Polygon { points } => {
            format!("<polygon points=\"{}\" {}>{title}</polygon>", list(points), filling(mark, pixel))
        }
        Shape::Circle { centre: [x, y], radius } => {
            format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {}>{title}</circle>", filling(mark, pixel))
        }
        Shape::Line { points, width } => line(mark, &list(points), i64::from(*width)),
        Shape::Label { centre: [x, y], size, text } => {
            let (baseline, text) = (y.saturating_add(size / 3), escape(text));
            let face = match mark.style {
                Style::Badge => " font-weight=\"bold\"",
                _ if mark.looks.is_some() => " font-style=\"italic\"",
                _ => "",
            };
            let start = format!("<text x=\"{x}\" y=\"{baseline}\" font-size=\"{size}\"{face}");
            // A halo lifts a name off the ground. SVG 1.1 has no other way to put the stroke under the fill.
            let halo = if mark.style == Style::Ink && (mark.side.is_some() || mark.looks.is_some()) {
                format!(
                    "{start} fill=\"#fff\" stroke=\"#fff\" stroke-width=\"{}\" opacity=\".85\">{text}</text>",
                    size / 3
                )
            } else {
                String::new()
            };
            format!("{halo}{start} fill=\"{colour}\">{text}{title}</text>")
        }
    }
}

fn filling(mark: &Mark, pixel: i64) -> String {
    let colour = colour(mark);
    if let Some(looks) = mark.looks {
        let Paint { colour, ink, tile, .. } = paint(looks);
        let fill = if tile.is_empty() { colour.into() } else { format!("url(#{looks}) {colour}") };
        let edge = match looks {
            Looks::Building | Looks::Works => format!("stroke-width=\"{}\"", 3 * pixel),
            _ => "stroke-opacity=\".6\"".into(),
        };
        return format!("class=\"terrain\" fill=\"{fill}\" stroke=\"{ink}\" {edge}");
    }
    let rest = match mark.style {
        Style::Unit | Style::Shaken | Style::Leader | Style::Objective => " stroke=\"#222\"".into(),
        Style::Hidden => format!(" fill-opacity=\".55\" stroke=\"#111\" stroke-dasharray=\"{}\"", 4 * pixel),
        Style::Camp => " fill-opacity=\".3\" stroke=\"#111\"".into(),
        Style::Zone => " fill-opacity=\".12\"".into(),
        Style::Lost => format!(" fill-opacity=\"0\" stroke=\"{colour}\""),
        _ => String::new(),
    };
    format!("fill=\"{colour}\"{rest}")
}

fn line(mark: &Mark, points: &str, width: i64) -> String {
    let class = if mark.looks.is_some() { " class=\"terrain\"" } else { "" };
    let pass = |colour: &str, &Stroke { width: tenths, dashes, is_round, .. }: &Stroke| {
        let [dash, gap] = dashes.map(|tenths| tenths * width / 10);
        let dashes = if gap > 0 { format!(" stroke-dasharray=\"{dash} {gap}\"") } else { String::new() };
        let (width, cap) = (tenths * width / 10, if is_round { "" } else { " stroke-linecap=\"butt\"" });
        format!(
            "<polyline points=\"{points}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\"{dashes}{cap}{class}/>"
        )
    };
    if let Some(Paint { colour, ink, strokes, .. }) = mark.looks.map(paint) {
        return strokes.iter().map(|stroke| pass(if stroke.is_ink { ink } else { colour }, stroke)).collect();
    }
    // The second side's objectives and arrows are dashed, to differ by more than their colour.
    let is_dashed = matches!(mark.style, Style::Objective | Style::Arrow) && mark.side == Some(Side::Second);
    let dashes = if is_dashed { [20, 20] } else { [0, 0] };
    pass(colour(mark), &Stroke { is_ink: true, width: 10, dashes, is_round: true })
}

fn list(points: &[Spot]) -> String {
    points.iter().map(|[x, y]| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
}

/// A user's name stays text, and what XML cannot hold is replaced.
/// `text`, as it must be written between two tags.
pub fn escape(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
