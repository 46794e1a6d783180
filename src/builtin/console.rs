//! How references take whole numbers as input.

use anyhow::Result;

use crate::assignment::Console;
use crate::model::BadInput;

/// The largest input that a reference takes.
const MOST: usize = 100_000_000;

/// The positive whole numbers that the prompts ask for: from the arguments, and then from stdin.
pub fn counts<const N: usize>(console: &mut Console<'_>, prompts: [&str; N]) -> Result<[usize; N]> {
    if let Some(extra) = console.args.get(N) {
        return Err(BadInput::error(format!("unexpected argument `{extra}`: this program takes {N}")));
    }
    let mut typed = console.args.to_vec();
    while let Some(prompt) = prompts.get(typed.len()) {
        write!(console.output, "{prompt} ")?;
        console.output.flush()?;
        let mut line = String::new();
        if console.read_line(&mut line)? == 0 {
            return Err(BadInput::error(format!("the input ended before the answer to \"{prompt}\"")));
        }
        typed.extend(line.split_whitespace().map(str::to_owned));
    }
    let mut counts = [0; N];
    for (count, text) in counts.iter_mut().zip(typed) {
        let parsed = text.parse().ok().filter(|count| (1..=MOST).contains(count));
        *count = parsed
            .ok_or_else(|| BadInput::error(format!("`{text}` is not a whole number from 1 to {MOST}")))?;
    }
    Ok(counts)
}
