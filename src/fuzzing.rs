//! Entry points for `fuzz/`, one for each parser of ours. They exist only in a fuzzing build.

use crate::model::Grid;
use crate::read::{self, grid};
use crate::{builtin, gradebook, intake, jvm};

pub use gradebook::exercise as gradebook;
pub use intake::exercise::{archive, receipt};
pub use jvm::exercise::{class_file, message};

pub fn entry_names(bytes: &[u8]) {
    intake::exercise::entry_names(&String::from_utf8_lossy(bytes));
}

/// Takes the strokes that a program left on the canvas.
pub fn drawing(bytes: &[u8]) {
    let strokes: Vec<_> = crate::kinds::drawing::Stroke::decode(bytes).collect();
    crate::kinds::drawing::cells::drawn(&strokes).for_each(drop);
}

/// Takes the outputs of several runs, with NUL between them.
pub fn output(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let outputs: Vec<&str> = text.split('\0').take(8).collect();
    let pages = read::pages(&outputs, 1000.0);
    read::mentions(&pages);
    builtin::read_with_all(&pages);
    for page in &pages {
        page.longest_listing();
    }
    let boards: Vec<_> = (1..6)
        .map(|moves| Grid::from_fn((2, 5), |(row, at)| row * usize::from(at < moves) * (1 + at % 2)))
        .collect();
    let layout = grid::Layout::learn(&outputs, &boards, 0);
    for output in outputs {
        crate::kinds::drawing::cells::printed(output, 6).for_each(drop);
        let screen = grid::GridPage::new(output, "*.");
        screen.sizes().into_iter().for_each(|size| drop(screen.pairs(size)));
        layout.iter().flat_map(|layout| output.lines().map(|line| layout.row(line))).for_each(drop);
    }
}
