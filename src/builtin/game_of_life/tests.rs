//! The reference's generations read back the same, however they are painted or printed.

use proptest::prelude::*;
use proptest::sample::select;

use super::history::History;
use super::reference::{Bounds, GLIDER, World, generations, has_glider};
use crate::builtin::disguise::any_disguise;
use crate::kinds::drawing::cells::{self, FollowEnd, LiveCell};
use crate::kinds::drawing::{Colour, Stroke, StrokeKind};

/// One way to paint a generation.
#[derive(Clone, Debug)]
struct Style {
    shape: StrokeKind,
    /// The cell's side, as a part of the distance between cells.
    fill: f64,
    /// The part of the canvas that is left free on each side.
    margin: f64,
    clears: bool,
    paints_dead: bool,
    is_rainbow: bool,
    /// Whether each live cell has two small black shapes on it.
    has_eyes: bool,
    /// What follows each generation, and what follows each row.
    breaks: (Option<StrokeKind>, Option<StrokeKind>),
}

fn any_style() -> impl Strategy<Value = Style> {
    let breaks = [
        (None, None),
        (Some(StrokeKind::Pause), None),
        (Some(StrokeKind::Show), None),
        (Some(StrokeKind::Pause), Some(StrokeKind::Pause)),
    ];
    let shapes = select(&[StrokeKind::Box, StrokeKind::Oval][..]);
    (shapes, 0.3..1.2, 0.0..0.1, any::<[bool; 4]>(), select(breaks.to_vec())).prop_map(
        |(shape, fill, margin, [clears, paints_dead, is_rainbow, has_eyes], breaks)| Style {
            shape,
            fill,
            margin,
            clears,
            paints_dead: paints_dead || !clears,
            is_rainbow,
            has_eyes: has_eyes && !is_rainbow,
            breaks,
        },
    )
}

fn evolution(world: World, side: i32) -> Vec<Vec<LiveCell>> {
    let seed = GLIDER.map(|[row, column]| [row + 1, column + 2]).to_vec();
    let next = |live: &Vec<LiveCell>| Some(world.step(live)).filter(|next| next != live);
    std::iter::successors(Some(seed), next).take(4 * side as usize + 9).collect()
}

fn paint(evolution: &[Vec<LiveCell>], side: i32, style: &Style) -> Vec<Stroke> {
    let stroke = |kind, rgb, centre, half| Stroke {
        kind,
        colour: Colour { rgb, look: 0 },
        alpha: 255,
        centre,
        half: [half; 2],
    };
    let event = |kind| stroke(kind, [255; 3], [0.5; 2], 0.5);
    let pitch = (1.0 - 2.0 * style.margin) / f64::from(side);
    let mut strokes =
        Vec::from_iter((style.breaks.0 == Some(StrokeKind::Show)).then(|| event(StrokeKind::Buffer)));
    for live in evolution {
        strokes.extend(style.clears.then(|| event(StrokeKind::Clear)));
        for row in 0..side {
            for column in 0..side {
                let centre = [row, column].map(|at| style.margin + (f64::from(at) + 0.5) * pitch);
                let hue = if style.is_rainbow { (strokes.len() * 7 % 100) as u8 } else { 0 };
                let is_live = live.contains(&[row, column]);
                let rgb = if is_live { [hue, 0, 200] } else { [230; 3] };
                strokes.extend(
                    (is_live || style.paints_dead)
                        .then(|| stroke(style.shape, rgb, centre, pitch * style.fill / 2.0)),
                );
                let eye = |side: f64| {
                    stroke(
                        StrokeKind::Oval,
                        [0; 3],
                        [centre[0] - 0.2 * pitch, centre[1] + side * pitch],
                        0.04 * pitch,
                    )
                };
                strokes.extend([-0.15, 0.15].map(eye).into_iter().filter(|_| is_live && style.has_eyes));
            }
            strokes.extend(style.breaks.1.map(event));
        }
        strokes.extend(style.breaks.0.map(event));
    }
    strokes.push(event(StrokeKind::Pause));
    strokes
}

