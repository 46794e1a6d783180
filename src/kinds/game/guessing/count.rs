//! Rules on the number of guesses, which must follow their count from one game to the next.

use std::collections::BTreeSet;

use anyhow::Result;

use super::guesser::{Guesser, Round};
use crate::assignment::Sheet;
use crate::kinds::game::rules::Rules;
use crate::kinds::game::screen::{GameScreen, Next};
use crate::kinds::game::sentence::Sentence;
use crate::manifest::schema::Topic;

const COUNTS: [usize; 6] = [1, 2, 3, 4, 6, 9];

/// Games of several lengths. No guess comes twice, since a program need not count that.
pub fn play(guesser: &mut Guesser<'_>, secret: i64, sheet: &mut Sheet<'_>) -> Result<Vec<Round>> {
    let [least, greatest] = guesser.range;
    let (below, above) = ((least..secret).rev(), secret + 1..=greatest);
    let mut wrong: Vec<i64> = below.chain(above).collect();
    wrong.sort_by_key(|guess| (guess - secret).abs());
    let game = |count: usize| {
        let guesses: Vec<i64> = wrong[..count - 1].iter().rev().copied().collect();
        guesser.finishing(&format!("guesses-{count}"), &guesses, secret, sheet)
    };
    COUNTS.into_iter().map(game).collect()
}

pub fn judge(rounds: &[Round], rules: &Rules, range: [i64; 2], sheet: &mut Sheet<'_>) {
    let ends = rounds.iter().filter_map(|round| {
        let (guess, screen) = round.turns().last()?;
        (guess == round.secret && screen.next != Next::Move).then_some((round, screen))
    });
    let others = |round: &Round, screen: &GameScreen| {
        let mut found = numbers(screen.news());
        found.retain(|number| *number != round.secret && !range.contains(number));
        found
    };
    // "At the first try" needs no number.
    let ends: Vec<_> =
        ends.filter(|(round, screen)| round.guesses.len() > 1 || !others(round, screen).is_empty()).collect();
    let (check, Some(&(longest, last))) = (rules.check(Topic::Count), ends.last()) else { return };
    let has_count = |(round, screen): &(&Round, &GameScreen), more: i64| {
        numbers(screen.news()).contains(&(round.guesses.len() as i64 + more))
    };
    let is_counted = |(round, screen): &(&Round, &GameScreen)| {
        numbers(screen.sentences.iter().map(AsRef::as_ref)).contains(&(round.guesses.len() as i64))
    };
    let Some(&(round, _)) = ends.iter().find(|end| !has_count(end, 0)) else { return sheet.pass(check) };
    let count = round.guesses.len();
    let wordings: BTreeSet<Vec<&str>> =
        ends.iter().map(|(_, screen)| screen.news().map(|said| said.shape.as_str()).collect()).collect();
    let is_off = [-1, 1].iter().any(|more| ends.iter().skip(1).all(|end| has_count(end, *more)));
    if !is_off && ends.iter().all(is_counted) {
        // The count that is shown after every guess is shown after the last.
        sheet.pass(check);
    } else if others(longest, last).iter().any(|number| *number != 2 || last.next == Next::End)
        && wordings.len() < ends.len()
    {
        let detail = format!("it should be {count}, with the right guess");
        sheet.fail(check, round.finding("the number of guesses is wrong", count).detail(detail));
    } else if wordings.len() == ends.len() || last.next == Next::Question {
        let why = "it may be in words, or come after the last question";
        sheet.ambiguous(check, &round.played.run, "the number of guesses", why);
    } else {
        sheet.absent(check, &round.played.run, "the number of guesses");
    }
}

/// The whole numbers in the sentences. A count kept in a `double` is cut at its point, and so is found too.
pub fn numbers<'a>(sentences: impl Iterator<Item = &'a Sentence>) -> BTreeSet<i64> {
    let words = sentences.flat_map(|sentence| &sentence.words);
    words.filter_map(|word| word.rsplit(' ').next()?.parse().ok()).collect()
}
