//! The person at the keyboard, who answers each prompt by what it asks.

use crate::assignment::{InputSource, Reply, Turn};
use crate::read::{Prompt, QUIT, Reader, any_of};

/// Enough to press Enter for every card of the longest collection.
const MOST_TURNS: usize = 5000;
const DRAWING: &[&str] = &["draw", "pick", "flip", "turn", "deal", "card", "continue", "keep"];
const REPEATING: &[&str] = &["again", "another", "repeat", "more", "new", "rerun", "restart", "replay"];
const WHOLE_RUN: &[&str] = &["play", "run", "deck", "simulat", "game", "collection", "try", "start", "round"];

/// A value that the program may ask for, with the words of a prompt that asks for it.
#[derive(Clone, Debug)]
pub struct Input {
    pub cues: &'static [&'static str],
    pub value: i64,
}

/// What a prompt says of the value that it was given.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Fit {
    /// It names that value alone, or lists it with the others.
    Plain,
    /// It names none of the values, or several in one breath: "card collecting trials".
    Vague,
    /// It names only a value that was typed earlier.
    Contrary,
}

#[derive(Clone, Debug, Default)]
pub struct Typist {
    /// The values not yet typed, in the order for prompts that do not say.
    pending: Vec<Input>,
    typed: Vec<Input>,
    /// For each prompt at which a value was typed and that has words, how well it fitted the value.
    fits: Vec<Fit>,
    /// Whether all the values go on one line.
    pub together: bool,
    /// Whether to say yes to another card.
    pub keeps_drawing: bool,
    /// The student's lines at which a value was typed.
    served: Vec<u32>,
    /// The yes-or-no questions answered so far.
    agreed: Vec<String>,
    has_started: bool,
    menu_visits: usize,
    turns: usize,
}

impl Typist {
    pub fn new(inputs: Vec<Input>) -> Self {
        Self { pending: inputs, ..Self::default() }
    }

    /// Whether the prompts leave it open that each value went where another was wanted.
    pub fn may_have_misread(&self) -> bool {
        self.fits.contains(&Fit::Contrary)
            || (self.fits.contains(&Fit::Vague) && !self.fits.contains(&Fit::Plain))
    }

    fn reply(&mut self, turn: &Turn<'_>) -> Option<String> {
        let prompt = Prompt::new(&turn.transcript.since_input().merged());
        let reader = Reader::of(turn.reader);
        let (wants_number, any_key) = (reader == Reader::Number, reader.any_key().to_owned());
        if prompt.is_pause() && !wants_number {
            return Some(any_key);
        }
        if prompt.wants_name() && !wants_number {
            return Some("Sam".to_owned());
        }
        if let Some(key) = self.choose(&prompt) {
            return key;
        }
        if let Some(key) = self.start(&prompt) {
            return Some(key);
        }
        if let Some(answer) = self.decide(&prompt, reader) {
            return Some(answer);
        }
        if let Some(value) = self.supply(&prompt) {
            self.served.push(turn.line);
            return Some(value);
        }
        let another_card =
            prompt.key_to(DRAWING).filter(|_| self.keeps_drawing && !prompt.mentions(WHOLE_RUN));
        let is_idle =
            !wants_number && !self.served.contains(&turn.line) && !prompt.mentions(&["how", "number"]);
        another_card.or_else(|| prompt.key_to(QUIT)).or(is_idle.then_some(any_key))
    }

    /// Takes up "1 to start", but only once where the same prompt offers a way out.
    fn start(&mut self, prompt: &Prompt) -> Option<String> {
        let key = prompt.key_to(&["start", "begin"]).filter(|key| key.parse::<u8>().is_ok())?;
        let is_again = std::mem::replace(&mut self.has_started, true);
        prompt.key_to(QUIT).filter(|_| is_again).or(Some(key))
    }

    /// Goes through a menu's items in turn, and then quits.
    fn choose(&mut self, prompt: &Prompt) -> Option<Option<String>> {
        let (quitting, others): (Vec<_>, Vec<_>) =
            prompt.menu().items().iter().partition(|item| any_of(&item.purpose, QUIT));
        // Numbered cards or parts above "Choose N" are no menu.
        let asks_for_value = self.pending.first().is_some_and(|input| prompt.mentions(input.cues));
        if others.is_empty()
            || (quitting.is_empty() && (asks_for_value || !prompt.mentions(&["option", "choice", "part"])))
        {
            return None;
        }
        self.menu_visits += 1;
        Some(others.into_iter().chain(quitting).nth(self.menu_visits - 1).map(|item| item.key.clone()))
    }

