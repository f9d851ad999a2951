//! What lies round the table: coordinates above it and to its left, and below it the scale and the key.

use alloc::format;

use mitraille_core::Language;

use super::key::Sample;
use super::lettering::{Area, width_of};
use crate::scene::Ruler;
use crate::{Scene, Style};

pub(super) fn draw(scene: &mut Scene, key: &[(&str, Sample<'_>)], language: Language) {
    let (size, mut margin) = (scene.span() / 56, Scene::new(scene.size));
    let [width, depth] = scene.size.map(|side| side.clamp(1, scene.span()));
    margin.line(Style::Ink, &[[0, 0], [width, 0], [width, depth], [0, depth], [0, 0]], size / 12);
    let (mut x, mut y) = (0, depth + size * 3 / 2);
    if let Some(ruler) = scene.ruler {
        let stride = coordinates(&mut margin, ruler, [width, depth], size);
        let length = stride * ruler.step[0];
        let [top, bottom] = [y - size / 3, y + size / 4];
        margin.line(Style::Ink, &[[0, top], [0, bottom], [length, bottom], [length, top]], size / 7);
        x = caption(&mut margin, [length, y], size, &format!("{stride} {}", ruler.unit.name(language)));
    }
    // The key runs on in rows, and keeps to columns of this width.
    let (column, half, mut right) = (size * 4, [size * 6 / 5, size * 3 / 4], width.max(size * 28));
    for (text, sample) in key {
        x = (x + column - 1) / column * column;
        if x > 0 && x + 2 * half[0] + size / 2 + width_of(text, size) > right {
            (x, y) = (0, y + size * 21 / 10);
        }
        sample.draw(Area::at([x + half[0], y], half), &mut margin);
        x = caption(&mut margin, [x + 2 * half[0], y], size, text);
        right = right.max(x - size / 2);
    }
    scene.frame = [[-size * 5 / 2, -size * 2], [right + size * 5 / 4, y + size * 3 / 2]];
    scene.margin = margin.marks;
}

/// Writes `text` to the right of a place, and gives where the next thing may start.
fn caption(margin: &mut Scene, [x, y]: [i32; 2], size: i32, text: &str) -> i32 {
    let width = width_of(text, size);
    margin.write(Style::Ink, [x + size / 3 + width / 2, y], size, text);
    x + width + size * 5 / 6
}

/// Numbers two edges, at the least round stride that leaves room, which it gives.
fn coordinates(margin: &mut Scene, Ruler { origin, step, .. }: Ruler, table: [i32; 2], size: i32) -> i32 {
    let step = step.map(|step| step.max(1));
    let mut strides = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i32.pow(power)));
    let stride = strides.find(|stride| stride.saturating_mul(step[0]) >= size * 3).unwrap_or(1);
    for axis in [0, 1] {
        for number in (0..=(table[axis] - origin[axis]) / step[axis]).step_by(stride as usize) {
            let along = origin[axis] + number * step[axis];
            let out = |by: i32| if axis == 0 { [along, -by] } else { [-by, along] };
            // The far edge of a grid has no cell.
            if origin[axis] == 0 || along + step[axis] / 2 < table[axis] {
                margin.line(Style::Ink, &[out(0), out(size / 3)], size / 12);
                margin.write(Style::Ink, out([size, size * 4 / 3][axis]), size * 5 / 6, &format!("{number}"));
            }
        }
    }
    stride
}
