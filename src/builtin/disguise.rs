//! Random layouts for a grid, with which the readers are tested.

use proptest::prelude::*;
use proptest::sample::select;

use crate::model::{Grid, Seed, Size};

/// A grid of any size in the range, with any share of its cells set.
pub fn any_grid(sides: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Grid<bool>> {
    let grid = |(size, share, seed): (Size, f64, u64)| {
        super::minesweeper::reference::random(size, share, &mut Seed(seed).rng())
    };
    ((sides.clone(), sides), select(&[0.0, 0.1, 0.3, 0.5, 0.9, 1.0][..]), any::<u64>()).prop_map(grid)
}

#[derive(Clone, Debug)]
pub struct Disguise {
    /// What opens a row, parts its cells and closes it.
    walls: (&'static str, &'static str, &'static str),
    /// What stands above and below the grid, and whether between its rows too.
    rule: Option<(char, bool)>,
    /// The number of the first row and column, if they are numbered.
    numbers: Option<usize>,
    coloured: bool,
    pub banner: &'static str,
    pub line_end: &'static str,
}

pub fn any_disguise() -> impl Strategy<Value = Disguise> {
    const WALLS: [(&str, &str, &str); 9] = [
        ("", " ", " "),
        ("", "", ""),
        ("  ", "  ", ""),
        ("", "\t", "\t"),
        ("|", "|", "|"),
        ("| ", " | ", " |"),
        ("[", "][", "]"),
        ("[", ", ", "]"),
        ("║ ", " ", " ║"),
    ];
    const BANNERS: [&str; 6] = [
        "",
        "Welcome!\n",
        "* * * * *\n* GAME 1 *\n* * * * *\n",
        "=====\nVersion 2.0, by A. Sample. Size: 3 x 4\n=====\n\n",
        "************\n",
        "Working...\n\n",
    ];
    let rule = proptest::option::of((select(&['-', '=', '─'][..]), any::<bool>()));
    let numbers = proptest::option::of(0..=1_usize);
    (select(&WALLS[..]), rule, numbers, any::<bool>(), select(&BANNERS[..]), select(&["\n", "\r\n"][..]))
        .prop_map(|(walls, rule, numbers, coloured, banner, line_end)| Disguise {
            walls,
            rule,
            numbers,
            coloured,
            banner,
            line_end,
        })
}

impl Disguise {
    /// The lines that show these rows, of one character a cell.
    pub fn lines(&self, rows: &[String]) -> Vec<String> {
        let (open, between, close) = self.walls;
        let width = rows.first().map_or(0, |row| row.chars().count());
        let join = |cells: Vec<String>| format!("{open}{}{close}", cells.join(between));
        let paint = |cell: char| match self.coloured {
            true => format!("\x1b[3{}m{cell}\x1b[0m", u32::from(cell) % 7),
            false => cell.to_string(),
        };
        let rule = self.rule.map(|(stroke, _)| stroke.to_string().repeat(3 * width + 2));
        let mut lines = Vec::new();
        if let Some(first) = self.numbers {
            lines.push(format!(
                "   {}",
                join((first..first + width).map(|number| (number % 10).to_string()).collect())
            ));
        }
        for (at, row) in rows.iter().enumerate() {
            if at == 0 || self.rule.is_some_and(|(_, every_row)| every_row) {
                lines.extend(rule.clone());
            }
            let number = self.numbers.map(|first| format!("{:2} ", first + at)).unwrap_or_default();
            lines.push(number + &join(row.chars().map(paint).collect()));
        }
        lines.extend(rule);
        lines
    }

    /// The grid between two banners.
    pub fn show(&self, rows: &[String]) -> String {
        format!("{0}{1}\n{0}", self.banner, self.lines(rows).join("\n")).replace('\n', self.line_end)
    }
}
