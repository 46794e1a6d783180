//! Game of Life: the generations are recovered from the canvas and compared with the reference's.

mod course;
mod extras;
mod input;
mod story;
mod studio;
#[cfg(test)]
mod tests;
mod wishes;

use anyhow::Result;

use self::input::Topic;
use self::story::{End, Story};
use self::studio::{Showing, Studio};
use self::wishes::Wishes;
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::model::{BadInput, Ending, Finding, Outcome, pattern};
use crate::reference::boards::life::{World, generations};

/// The smaller of the two sizes that are compared. The later ones are for a program whose glider
/// does not fit on the earlier ones, or that refuses them.
const SIDES: [usize; 3] = [14, 28, 56];
/// How much larger the other size is.
const GROWTH: usize = 9;
/// The grid for a program that stops after a fixed number of generations.
const SMALLEST: usize = 10;

pub struct Life;

impl Grader for Life {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        let mut typed = console.args.join(" ");
        if typed.is_empty() {
            write!(console.output, "Size of the grid: ")?;
            console.output.flush()?;
            console.input.read_line(&mut typed)?;
            writeln!(console.output)?;
        }
        let side = crate::read::tidy(&typed).trim().parse().ok().filter(|side| (3..=200).contains(side));
        let side = side
            .ok_or_else(|| BadInput::error("game-of-life takes a size from 3 to 200: for example `-- 8`"))?;
        Ok(generations(side).try_for_each(|text| console.output.write_all(text.as_bytes()))?)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let mut studio = Studio::new(task, lab);
        let takes_list = pattern(r"\barg\w*\s*\[\s*(\d\s*[*+]\s*)*[a-z]").is_match(&task.work.target.text);
        let small = first_showing(&mut studio, takes_list, sheet)?;
        course::judge_ending(&small, sheet);
        let Some(story) = &small.story else {
            judge_absence(&small, sheet);
            return Ok(());
        };
        course::judge_glider(task, &small, story, sheet);
        course::judge_colour(&small, story, sheet);
        course::judge_steps(&small, story, sheet);
        if sheet.is_settled() {
            return Ok(());
        }
        let side = small.wishes.size[0];
        let large = studio.show("", Wishes::square(side + GROWTH))?;
        let is_sized = judge_size(&small, &large, sheet);
        course::judge_edge(task, &small, story, is_sized, sheet);
        let mut more = vec![large];
        if sheet.outcome("edges").is_none() && side == SIDES[0] {
            let smallest = studio.show("", Wishes::square(SMALLEST))?;
            more.extend(Some(smallest).filter(|showing| showing.generations() > 4));
        }
        for showing in &more {
            judge_more(showing, sheet);
            if let Some(story) = &showing.story {
                course::judge_glider(task, showing, story, sheet);
                course::judge_edge(task, showing, story, is_sized, sheet);
            }
        }
        if sheet.outcome("edges").is_none() && sheet.outcome("rule") == Some(Outcome::Pass) {
            let detail = format!("it shows {} generations", small.generations());
            sheet.fail(
                "edges",
                Finding::new("the program stops before the glider meets an edge")
                    .detail(detail)
                    .on(&small.run),
            );
        }
        if sheet.is_settled() {
            return Ok(());
        }
        if small.topics.iter().filter(|&&topic| topic == Topic::Side).count() == 2 {
            judge_more(&studio.show("-oblong", Wishes { size: [side, side + 5], ..small.wishes })?, sheet);
        }
        judge_challenges(&mut studio, &small, takes_list, sheet)
    }
}

/// The first size on which the program gets going.
fn first_showing(studio: &mut Studio<'_>, takes_list: bool, sheet: &mut Sheet<'_>) -> Result<Showing> {
    let first = studio.show("", Wishes::square(SIDES[0]))?;
    if first.story.is_some() || matches!(first.run.ending, Ending::Limit(_)) {
        return Ok(first);
    }
    if takes_list {
        studio.appends_seed = true;
        let seeded = studio.show("-seeded", first.wishes)?;
        if seeded.story.is_some() {
            return Ok(seeded);
        }
        studio.appends_seed = false;
    }
    for side in &SIDES[1..] {
        let larger = studio.show("", Wishes::square(*side))?;
        if larger.story.is_some() {
            sheet.note(format!(
                "The program shows nothing on a grid of {}, so it was graded from {side} up.",
                SIDES[0]
            ));
            return Ok(larger);
        }
    }
    Ok(first)
}

