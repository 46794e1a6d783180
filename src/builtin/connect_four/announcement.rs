//! Reads a result from what a program says: who won, or a draw, in any wording.

use std::sync::LazyLock;

use regex::Regex;

use super::names::{Names, tokens};
use super::reference::Player;
use crate::model::pattern;
use crate::read::any_of;

const WINS: &[&str] = &[
    "win",
    "wins",
    "won",
    "winner",
    "winning",
    "victory",
    "victorious",
    "victor",
    "champion",
    "champ",
    "congratulations",
    "congrats",
    "beat",
    "beats",
    "defeats",
    "triumphs",
    "prevails",
    "connected",
    "connects",
];
const LOSSES: &[&str] = &[
    "lose", "loses", "lost", "loser", "loose", "looses", "sorry", "luck", "bad", "defeat", "beaten",
    "defeated", "unlucky",
];
const DRAWS: &[&str] =
    &["draw", "drawn", "drew", "tie", "tied", "stalemate", "deadlock", "cat", "cats", "drawgame", "tiegame"];
const DENIALS: &[&str] =
    &["no", "nobody", "noone", "neither", "not", "none", "without", "hasn", "isn", "nor"];
/// Words that put a result in the future, or in doubt.
const MAYBES: &[&str] = &[
    "yet", "can", "could", "will", "may", "might", "if", "needs", "need", "must", "whoever", "away", "close",
    "almost", "about", "still", "or", "try",
];
/// Words with which a player is named for another reason than winning.
const ASIDES: &[&str] = &[
    "turn", "next", "starts", "start", "first", "dropped", "drops", "placed", "places", "played", "plays",
    "chose", "put", "last", "move", "column",
];

/// "Red wins: 2", "3 draws", "Red 1 - Yellow 0", "Score".
static TALLY: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"\b(scores?|scoreboard|tally|totals?|standings|record|so far|stats|streak)\b|\b(wins|won|victories|draws|ties|drawn|tied|losses)( by \w+| for \w+)? ?[:=-]? ?\d+( games?| times?| rounds?)? *($|[,|;/)]|and|\w+ )|\d+ (wins?|games?|draws?|ties?|victories|loss)\b|[:=] ?\d+\b *($|[,|;/]|\w)|\d+ ?[-:] ?\d+",
    )
});
/// What heads a tally that may give only one player's number: "Wins: Red 1".
static TALLY_HEADING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\W*(games |rounds )?(wins|won|victories) *([:=]|-+>|$)"));
/// A word that may be a name, and its count: "red 1", "red (1)", "red has 1", "red x1".
static COUNTED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(player ?#?[12]|\w+)( has| is)?[^\w,;]+x?\d+"));
/// Numbers that belong to a result, and not to a tally.
static HARMLESS_NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"\b(player ?#?|p)[12]\b|\b(connect\w*|game|round|move|turn|column|row|in|after) ?#?\d+|\d+ (in a|moves|turns|disks|discs)|\(\d+, ?\d+\)",
    )
});

/// What some lines say about the game.
#[derive(Debug, Default, PartialEq)]
pub struct Announcement {
    /// The weight of the evidence that each player won.
    votes: [u32; 2],
    /// Whether it says in so many words that someone has won.
    pub claims_win: bool,
    /// Whether it says in so many words that the game is drawn.
    pub claims_draw: bool,
    /// Whether it says something that only fits a draw, once the game is over: "nobody won".
    pub hints_draw: bool,
    /// Whether it says "you".
    pub is_personal: bool,
}

