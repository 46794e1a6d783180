//! Whether a program that asks for rows and columns takes each for what it says. No experiment can
//! tell, so this is where words count.

use crate::dialogue::Script;
use crate::model::{Finding, Run, Stream};
use crate::read::opposites::{Meaning, Opposites};

const SIDES: Opposites = Opposites(
    "row rows height tall down vertical- 行 高 fila- alto altura zeile- reihe- höhe",
    "col cols column- width wide across horizontal- 列 宽 ancho anchura spalte- breite",
);
/// The usual names of the rows and the columns.
const LETTERS: Opposites = Opposites("m", "n");
/// People use these for either side, and then the other word for the other.
const VAGUE: Opposites = Opposites("x length long 长 largo länge", "y");

#[derive(Debug, PartialEq)]
pub enum Sides {
    Right,
    Swapped,
    /// They are taken in the unusual order, and only a word that we do not know could say so.
    Unclear(Box<Finding>),
}

/// `rows` and `columns` are the inputs that the program was seen to take for them. An assignment's
/// usual order has the rows first if `rows_lead`.
pub fn judge(script: &Script, run: &Run, [rows, columns]: [usize; 2], rows_lead: bool) -> Sides {
    let mut asked = script.questions().into_iter().filter(|(input, _)| [rows, columns].contains(input));
    let (Some((first, one)), Some((_, other))) = (asked.next(), asked.next()) else { return Sides::Right };
    let sides = by_words([one, other], first == rows, rows_lead);
    // The order may be given further up the screen, which can clear a doubt.
    let opening = run.transcript.chunks.iter().take_while(|chunk| chunk.stream != Stream::In);
    let opening: String = opening.map(|chunk| chunk.text.as_str()).collect();
    let order =
        if first == rows { [Meaning::Own, Meaning::Opposite] } else { [Meaning::Opposite, Meaning::Own] };
    let is_told = SIDES.meanings(&opening).ends_with(&order);
    if is_told && (sides != Sides::Swapped || SIDES.meanings(one).is_empty() && other.is_empty()) {
        return Sides::Right;
    }
    sides
}

fn by_words([one, other]: [&str; 2], takes_rows_first: bool, rows_lead: bool) -> Sides {
    let both = format!("{one} {other}");
    let asks_rows_first = |pair: Opposites| {
        if other.is_empty() || other == one {
            return pair.meanings(one).first().map(|meaning| *meaning == Meaning::Own);
        }
        match [one, other].map(|question| pair.meaning(question)) {
            [first, second] if first == second => None,
            [first, second] => Some(first == Some(Meaning::Own) || second == Some(Meaning::Opposite)),
        }
    };
    let is_silent = !both.contains(char::is_alphabetic);
    let letters = || asks_rows_first(LETTERS).filter(|_| LETTERS.meanings(&both).len() > 1);
    match asks_rows_first(SIDES).or_else(letters) {
        Some(asks) if asks == takes_rows_first => Sides::Right,
        _ if !VAGUE.meanings(&both).is_empty() && SIDES.meanings(&both).len() < 2 => Sides::Right,
        Some(_) => Sides::Swapped,
        None if takes_rows_first == rows_lead => Sides::Right,
        None if is_silent => Sides::Swapped,
        None => {
            let side = if takes_rows_first { "rows" } else { "columns" };
            let detail = format!("the reply to \"{}\" becomes the number of {side}", one.trim());
            Sides::Unclear(Box::new(Finding::new("rows and columns may be swapped").detail(detail)))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Sides, by_words};

    /// The verdicts on a program that takes the first reply for the rows, and on one that does not.
    fn verdicts(questions: [&str; 2]) -> [&'static str; 2] {
        [true, false].map(|takes_rows_first| match by_words(questions, takes_rows_first, true) {
            Sides::Right => "right",
            Sides::Swapped => "swapped",
            Sides::Unclear(_) => "unclear",
        })
    }

    #[test]
    fn a_known_word_in_the_wrong_place_is_a_fault() {
        for rows_first in [["Rows: ", "Columns: "], ["请输入行数和列数", ""], ["m = ", "n = "], ["", ""]]
        {
            assert_eq!(verdicts(rows_first), ["right", "swapped"], "{rows_first:?}");
        }
        assert_eq!(verdicts(["Ancho: ", "Otro: "]), ["swapped", "right"]);
    }

    #[test]
    fn an_unknown_word_fails_nobody() {
        assert_eq!(verdicts(["Largeur : ", "Hauteur : "]), ["right", "unclear"]);
        assert_eq!(verdicts(["Squares in a row: ", "Rows: "]), ["right", "unclear"]);
        assert_eq!(verdicts(["Length: ", "Width: "]), ["right", "right"]);
    }
}