/// The generations, moved so that the first starts at one place.
fn aligned(evolution: impl Iterator<Item = Vec<LiveCell>>) -> Vec<Vec<LiveCell>> {
    let evolution: Vec<_> = evolution.collect();
    let origin = evolution[0][0];
    evolution
        .iter()
        .map(|live| live.iter().map(|cell| [cell[0] - origin[0], cell[1] - origin[1]]).collect())
        .collect()
}

fn reads_back(history: Option<History>, evolution: Vec<Vec<LiveCell>>) -> Result<(), TestCaseError> {
    let history = history.ok_or_else(|| TestCaseError::fail("nothing was read"))?;
    let count = history.generations.len();
    prop_assert!(
        history.has_glider && history.end == FollowEnd::Complete && count + 1 >= evolution.len(),
        "{count}, {:?}",
        history.end
    );
    prop_assert_eq!(
        aligned(history.generations.into_iter().map(|frame| frame.live)),
        aligned(evolution.into_iter().take(count))
    );
    Ok(())
}

fn world(wraps: bool, side: i32) -> World {
    (if wraps { World::Wrapped } else { World::Walled })(Bounds([[0, side - 1]; 2]))
}

proptest! {
    #![proptest_config(crate::seeded::cases(25))]

    #[test]
    fn any_painting_reads_back(style in any_style(), side in 8..13, wraps: bool) {
        let evolution = evolution(world(wraps, side), side);
        reads_back(History::best(cells::drawn(&paint(&evolution, side, &style)), side as usize), evolution)?;
    }

    #[test]
    fn a_generation_that_is_left_out_is_seen(style in any_style(), skipped in 1..20_usize) {
        let mut evolution = evolution(world(true, 10), 10);
        evolution.remove(skipped);
        let history = History::best(cells::drawn(&paint(&evolution, 10, &style)), 10).unwrap();
        prop_assert_ne!(history.end, FollowEnd::Complete);
    }

    #[test]
    fn any_printing_reads_back(disguise in any_disguise(), dead in select(&[".", " ", "0"][..]), wraps: bool) {
        let evolution = evolution(world(wraps, 8), 8);
        let show = |live: &Vec<LiveCell>| {
            let rows: Vec<String> = Bounds([[0, 7]; 2]).lines(live).iter().map(|row| row.replace('.', dead)).collect();
            format!("Next generation\n{}", disguise.show(&rows))
        };
        let text: String = evolution.iter().map(show).collect();
        reads_back(History::best(cells::printed(&text, 8), 8), evolution)?;
    }

    #[test]
    fn any_bytes_are_read_without_a_panic(strokes in proptest::collection::vec((0..12_u8, any::<[u8; 8]>(), [-0.2..1.2_f32, -0.2..1.2, 0.0..0.2, -0.1..0.2]), 0..60), tail: Vec<u8>) {
        let encode = |(kind, colour, place): &(u8, [u8; 8], [f32; 4])| [&[*kind][..], colour, place.map(f32::to_be_bytes).as_flattened()].concat();
        let bytes: Vec<u8> = strokes.iter().flat_map(encode).chain(tail).collect();
        let history = History::best(cells::drawn(&Stroke::decode(&bytes).collect::<Vec<_>>()), 10);
        prop_assert!(history.is_none_or(|history| !history.generations.is_empty()));
    }
}

#[test]
fn the_reference_shows_a_glider_that_ends_as_a_block_in_the_corner() {
    let history = History::best(cells::printed(&generations(8).collect::<String>(), 8), 8).unwrap();
    assert!(history.has_glider && history.is_still);
    assert_eq!(history.last(), [[6, 6], [6, 7], [7, 6], [7, 7]]);
}

#[test]
fn only_a_glider_is_a_glider() {
    assert!(evolution(World::Endless, 1).iter().all(|live| has_glider(live)));
    let r_pentomino = [[0, 1], [0, 2], [1, 0], [1, 1], [2, 1]];
    assert!(!has_glider(&r_pentomino));
    assert!(!has_glider(&[&GLIDER[..], &[[3, 3]]].concat()));
}