impl Announcement {
    pub fn read<'a>(sentences: impl IntoIterator<Item = &'a String>, names: &Names) -> Self {
        let mut found = Self::default();
        for sentence in sentences {
            // A result and a tally may share a sentence: "Red wins, score 2-1".
            let sentence = before_standings(sentence, names);
            let clauses: Vec<&str> =
                sentence.split([',', ';', '(', '|']).flat_map(|part| part.split(" - ")).collect();
            let has_count = || HARMLESS_NUMBER.replace_all(sentence, "_").contains(char::is_numeric);
            let is_tally = |text: &str| {
                TALLY.is_match(&HARMLESS_NUMBER.replace_all(text, "_"))
                    || TALLY_HEADING.is_match(text) && has_count()
            };
            let result: Vec<&str> = clauses.into_iter().take_while(|clause| !is_tally(clause)).collect();
            for statement in result.join(",").split(" and ").flat_map(|part| part.split(" but ")) {
                let clauses: Vec<Vec<String>> = statement.split(',').map(tokens).collect();
                let mood = clauses
                    .iter()
                    .find_map(|clause| names.mentioned(clause).is_empty().then(|| cue(clause))?);
                clauses.iter().for_each(|clause| found.hear(clause, mood, names));
            }
        }
        found
    }

    /// `mood` is whether a clause beside it, which names nobody, speaks of winning or of losing.
    fn hear(&mut self, clause: &[String], mood: Option<bool>, names: &Names) {
        let has = |words: &[&str]| any_of(clause, words);
        let is_plan =
            clause.windows(2).any(|pair| pair[0] == "to" && (pair[1] == "win" || pair[1] == "draw"));
        let is_greeting = has(&["congratulations", "congrats"]) && !has(&["won", "wins", "win", "winner"]);
        self.is_personal |= has(&["you"]);
        if has(DENIALS) || has(&["both"]) {
            self.hints_draw |= cue(clause).is_some() || has(&["moves", "space", "spaces", "room", "left"]);
            self.claims_draw |= has(DRAWS)
                && !has(&["not", "isn", "yet", "or", "nor"])
                && has(&["winner", "won", "wins", "both"]);
            return;
        }
        self.hints_draw |= has(&["full", "filled", "even"]);
        if has(MAYBES) || is_plan {
            return;
        }
        self.claims_draw |= has(DRAWS);
        let players = names.mentioned(clause);
        let is_aside = has(ASIDES) && !has(&["well", "nicely"]);
        // In "Sorry, red" the mood of one clause belongs to the bare name in the other.
        let verdict = cue(clause).or(mood.filter(|_| clause.len() <= 3 && !is_aside));
        self.claims_win |= verdict == Some(true) && !(is_greeting && players.is_empty());
        match (players.first(), verdict) {
            (Some(&subject), Some(won)) => {
                // "Red defeated yellow" is a win for red, and "red was defeated by yellow" is not.
                let is_active = players.len() > 1 && has(&["defeated", "beaten"]) && !has(&["by"]);
                let winner = if won || is_active { subject } else { subject.other() };
                self.votes[winner as usize] += 10;
            }
            (Some(&subject), None) if !is_aside && !has(DRAWS) => self.votes[subject as usize] += 1,
            _ => {}
        }
    }

    /// The winner, if the evidence points one way.
    pub fn winner(&self) -> Option<Player> {
        let [red, yellow] = self.votes;
        Player::BOTH
            .into_iter()
            .zip([red > 3 * yellow, yellow > 3 * red])
            .find_map(|(player, leads)| leads.then_some(player))
    }

    /// Whether it says in so many words that this or that player won or lost.
    pub fn names_winner(&self) -> bool {
        self.votes.iter().any(|&votes| votes >= 10)
    }

    pub fn names_anyone(&self) -> bool {
        self.votes != [0, 0]
    }
}

/// The sentence up to where it gives each player a count, which is a tally whatever it is called.
fn before_standings<'a>(sentence: &'a str, names: &Names) -> &'a str {
    let is_harmless =
        |at: usize| HARMLESS_NUMBER.find_iter(sentence).any(|found| found.range().contains(&at));
    let counted: Vec<(usize, Player)> = COUNTED
        .captures_iter(sentence)
        .filter_map(|found| {
            let whole = found.get(0).filter(|whole| !is_harmless(whole.end() - 1))?;
            Some((whole.start(), *names.mentioned(&tokens(&found[1])).first()?))
        })
        .collect();
    match counted[..] {
        [(start, first), (_, second), ..] if first != second => &sentence[..start],
        _ => sentence,
    }
}

