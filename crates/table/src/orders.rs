//! Manoeuvres, places and facings, in orders.

use alloc::vec::Vec;

use mitraille_core::{Distance, Expected, Hearing, LengthUnit, Phrase, Speech, Spot, phrases, term};

use crate::{Angle, Face, Manoeuvre, Point, Pose};

phrases! {
    Manoeuvre<U: LengthUnit>;
    Advance(distance) => "advance/forward {distance}", "avancer de? {distance}";
    Retire(distance) => "step? back/retire {distance}", "reculer de? {distance}";
    SlideLeft(distance) => "slide {distance} left", "glisser de? {distance} à? gauche";
    SlideRight(distance) => "slide {distance} right", "glisser de? {distance} à? droite";
    SlideLeft(distance) => "slide left {distance}", "glisser à? gauche de? {distance}";
    SlideRight(distance) => "slide right {distance}", "glisser à? droite de? {distance}";
    Wheel(degrees) => "wheel {degrees}", "converser/pivoter de? {degrees}";
    Turn(Face::Front) => "keep facing", "rester de face";
    Turn(Face::Right) => "turn right", "faire? un? quart de tour à droite";
    Turn(Face::Rear) => "turn about/round/around", "faire? demi-tour";
    Turn(Face::Left) => "turn left", "faire? un? quart de tour à gauche";
    Turn(Face::Right) => "right turn", "tourner à? droite";
    Turn(Face::Left) => "left turn", "tourner à? gauche";
    Turn(Face::Rear) => "about turn/face", "se retourner";
}

/// A place; or in the style `step`, so much to the right and down, which is also read as a length and a bearing.
impl<U: LengthUnit> Phrase for Point<U> {
    fn say(&self, speech: &mut Speech<'_>, style: &str) {
        if style == "step" { speech.step(self.spot(), U::SYMBOL) } else { speech.place(self.spot()) }
    }

    fn hear(hearing: &Hearing<'_>, at: usize, style: &str) -> Vec<(Self, usize)> {
        let mut spots = if style == "step" { steps::<U>(hearing, at) } else { hearing.places(at) };
        spots.retain(|&(spot, _)| Self::from_spot(spot).spot() == spot);
        if spots.is_empty() {
            hearing.miss(at, Expected::Place);
        }
        spots.into_iter().map(|(spot, end)| (Self::from_spot(spot), end)).collect()
    }
}

fn steps<U: LengthUnit>(hearing: &Hearing<'_>, at: usize) -> Vec<(Spot, usize)> {
    let marches = Distance::<U>::hear(hearing, at, "").into_iter().flat_map(|(length, end)| {
        Angle::hear(hearing, end, "").into_iter().map(move |(way, end)| (way.step::<U>(length).spot(), end))
    });
    hearing.pair(at).into_iter().chain(marches).collect()
}

impl Phrase for Angle {
    fn say(&self, speech: &mut Speech<'_>, _: &str) {
        speech.degrees(self.to_degrees());
    }

    fn hear(hearing: &Hearing<'_>, at: usize, _: &str) -> Vec<(Self, usize)> {
        let points = [
            (0, term!("north", "north", "nord")),
            (90, term!("east", "east", "est")),
            (180, term!("south", "south", "sud")),
            (270, term!("west", "west", "ouest")),
        ];
        let degrees = hearing
            .whole(at, -360, 360)
            .map(|(degrees, end)| (degrees, hearing.sign(end, &['°']).unwrap_or(end)));
        let points =
            points.into_iter().filter_map(|(degrees, point)| Some((degrees, hearing.term(at, point)?)));
        degrees.into_iter().chain(points).map(|(degrees, end)| (Self::degrees(degrees), end)).collect()
    }
}

#[derive(Clone)]
enum Written<U: LengthUnit> {
    Pose { at: Point<U>, facing: Angle },
}

phrases! {
    Written<U: LengthUnit>;
    Pose { at, facing } => "{at} facing {facing}", "{at} face à/au? {facing}";
}

impl<U: LengthUnit> Phrase for Pose<U> {
    fn say(&self, speech: &mut Speech<'_>, style: &str) {
        Written::Pose { at: self.at, facing: self.facing }.say(speech, style);
    }

    fn hear(hearing: &Hearing<'_>, at: usize, style: &str) -> Vec<(Self, usize)> {
        let poses = Written::hear(hearing, at, style).into_iter();
        poses.map(|(Written::Pose { at, facing }, end)| (Self::new(at, facing), end)).collect()
    }
}
