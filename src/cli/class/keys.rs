//! What the TA types in a review: single keys from a terminal, or the same letters from a pipe.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};

use anyhow::Result;
use console::{Key, Term};

#[derive(Default)]
pub struct Keys {
    piped: VecDeque<char>,
}

impl Keys {
    /// The end of input and Ctrl-C both quit, so that the reports are still rewritten.
    pub fn key(&mut self) -> Result<char> {
        let terminal = [Term::stdout(), Term::stderr()].into_iter().find(Term::is_term);
        if let Some(terminal) = terminal.filter(|_| io::stdin().is_terminal()) {
            return Ok(match terminal.read_key_raw()? {
                Key::CtrlC | Key::Escape | Key::Char('\u{4}') => 'q',
                Key::Char(key) => key.to_ascii_lowercase(),
                _ => ' ',
            });
        }
        while self.piped.is_empty() {
            let Some(line) = io::stdin().lines().next().transpose()? else { return Ok('q') };
            self.piped.extend(match line.trim().to_lowercase() {
                // The letters of a whole word are not so many decisions.
                word if [
                    "pass", "fail", "mark", "grade", "confirm", "view", "reason", "each", "skip", "back",
                    "quit",
                ]
                .contains(&word.as_str()) =>
                {
                    vec![word.as_bytes()[0].into()]
                }
                keys => keys.chars().filter(|key| !key.is_whitespace()).collect(),
            });
        }
        Ok(self.piped.pop_front().unwrap_or('q'))
    }

    pub fn line(&mut self) -> Result<String> {
        self.piped.clear();
        Ok(io::stdin().lines().next().transpose()?.unwrap_or_default().trim().to_owned())
    }
}