/// Whether the clause's first word about the result is one of winning or of losing.
fn cue(clause: &[String]) -> Option<bool> {
    let mut cues = clause.iter().filter(|word| WINS.contains(&&***word) || LOSSES.contains(&&***word));
    let first = cues.next()?;
    // "Sorry red wins" is addressed to the loser, but is about the winner.
    let word =
        if ["sorry", "bad", "luck"].contains(&&**first) { cues.next().unwrap_or(first) } else { first };
    Some(WINS.contains(&&**word))
}

#[cfg(test)]
mod tests {
    use super::super::screen::sentences;
    use super::*;

    fn read(text: &str) -> Announcement {
        Announcement::read(&sentences(text), &Names::default())
    }

    #[test]
    fn a_win_is_read_in_any_wording() {
        for text in [
            "The yellow player won",
            "Winner: YELLOW",
            "Congratulations, Player 2!",
            "Yellow beats red.",
            "Red loses!",
            "Red lost to yellow",
            "Red was defeated by Yellow",
            "Yellow defeated Red",
            "Sorry, Red. Yellow takes this one!",
            "Better luck next time, red, yellow has four in a row",
            "Yellow got 4 in a row!",
            "Game 2 goes to Yellow",
            "Yellow wins in 12 moves! Red starts the next game.",
            "Yellow wins!\nRed wins: 3, Yellow wins: 1, Draws: 0",
            "Player two (Y) wins, score 1-0",
            "Yellow wins game 1",
            "Wins: player 2",
            "Player 2 (yellow) beats player 1 (red)!\nWins: red 0, yellow 1",
            "Yellow wins (wins: red 3, yellow 1)",
            "Yellow wins - red 3, yellow 1",
            "Yellow takes the match!\nWin count: red 0 vs yellow 1",
            "Yellow wins with 11 disks to red's 10",
            "Yellow 4 in a row beats red 3",
            "Four in a row for yellow -- well played!",
            "Well played, yellow!",
            "Yellow (player 2) beats red (player 1)",
            "Red, you lose and yellow, you win",
            "Yellow player connected 4!\nRed 0 - Yellow 1",
        ] {
            let found = read(text);
            assert_eq!((found.winner(), found.claims_draw), (Some(Player::Yellow), false), "{text}");
        }
    }

    #[test]
    fn a_draw_names_no_winner() {
        for text in [
            "It's a tie!",
            "Nobody won, it's a draw",
            "No winner this time",
            "The board is full.",
            "Neither red nor yellow wins",
            "Red and yellow draw",
        ] {
            let found = read(text);
            assert!((found.claims_draw || found.hints_draw) && !found.names_winner(), "{text}");
        }
    }

    #[test]
    fn talk_of_winning_is_no_result() {
        for text in [
            "No winner yet",
            "Red needs one more to win",
            "Red wins: 0 | Yellow wins: 0 | Ties: 0",
            "Red has won 2 games",
            "Wins: Red 0, Yellow 0",
            "Games won -> Red (2), Yellow (1)",
            "Wins - Red 0 - Yellow 1",
            "Wins: Red 0",
            "Current wins: Red 1, Yellow 0",
            "Matches won: red x1, yellow x0",
            "Our champion table -> Player 1 (2) / Player 2 (0)",
            "Red has 1 victory and yellow has 0",
            "Number of wins for red is 1 and for yellow is 0",
            "Will it be a win or a draw?",
        ] {
            let found = read(text);
            assert!(!found.names_winner() && !found.claims_draw, "{text}");
        }
    }
}
