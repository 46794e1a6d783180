//! Drawings that differ in their strokes, and that do or do not differ in what they show.

use super::compare::Likeness;
use super::picture::{StoredPicture, pictures};
use super::{Colour, Stroke, StrokeKind};
use crate::manifest::schema::Colours;

const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];

fn stroke(kind: StrokeKind, rgb: [u8; 3], centre: [f64; 2], half: [f64; 2]) -> Stroke {
    Stroke { kind, colour: Colour { rgb, look: 0 }, alpha: 255, centre, half }
}

fn pause() -> Stroke {
    stroke(StrokeKind::Pause, RED, [0.0; 2], [0.0; 2])
}

/// A line or a polygon through these points.
fn path(kind: StrokeKind, rgb: [u8; 3], points: &[[f64; 2]]) -> Vec<Stroke> {
    let edge = |ends: &[[f64; 2]]| {
        let [centre, half] =
            [1.0, -1.0].map(|way| [0, 1].map(|axis| (ends[1][axis] + way * ends[0][axis]) / 2.0));
        stroke(StrokeKind::Edge, rgb, centre, half)
    };
    points.windows(2).map(edge).chain([stroke(kind, rgb, [0.5; 2], [0.5; 2])]).collect()
}

fn cause(colours: Colours, due: &[Stroke], shown: &[Stroke]) -> Option<String> {
    let [due, shown] = [due, shown].map(|strokes| pictures(&[strokes, &[pause()]].concat(), 50));
    let due: Vec<_> = due.iter().map(|picture| StoredPicture::new(picture).picture().unwrap()).collect();
    Likeness { colours, reach: 2 }.fault(&due, &shown).map(|finding| finding.cause)
}

#[test]
fn a_shape_is_the_same_however_it_is_painted() {
    let square = [stroke(StrokeKind::Box, RED, [0.5; 2], [0.25; 2])];
    let corners = [[0.25, 0.25], [0.25, 0.755], [0.75, 0.755], [0.75, 0.25], [0.25, 0.25]];
    let outlined = [path(StrokeKind::Box, RED, &corners), path(StrokeKind::Mark, BLUE, &corners)].concat();
    assert_eq!(cause(Colours::Same, &square, &outlined), None);
    let triangle = path(StrokeKind::Box, RED, &[corners[0], corners[1], corners[2], corners[0]]);
    for other in [triangle, vec![Stroke { kind: StrokeKind::Oval, ..square[0] }], Vec::new()] {
        assert!(cause(Colours::Any, &square, &other).is_some());
    }
}

#[test]
fn free_colours_may_be_close_but_not_the_same() {
    let halves = |left, right| {
        [(left, 0.25), (right, 0.75)].map(|(rgb, at)| stroke(StrokeKind::Box, rgb, [0.5, at], [0.5, 0.25]))
    };
    assert_eq!(cause(Colours::Any, &halves(RED, BLUE), &halves([230; 3], [255; 3])), None);
    assert!(cause(Colours::Any, &halves(RED, BLUE), &halves([254; 3], [255; 3])).is_some());
}

#[test]
fn thin_lines_count_and_their_colour_only_if_it_is_fixed() {
    let line = |rgb, end: f64| path(StrokeKind::Mark, rgb, &[[0.1, 0.1], [0.9, end]]);
    assert_eq!(cause(Colours::Any, &line(RED, 0.9), &line(BLUE, 0.905)), None);
    assert!(cause(Colours::Same, &line(RED, 0.9), &line(BLUE, 0.9)).is_some());
    for other in [line(RED, 0.8), [line(RED, 0.9), line(RED, 0.3)].concat(), Vec::new()] {
        assert!(cause(Colours::Any, &line(RED, 0.9), &other).is_some());
    }
}

#[test]
fn an_animation_may_show_half_drawn_pictures_but_no_others() {
    let ball = |places: &[f64], flickers: bool| -> Vec<Stroke> {
        let clear = stroke(StrokeKind::Clear, [255; 3], [0.5; 2], [0.5; 2]);
        let frame = |at: &f64| {
            [
                Some(clear),
                flickers.then(pause),
                Some(stroke(StrokeKind::Oval, RED, [0.5, *at], [0.1; 2])),
                Some(pause()),
            ]
        };
        places.iter().flat_map(frame).flatten().collect()
    };
    let judge = |shown: Vec<Stroke>| cause(Colours::Same, &ball(&[0.2, 0.4, 0.6, 0.8], false), &shown);
    assert_eq!(judge(ball(&[0.2, 0.4, 0.6, 0.8, 0.6], true)), None);
    assert_eq!(judge(ball(&[0.4, 0.6, 0.8], false)), None);
    assert_eq!(judge(ball(&[0.2, 0.4, 0.6], false)).unwrap(), "the animation stops too soon");
    for wrong in [&[0.2, 0.4, 0.8][..], &[0.2, 0.4, 0.9, 0.6, 0.8]] {
        assert_eq!(judge(ball(wrong, false)).unwrap(), "a picture does not follow from the one before");
    }
}
