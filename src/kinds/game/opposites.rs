//! The words that are known, for what no experiment can tell apart.

use crate::read::grid::Symbol;
use crate::read::opposites::{Meaning, Opposites};

pub const WINNER_LOSER: Opposites = Opposites(
    "win wins won winner victor- beats defeats 赢 贏 胜 勝 击败 打败 gana gano ganó ganad- gewinn- gewonnen sieg-",
    "lose loses lost loser 输了 输家 输给 败 敗 pierde perdió perde- perdido verlier- verloren",
);
pub const AGAIN_QUIT: Opposites = Opposites(
    "again another continue 再来 再玩 继续 otra nochmal weiter-",
    "quit exit stop 退出 salir beenden aufhören",
);
pub const YES_NO: Opposites = Opposites("y yes true s si sí j ja", "n no false nein");
pub const RED_YELLOW: Opposites =
    Opposites("red reds rojo rojos roja rojas rot rote roter roten rotes 红 紅", "yel- amarill- gelb- 黄 黃");

/// Whether a known word in this text may mean its opposite. The `t` is that of "can't".
pub fn is_negated(text: &str) -> bool {
    Opposites("not no t never 不 没 未 nicht kein-", "").meanings(text).contains(&Meaning::Own)
}

/// 0 if a word, a picture or the terminal's ink stands for red, and 1 if for yellow.
pub fn colour_of(symbol: &Symbol) -> Option<usize> {
    const PICTURES: [&str; 2] = ["🔴🟥❤", "🟡🟨💛"];
    const INKS: [&str; 2] = ["31 91 41 101 38;1 38;9 38;160 38;196", "33 93 43 103 38;3 38;11 38;220 38;226"];
    let by_word = RED_YELLOW.meaning(&symbol.text).map(|meaning| usize::from(meaning == Meaning::Opposite));
    let by_picture = PICTURES.iter().position(|pictures| symbol.text.contains(|one| pictures.contains(one)));
    let by_ink = INKS
        .iter()
        .position(|inks| symbol.colours.split(' ').any(|code| inks.split(' ').any(|ink| ink == code)));
    by_word.or(by_picture).or(by_ink)
}
