//! Figures as SVG, which keeps its colours in print. Shapes and letters repeat what colour says.

use maud::{Markup, html};

use crate::model::{Figure, FigureStyle};
use crate::report::plain_line;

/// A cell's side in the drawing's own units.
const CELL: usize = 20;
const MOST_CELLS: usize = 80;
/// On the page, in pixels.
const LARGEST_CELL: usize = 30;

const INK: &str = "#1f2933";
const WHITE: &str = "#fff";
const BLUE: &str = "#2563c9";
const GREEN: &str = "#1a7f4b";
const RED: &str = "#d92d20";
const STONE: &str = "#475467";
const MARK: &str = "#f0178a";

pub(super) fn figure(figure: &Figure) -> Markup {
    let cells = |row: &String| plain_line(row).chars().take(MOST_CELLS).collect::<Vec<_>>();
    let rows: Vec<Vec<char>> = figure.rows.iter().take(MOST_CELLS).map(cells).collect();
    let (height, width) = (rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0));
    let (ground, lines, widest) = match figure.style {
        FigureStyle::Mines => ("#f2f4f7", "#c5ccd6", 340),
        FigureStyle::Maze | FigureStyle::Snake => (WHITE, "#d9dee5", 340),
        FigureStyle::Disks => ("#1d4fb0", "none", 340),
        FigureStyle::Life => ("#111827", "#2b3648", 160),
        FigureStyle::Picture => return picture(figure, &rows),
    };
    let side = (widest / width.max(height).max(1)).clamp(4, LARGEST_CELL);
    let (right, bottom) = (width * CELL, height * CELL);
    let across = (0..=height).map(|row| format!("M0 {}H{right}", row * CELL));
    let grid: String =
        across.chain((0..=width).map(|column| format!("M{} 0V{bottom}", column * CELL))).collect();
    let caption = plain_line(&figure.caption);
    html! {
        figure {
            svg role="img" aria-label=(caption) width=(width * side + 4)
                viewBox={ "-2 -2 " (right + 4) " " (bottom + 4) } {
                rect width=(right) height=(bottom) fill=(ground) {}
                path d=(grid) stroke=(lines) {}
                @for (row, cells) in rows.iter().enumerate() {
                    @for (column, symbol) in cells.iter().enumerate() {
                        (DrawnCell { x: column * CELL, y: row * CELL }.draw(figure.style, *symbol))
                    }
                }
                @for (row, column) in figure.marked.iter().filter(|(row, column)| *row < height && *column < width) {
                    rect.marked x=(column * CELL) y=(row * CELL) width=(CELL) height=(CELL) rx="3"
                        fill="none" stroke=(MARK) stroke-width="2.5" {}
                }
            }
            figcaption { (caption) }
        }
    }
}

/// A canvas, with a ring round each marked place.
fn picture(figure: &Figure, rows: &[Vec<char>]) -> Markup {
    let outline = |symbol: char| {
        let mut path = String::new();
        for (row, cells) in rows.iter().enumerate() {
            let mut column = 0;
            for run in cells.chunk_by(PartialEq::eq) {
                if run[0] == symbol {
                    path += &format!("M{column} {row}.5h{}", run.len());
                }
                column += run.len();
            }
        }
        path
    };
    let (caption, side) = (plain_line(&figure.caption), rows.len());
    html! {
        figure {
            svg role="img" aria-label=(caption) width="246" viewBox={ "-1 -1 " (side + 2) " " (side + 2) } {
                g shape-rendering="crispEdges" {
                    rect width=(side) height=(side) fill="none" stroke=(STONE) stroke-width="0.7" {}
                    @for (symbol, colour) in Figure::PICTURE_SYMBOLS.chars().zip(&figure.colours) {
                        path d=(outline(symbol)) stroke=(colour) {}
                    }
                }
                @for (row, column) in &figure.marked {
                    @for (ink, width) in [(WHITE, 2), (MARK, 1)] {
                        circle.marked cx=(column) cy=(row) r="4" fill="none" stroke=(ink) stroke-width=(width) {}
                    }
                }
            }
            figcaption { (caption) }
        }
    }
}

/// A cell, by its top left corner.
struct DrawnCell {
    x: usize,
    y: usize,
}

impl DrawnCell {
    fn draw(&self, style: FigureStyle, symbol: char) -> Markup {
        use FigureStyle::{Disks, Life, Maze, Mines, Snake};
        const COUNTS: [&str; 4] = ["#98a2b3", BLUE, GREEN, RED];
        let (shape, ink) = match (style, symbol) {
            (Disks, '.') => return self.disk(WHITE, 8),
            (_, '.' | ' ') => return html! {},
            (Mines, '*') => return html! { (self.disk(INK, 5)) (self.spikes()) },
            (Maze | Snake, '#') => return self.square(STONE),
            (Maze, 'o') => return html! { (self.square("#cfe0fb")) (self.disk(BLUE, 4)) },
            (Life, '#') => return self.square("#4ade80"),
            (Snake, 'o') => return self.disk("#5cc08a", 8),
            (Mines, '0'..='8') => {
                (html! {}, *COUNTS.get(symbol as usize - '0' as usize).unwrap_or(&"#6b21a8"))
            }
            (Maze, 'S') => (self.square(GREEN), WHITE),
            (Maze, 'E') => (self.square(BLUE), WHITE),
            (Disks, 'R') => (self.disk(RED, 8), WHITE),
            (Disks, 'Y') => (self.disk("#fbcb2e", 8), INK),
            (Snake, 'H') => (self.disk(GREEN, 9), WHITE),
            (Snake, 'F') => (self.disk(RED, 8), WHITE),
            _ => (self.disk("#e4e7ec", 8), INK),
        };
        html! { (shape) text x=(self.x + CELL / 2) y=(self.y + 14) fill=(ink) { (symbol) } }
    }

    fn square(&self, colour: &str) -> Markup {
        html! { rect x=(self.x) y=(self.y) width=(CELL) height=(CELL) fill=(colour) {} }
    }

    fn disk(&self, colour: &str, radius: usize) -> Markup {
        html! { circle cx=(self.x + CELL / 2) cy=(self.y + CELL / 2) r=(radius) fill=(colour) {} }
    }

    fn spikes(&self) -> Markup {
        html! { path d={ "M" (self.x) " " (self.y) "m3 10h14m-7-7v14m-5-12l10 10m0-10l-10 10" } stroke=(INK) {} }
    }
}