fn judge_absence(showing: &Showing, sheet: &mut Sheet<'_>) {
    let run = &showing.run;
    if showing.has_polled || showing.has_guessed && !showing.has_painted && run.ending.is_clean() {
        let why = if showing.has_polled {
            "it waits for a key or a click"
        } else {
            "it asks for something that the grader does not know"
        };
        sheet.ambiguous("rule", run, "the generations", why);
    } else if showing.has_painted && run.ending.is_clean() {
        let detail =
            "they are off the canvas, in the colour of the ground, or never shown with StdDraw.show()";
        sheet.fail("rule", Finding::new("no cells can be seen on the canvas").detail(detail).on(run));
    } else {
        sheet.absent("rule", run, "a grid of live cells");
    }
}

/// Rules on a further run's ending and steps.
fn judge_more(showing: &Showing, sheet: &mut Sheet<'_>) {
    course::judge_ending(showing, sheet);
    if let Some(story) = &showing.story {
        course::judge_steps(showing, story, sheet);
    }
}

/// The grid must grow with the input, and no life may lie beyond the size asked for.
fn judge_size(small: &Showing, large: &Showing, sheet: &mut Sheet<'_>) -> bool {
    let (Some(before), Some(after)) = (&small.story, &large.story) else {
        sheet.absent("size", &large.run, "a grid of the larger size");
        return false;
    };
    let lengths = |story: &Story, axis: usize| {
        let ([first, last], [start, end]) = (story.seen.0[axis].map(f64::from), story.take.room[axis]);
        [end - start, last - start, end - first]
    };
    let grows = |axis: usize| {
        lengths(before, axis)
            .into_iter()
            .zip(lengths(after, axis))
            .any(|(before, after)| after - before > 0.4 * GROWTH as f64)
    };
    let misfit = [(small, before), (large, after)].into_iter().find_map(|(showing, story)| {
        let asked = showing.wishes.size[0] as i32;
        let is_round = matches!(story.world, World::Wrapped(_))
            && story.end == End::Complete
            && story.generations.len() > 4 * asked as usize;
        // A border of spare cells may be shown, or counted in.
        let is_wrong =
            |side: &i32| *side > asked + 2 || is_round && ![asked - 2, asked, asked + 2].contains(side);
        [0, 1].map(|axis| story.seen.side(axis)).into_iter().find(is_wrong).map(|side| (showing, side))
    });
    let finding = if !(grows(0) && grows(1)) {
        let detail =
            format!("it is no larger for {} than for {}", large.wishes.size[0], small.wishes.size[0]);
        Finding::new("the grid does not grow with the size that is given").detail(detail).on(&large.run)
    } else if let Some((showing, side)) = misfit {
        let detail = format!("asked for {}, life spans {side} cells", showing.wishes.size[0]);
        Finding::new("the grid is not of the size that is given").detail(detail).on(&showing.run)
    } else {
        sheet.pass("size");
        return true;
    };
    sheet.fail("size", finding);
    false
}

/// Tries another seed and speed where the program takes them. A challenge that goes wrong costs
/// only its own credit, but a crowd of cells that was taken in must follow the rule.
fn judge_challenges(
    studio: &mut Studio<'_>,
    plain: &Showing,
    takes_list: bool,
    sheet: &mut Sheet<'_>,
) -> Result<()> {
    studio.appends_seed |= takes_list;
    let takes_more = takes_list
        || plain.takes_any_cells
        || plain.topics.iter().any(|topic| matches!(topic, Topic::Place | Topic::Speed));
    let wishes = Wishes { is_varied: true, ..plain.wishes };
    let varied = takes_more.then(|| studio.show("-varied", wishes)).transpose()?;
    extras::judge(plain, varied.as_ref(), sheet);
    if varied.is_some_and(|varied| varied.takes_any_cells)
        && sheet.outcome("seed-input") == Some(Outcome::Pass)
    {
        let crowded = studio
            .show("-crowded", Wishes { size: [wishes.size[0] + GROWTH; 2], is_crowded: true, ..wishes })?;
        if crowded.story.as_ref().is_some_and(|story| story.generations[0].live.len() > 10) {
            judge_more(&crowded, sheet);
        }
    }
    Ok(())
}
