//! The words that are known, for what no experiment can tell apart.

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

/// Whether a known word in this text may mean its opposite. The `t` is that of "can't".
pub fn is_negated(text: &str) -> bool {
    Opposites("not no t never 不 没 未 nicht kein-", "").meanings(text).contains(&Meaning::Own)
}
