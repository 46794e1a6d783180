//! Whether two pictures show the same, and two animations the same pictures in order.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::picture::{Picture, Rgb, SIDE};
use crate::manifest::schema::Colours;
use crate::model::{Figure, FigureStyle, Finding, Grid, Place, hex};

/// A colour passes for the solution's if none of their parts differ by more than this.
const NEAR: u8 = 48;
/// The same for two colours of one picture, which are seen side by side.
const ALIKE: u8 = 8;
/// Fewer wrong pixels than this come of rounding.
const SPECK: usize = 3;
/// How many of a picture's colours are matched with the solution's, and shown in a figure.
const MOST_COLOURS: usize = 24;
const FIGURE_SIDE: usize = 80;

#[derive(Clone, Copy)]
pub struct Likeness {
    pub colours: Colours,
    /// How many pixels a shape may lie from its place.
    pub reach: usize,
}

impl Likeness {
    /// What is wrong with the `shown` pictures. Before the first that is due there may be any others,
    /// and between two only half-drawn ones. An animation may leave out its very first picture.
    pub fn fault(self, due: &[Picture], shown: &[Picture]) -> Option<Finding> {
        let is_like = |at: usize, shown: &Picture| self.wrong_pixels(&due[at], shown).is_empty();
        let mut starts = (0..due.len().saturating_sub(1).clamp(1, 2))
            .flat_map(|first| (0..shown.len()).map(move |at| (first, at)));
        let Some((first, mut at)) = starts.find(|&(first, at)| is_like(first, &shown[at])) else {
            let nearest = shown.iter().take(3).min_by_key(|shown| self.wrong_pixels(&due[0], shown).len())?;
            return Some(self.finding("the picture is not as it should be", &due[0], nearest));
        };
        for (next, picture) in due.iter().enumerate().skip(first + 1) {
            let later = &shown[at + 1..];
            let found = later.iter().position(|shown| is_like(next, shown));
            let is_stray = |between: &&Picture| {
                found.is_none_or(|found| !is_half_drawn(between, [&shown[at], &later[found]]))
            };
            let number = format!("picture {} of the animation", next + 1);
            match (later[..found.unwrap_or(later.len())].iter().find(is_stray), found) {
                (None, Some(found)) => at += 1 + found,
                (Some(stray), _) => {
                    let finding =
                        self.finding("a picture does not follow from the one before", picture, stray);
                    return Some(finding.detail(format!("it should be {number}")));
                }
                (None, None) => {
                    let finding = self.finding("the animation stops too soon", picture, &shown[at]);
                    return Some(finding.detail(format!("{number} is not shown")));
                }
            }
        }
        None
    }

    /// Where a colour that is due is missing, or another lies within a plain part of the due picture.
    /// So outlines along the edges of shapes and of the canvas are free.
    fn wrong_pixels(self, due: &Picture, shown: &Picture) -> Vec<Place> {
        let own = self.own_colours(due, shown);
        let stands_for = |due: Rgb, shown: Rgb| match own.get(&due) {
            Some(own) => is_within(ALIKE, *own, shown),
            None => self.colours == Colours::Same && is_within(NEAR, due, shown),
        };
        let is_wrong = |&place: &Place| {
            let colour = due[place];
            let is_at_rim = [place.0, place.1].iter().any(|at| *at < self.reach || at + self.reach >= SIDE);
            !stands_for(colour, shown[place])
                && (!self.around(place).any(|near| stands_for(colour, shown[near]))
                    || (!is_at_rim && self.around(place).all(|near| due[near] == colour)))
        };
        let wrong: Vec<Place> = due.places().filter(is_wrong).collect();
        if wrong.len() < SPECK { Vec::new() } else { wrong }
    }

