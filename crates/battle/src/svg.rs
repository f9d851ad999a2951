//! A scene as SVG.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use mitraille_core::{Names, Side, Spot};

use crate::{Mark, Scene, Shape, Style};

/// The width that the picture asks for, in pixels.
const WIDTH: i64 = 1200;

impl Scene {
    /// The scene as a whole SVG 1.1 file. Each unit shows its name from `names` when pointed at.
    pub fn to_svg(&self, names: &Names) -> String {
        let [width, height] = self.size.map(|length| i64::from(length.max(1)));
        let marks: String = self.marks.iter().map(|mark| element(mark, names)).collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{WIDTH}\" height=\"{}\" \
             font-family=\"sans-serif\" text-anchor=\"middle\" stroke-linejoin=\"round\" stroke-linecap=\"round\" \
             stroke-width=\"{}\">\n<rect width=\"{width}\" height=\"{height}\" fill=\"#dfe5c3\"/>\n{marks}</svg>\n",
            WIDTH * height / width,
            (width / WIDTH).max(1),
        )
    }
}

fn element(mark: &Mark, names: &Names) -> String {
    let colour = colour(mark);
    let title =
        mark.unit.and_then(|unit| names.unit(unit)).map(|name| format!("<title>{}</title>", escape(name)));
    let title = title.unwrap_or_default();
    let paint = match mark.style {
        Style::Unit | Style::Shaken | Style::Leader | Style::Objective => {
            format!("fill=\"{colour}\" stroke=\"#222\"")
        }
        Style::Hidden => format!("fill=\"{colour}\" fill-opacity=\".35\" stroke=\"{colour}\""),
        Style::Zone => format!("fill=\"{colour}\" fill-opacity=\".1\""),
        _ => format!("fill=\"{colour}\" stroke=\"#000\" stroke-opacity=\".13\""),
    };
    match &mark.shape {
        Shape::Polygon { points } => {
            format!("<polygon points=\"{}\" {paint}>{title}</polygon>\n", list(points))
        }
        Shape::Circle { centre: [x, y], radius } => {
            format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {paint}>{title}</circle>\n")
        }
        Shape::Line { points, width } => {
            format!(
                "<polyline points=\"{}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\"/>\n",
                list(points)
            )
        }
        Shape::Label { centre: [x, y], size, text } => {
            let (baseline, text) = (y.saturating_add(size / 3), escape(text));
            format!(
                "<text x=\"{x}\" y=\"{baseline}\" font-size=\"{size}\" fill=\"{colour}\">{text}{title}</text>\n"
            )
        }
    }
}

fn colour(mark: &Mark) -> &'static str {
    match (mark.style, mark.side) {
        (Style::Open, _) => "#dfe5c3",
        (Style::Rough, _) => "#b9c29a",
        (Style::Field, _) => "#ecdc9a",
        (Style::Wood, _) => "#7fa56f",
        (Style::Hill, _) => "#d3bb8d",
        (Style::Water, _) => "#79b0d6",
        (Style::Road, _) => "#b79b72",
        (Style::Building, _) => "#b0a59c",
        (Style::Obstacle, _) => "#5d4a36",
        (Style::Hedge, _) => "#47693a",
        (Style::Ink, _) => "#222",
        (Style::Badge, _) => "#fff",
        (Style::Shaken, Some(Side::First)) => "#6f93c4",
        (Style::Shaken, Some(Side::Second)) => "#d3837b",
        (_, Some(Side::First)) => "#24508f",
        (_, Some(Side::Second)) => "#ab2f24",
        (_, None) => "#f2c230",
    }
}

fn list(points: &[Spot]) -> String {
    points.iter().map(|[x, y]| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
}

/// A user's name stays text, and what XML cannot hold is replaced.
fn escape(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