    /// Says yes to whatever leads on to the answer, and no to doing it all again.
    fn decide(&mut self, prompt: &Prompt, reader: Reader) -> Option<String> {
        let offered = prompt.yes_or_no(true)?;
        // "Would you like to enter M?", read as a number, asks for M.
        if reader == Reader::Number && offered != "1" && !self.pending.is_empty() {
            return None;
        }
        let question = prompt.question().to_owned();
        let is_next_card = self.keeps_drawing && prompt.mentions(DRAWING) && !prompt.mentions(WHOLE_RUN);
        let goes_on = is_next_card || !(prompt.mentions(REPEATING) || self.agreed.contains(&question));
        let asks_to_quit = prompt.mentions(&["quit", "exit"]) && !prompt.mentions(REPEATING) && !is_next_card;
        self.agreed.extend((!is_next_card).then_some(question));
        prompt.yes_or_no_for(reader, goes_on || asks_to_quit)
    }

    fn supply(&mut self, prompt: &Prompt) -> Option<String> {
        let named = |inputs: &[Input]| {
            prompt.topics(&inputs.iter().map(|input| input.cues).enumerate().collect::<Vec<_>>())
        };
        let (pending, typed) = (named(&self.pending), named(&self.typed));
        let asked = pending.first().copied().unwrap_or(0);
        let mut values = vec![(asked < self.pending.len()).then(|| self.pending.remove(asked))?];
        if self.together {
            values.append(&mut self.pending);
        }
        let is_list = prompt.question().contains(',') || prompt.mentions(&["and", "then"]);
        let fit = match (pending.len(), typed.len()) {
            (0, 1..) => Fit::Contrary,
            (1, 0) => Fit::Plain,
            (2.., _) if is_list => Fit::Plain,
            _ => Fit::Vague,
        };
        self.fits.extend((!prompt.question().is_empty()).then_some(fit));
        self.typed.extend_from_slice(&values);
        Some(values.iter().map(|input| input.value.to_string()).collect::<Vec<_>>().join(" "))
    }
}

impl InputSource for Typist {
    /// A program that asks for more than there is to give has said all that it will.
    fn answer(&mut self, turn: &Turn<'_>) -> Reply {
        self.turns += 1;
        self.reply(turn).filter(|_| self.turns <= MOST_TURNS).map_or(Reply::Stop, Reply::Line)
    }
}

#[cfg(test)]
mod tests {
    use super::{Input, Typist};
    use crate::assignment::Turn;
    use crate::model::{Stream, Transcript};

    fn typist() -> Typist {
        Typist::new(vec![Input { cues: &["card"], value: 13 }, Input { cues: &["trial"], value: 2 }])
    }

    fn replies(typist: &mut Typist, reader: &str, prompts: &[&str]) -> Vec<String> {
        let reply = |prompt: &&str| {
            let mut transcript = Transcript::default();
            transcript.push(Stream::Out, prompt);
            typist
                .reply(&Turn {
                    transcript: &transcript,
                    reader,
                    line: 1,
                    draws: 0,
                    reads: &Default::default(),
                })
                .unwrap()
        };
        prompts.iter().map(reply).collect()
    }

    #[test]
    fn a_prompt_that_comes_round_again_is_left_in_the_end() {
        assert_eq!(replies(&mut typist(), "nextInt", &["Enter 1 to start or 0 to quit: "; 2]), ["1", "0"]);
        let menu = "Choose 1) Start the array 2) Deal a hand 3) Quit: ";
        assert_eq!(replies(&mut typist(), "nextInt", &[menu; 3]), ["1", "2", "3"]);
    }

    #[test]
    fn yes_and_no_are_typed_as_shown() {
        assert_eq!(replies(&mut typist(), "next", &["Ready (Y/N)? ", "Again (Y/N)? "]), ["Y", "N"]);
    }

    #[test]
    fn only_vague_prompts_leave_the_order_in_doubt() {
        for (prompts, is_in_doubt) in [
            (["Trials? ", "Cards? "], false),
            (["Cards and trials? ", ""], false),
            (["", ""], false),
            (["Card collecting trials? ", "How many? "], true),
            (["Card collections? ", "Kinds of card? "], true),
        ] {
            let mut typist = typist();
            replies(&mut typist, "nextInt", &prompts);
            assert_eq!(typist.may_have_misread(), is_in_doubt, "{prompts:?}");
        }
    }
}