    /// Where colours are free, the program's own for each of the solution's. No two may look the same.
    fn own_colours(self, due: &Picture, shown: &Picture) -> BTreeMap<Rgb, Rgb> {
        let mut own = BTreeMap::new();
        if self.colours == Colours::Same {
            return own;
        }
        let candidates = commonest(shown);
        for colour in commonest(due) {
            let places: Vec<Place> = due.places().filter(|place| due[*place] == colour).collect();
            let hits = |candidate: &&Rgb| {
                let sample = || places.iter().step_by(places.len() / 200 + 1);
                let near =
                    sample().filter(|place| self.around(**place).any(|near| shown[near] == **candidate));
                near.count() + sample().filter(|place| shown[**place] == **candidate).count()
            };
            let free = candidates
                .iter()
                .filter(|candidate| !own.values().any(|taken| is_within(ALIKE, *taken, **candidate)));
            if let Some(best) = free.max_by_key(hits) {
                own.insert(colour, *best);
            }
        }
        own
    }

    fn around(self, (row, column): Place) -> impl Iterator<Item = Place> {
        let span = move |at: usize| at.saturating_sub(self.reach)..(at + self.reach + 1).min(SIDE);
        span(row).flat_map(move |row| span(column).map(move |column| (row, column)))
    }

    fn finding(self, cause: &str, due: &Picture, shown: &Picture) -> Finding {
        let wrong = self.wrong_pixels(due, shown);
        let is_blank = shown.cells().iter().all(|pixel| *pixel == shown.cells()[0]);
        let is_recoloured = Self { colours: Colours::Any, ..self }.wrong_pixels(due, shown).is_empty();
        let detail = match (100 * wrong.len()).div_ceil(SIDE * SIDE) {
            _ if is_recoloured => "the shapes are right, but not their colours".to_owned(),
            _ if is_blank => "the canvas is all of one colour".to_owned(),
            share => format!("about {share}% of the canvas differs"),
        };
        Finding::new(cause).detail(detail).figure(figure("What is due", due, None)).figure(figure(
            "What the program shows",
            shown,
            wrong.get(wrong.len() / 2),
        ))
    }
}

fn is_within(most: u8, one: Rgb, other: Rgb) -> bool {
    (0..3).all(|part| one[part].abs_diff(other[part]) <= most)
}

/// Whether every pixel is as it was before, as it will be after, or as the ground is.
fn is_half_drawn(picture: &Picture, [before, after]: [&Picture; 2]) -> bool {
    let ground = commonest(after)[0];
    let mut pixels = picture.cells().iter().zip(before.cells().iter().zip(after.cells()));
    pixels.all(|(pixel, (before, after))| [before, after, &ground].contains(&pixel))
}

pub fn commonest(picture: &Picture) -> Vec<Rgb> {
    let mut counts = BTreeMap::<Rgb, usize>::new();
    for run in picture.cells().chunk_by(PartialEq::eq) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut colours: Vec<Rgb> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| Reverse(counts[colour]));
    colours.truncate(MOST_COLOURS);
    colours
}

/// The picture at half its size. Of four pixels the rarest colour is kept, so that thin lines stay.
fn figure(caption: &str, picture: &Picture, marked: Option<&Place>) -> Figure {
    const SCALE: usize = SIDE / FIGURE_SIDE;
    let colours = commonest(picture);
    let nearest = |pixel: Rgb| {
        let distance =
            |at: &usize| (0..3).map(|part| u32::from(colours[*at][part].abs_diff(pixel[part]))).sum::<u32>();
        (0..colours.len()).min_by_key(distance).unwrap_or(0)
    };
    let cells = Grid::from_fn((FIGURE_SIDE, FIGURE_SIDE), |(row, column)| {
        (0..SCALE * SCALE)
            .map(|at| nearest(picture[(row * SCALE + at / SCALE, column * SCALE + at % SCALE)]))
            .max()
    });
    Figure {
        caption: caption.to_owned(),
        style: FigureStyle::Picture,
        rows: cells.lines(|at| Figure::PICTURE_SYMBOLS.chars().nth(at.unwrap_or(0)).unwrap_or('?')),
        marked: marked.map(|(row, column)| (row / SCALE, column / SCALE)).into_iter().collect(),
        colours: colours.into_iter().map(|colour| format!("#{}", hex(&colour))).collect(),
    }
}
