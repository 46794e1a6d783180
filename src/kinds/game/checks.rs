//! The `game` kind in a manifest: its table and checks are read here, and held to what the model can show.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;

use super::game_set::GameSet;
use super::model::{GameStatus, METHODS, Model};
use super::rules::Rules;
use super::{guessing, two_players};
use crate::assignment::{Lab, Sheet, Task, Workshop};
use crate::kinds::kind::{CheckKind, Checks, NewCheck, Recording, Spec};
use crate::kinds::oracle::Oracle;
use crate::manifest::Entry;
use crate::manifest::schema::{self, Definition, GameTable, Topic};
use crate::manifest::toml_path::TomlPath;
use crate::model::Size;

/// Every move, or every guess, may have to be tried in a position.
const MOST_CHOICES: i128 = 1000;

pub const KIND: CheckKind = CheckKind {
    description: "a check on a `game`",
    marks: &["game"],
    keys: &["endings"],
    entry: Entry::Main,
    is_java_only: true,
    rules_on_ends: true,
    open,
};

struct GameChecks {
    rules: Rules,
    /// The place of `[game]`, and of each check by its id.
    toml_path: TomlPath,
    check_paths: BTreeMap<String, TomlPath>,
    /// Whether the checks are hidden. They share one model, so all are or none.
    is_hidden: Option<bool>,
    is_exported: bool,
    /// The games for each size of board, found once for a whole class.
    sets: Mutex<BTreeMap<Option<Size>, Option<Arc<GameSet>>>>,
}

fn open(definition: &Definition, spec: &mut Spec, top: &TomlPath) -> Result<Box<dyn Checks>> {
    let toml_path = top.at("game");
    if let Some(table) = &definition.game {
        check_table(table, &toml_path)?;
    }
    Ok(Box::new(GameChecks {
        rules: Rules::new(definition.game.clone().unwrap_or_default()),
        toml_path,
        check_paths: BTreeMap::new(),
        is_hidden: None,
        is_exported: spec.is_exported,
        sets: Mutex::default(),
    }))
}

fn check_table(table: &GameTable, toml_path: &TomlPath) -> Result<()> {
    let count = |[least, greatest]: [i64; 2]| {
        let fits =
            least < greatest && i32::try_from(least.saturating_abs().max(greatest.saturating_add(2))).is_ok();
        if fits { i128::from(greatest - least + 1) } else { i128::from(i32::MAX) }
    };
    let range = format!("give the least and then the greatest, with at most {MOST_CHOICES} choices in all");
    toml_path.require(
        table.players.is_some() != table.secret.is_some(),
        "a game has either `players` or a `secret`",
    )?;
    let for_players = [
        ("move", !table.parts.is_empty()),
        ("size", table.size.is_some()),
        ("winner-by-name", table.winner_by_name),
        ("games", !table.games.is_empty()),
        ("count", table.count.is_some()),
    ];
    if let Some(secret) = table.secret {
        for (key, is_given) in for_players {
            toml_path
                .at(key)
                .require(!is_given, format!("`{key}` does not apply to a game with a `secret`"))?;
        }
        toml_path.at("secret").require(count(secret) >= 10, "there must be at least 10 secrets")?;
        return toml_path.at("secret").require(count(secret) <= MOST_CHOICES, range);
    }
    let marks = Rules::new(table.clone()).marks;
    let are_marks = marks[0] != marks[1] && marks.iter().all(|mark| mark.is_alphabetic());
    toml_path.at("players").require(are_marks, "the players' names must begin with different letters")?;
    toml_path
        .at("synonyms")
        .require(table.synonyms.is_empty(), "`synonyms` are for a game with a `secret`")?;
    let example = r#"list a move's numbers, as in `move = [{ name = "column", int = [0, 6] }]`"#;
    toml_path.at("move").require((1..=4).contains(&table.parts.len()), example)?;
    toml_path
        .at("move")
        .require(table.parts.iter().map(|part| count(part.int)).product::<i128>() <= MOST_CHOICES, range)?;
    toml_path.at("count").require(
        table.count.is_none_or(|count| (1..=10_000).contains(&count)),
        "this must be from 1 to 10000",
    )?;
    for (at, game) in table.games.iter().enumerate() {
        let is_sound = !game.is_empty() && game.iter().all(|played| played.len() == table.parts.len());
        toml_path
            .at("games")
            .at(at)
            .require(is_sound, "a game lists moves, each with a number for every entry of `move`")?;
    }
    Ok(())
}

impl Checks for GameChecks {
    fn add(&mut self, check: &NewCheck<'_>, _: &Spec) -> Result<String> {
        let (rules, here, endings) = (&mut self.rules, check.toml_path.at("game"), &check.written.endings);
        let has_secret = rules.table.secret.is_some();
        here.require(has_secret || rules.table.players.is_some(), "the manifest needs a [game] table")?;
        let topic = check.written.game.ok_or_else(|| here.error("name a topic"))?;
        let is_for_secret = matches!(topic, Topic::Secret | Topic::Replies | Topic::Count);
        let needed = if is_for_secret { "a `secret`" } else { "two `players`" };
        let fits = is_for_secret == has_secret || topic == Topic::Wins;
        here.require(fits, format!("`{}` is for a game with {needed}", topic.name()))?;
        let is_single = topic != Topic::OutOfRange || rules.table.parts.len() == 1;
        here.require(
            is_single,
            "programs may ask again for one number or for all, so this needs moves of one number",
        )?;
        let is_alike = *self.is_hidden.get_or_insert(check.written.hidden) == check.written.hidden;
        check.toml_path.require(is_alike, "a game's checks share one model, so hide them all or none")?;

        let at_endings = check.toml_path.at("endings");
        let takes_endings = topic == Topic::Wins && !has_secret;
        at_endings
            .require(endings.is_empty() || takes_endings, "`endings` are for the `wins` of two players")?;
        for ending in endings {
            let is_new = rules.endings.insert(ending.clone(), check.id.to_owned()).is_none();
            at_endings.require(is_new, format!("another check has the ending \"{ending}\""))?;
        }
        let is_new = !endings.is_empty() || rules.checks.insert(topic, check.id.to_owned()).is_none();
        here.require(is_new, "another check has this topic")?;
        self.check_paths.insert(check.id.to_owned(), check.toml_path.clone());
        Ok(if endings.is_empty() {
            title(topic, has_secret).to_owned()
        } else {
            format!("sees {}", endings.join(" and "))
        })
    }

    fn implied(&self) -> Vec<(schema::CheckTable, TomlPath)> {
        let rules = &self.rules;
        let topics: &[Topic] = match (&rules.table.players, rules.table.secret) {
            _ if self.is_exported => &[],
            (Some(_), _) => &[Topic::Turns, Topic::Wins],
            (_, Some(_)) => &[Topic::Secret, Topic::Replies, Topic::Wins],
            _ => &[],
        };
        let is_missing =
            |topic: &&Topic| !rules.has(**topic) && (**topic != Topic::Wins || rules.endings.is_empty());
        let check = |topic: &Topic| {
            let hidden = self.is_hidden.unwrap_or_default();
            (
                schema::CheckTable { id: topic.name(), game: Some(*topic), hidden, ..Default::default() },
                self.toml_path.clone(),
            )
        };
        topics.iter().filter(is_missing).map(check).collect()
    }

    fn finish(&mut self, _: &mut Spec) -> Result<()> {
        use Topic::{Board, LastMove, LongLines, Moves, PlayAgain, SecondGame};
        for (topic, needed) in
            [(Moves, Board), (LastMove, Board), (LongLines, Board), (SecondGame, PlayAgain)]
        {
            let message = format!("this needs a check with `game = \"{}\"`", needed.name());
            self.require(topic, self.rules.has(needed), &message)?;
        }
        Ok(())
    }

    fn oracle_methods(&self, _: &str) -> Vec<String> {
        let methods: &[&str] = if self.rules.table.secret.is_some() { &[guessing::METHOD] } else { &METHODS };
        methods.iter().map(|method| (*method).to_owned()).collect()
    }

    /// Nothing is stored, but the author hears now of a model that cannot be played.
    fn record(&self, spec: &Spec, recording: &mut Recording<'_>) -> Result<()> {
        match self.rules.table.secret {
            Some(range) => guessing::check_model(
                &self.rules,
                range,
                &mut Oracle::open(spec, recording.workshop)?,
                &self.toml_path,
            ),
            None => self.usual_set(spec, recording.workshop).map(drop),
        }
    }

    fn grade(&self, spec: &Spec, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        if let Some(range) = self.rules.table.secret {
            let mut oracle = Oracle::open(spec, task.workshop)?;
            guessing::check_model(&self.rules, range, &mut oracle, &self.toml_path)?;
            return guessing::grade(&self.rules, range, &mut oracle, task, lab, sheet);
        }
        let others = |size| self.set(Some(size), spec, task.workshop);
        two_players::grade(&self.rules, &self.usual_set(spec, task.workshop)?, &others, task, lab, sheet)
    }
}

impl GameChecks {
    /// An error at the topic's check, if it has one, unless the condition holds.
    fn require(&self, topic: Topic, holds: bool, message: &str) -> Result<()> {
        self.rules
            .checks
            .get(&topic)
            .map_or(Ok(()), |id| self.check_paths[id].at("game").require(holds, message))
    }

    fn set(&self, size: Option<Size>, spec: &Spec, workshop: &dyn Workshop) -> Result<Option<Arc<GameSet>>> {
        let mut sets = self.sets.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(set) = sets.get(&size) {
            return Ok(set.clone());
        }
        let mut model = Model { oracle: Oracle::open(spec, workshop)?, rules: &self.rules };
        let set = GameSet::new(&mut model, size, spec.seed)?.map(Arc::new);
        Ok(sets.entry(size).or_insert(set).clone())
    }

    /// The games of the assignment's own size. A check that none of them could fail is an error.
    fn usual_set(&self, spec: &Spec, workshop: &dyn Workshop) -> Result<Arc<GameSet>> {
        let set = self.set(self.rules.size(), spec, workshop)?;
        let set = set.ok_or_else(|| self.toml_path.error("the solution's `start` returns null"))?;
        let won = set.games.iter().filter(|game| matches!(game.status(), GameStatus::Won(_)));
        let mut endings: Vec<&str> = won.map(|game| game.ending()).collect();
        endings.sort_unstable();
        endings.dedup();
        let remedy = "list such a game under `games`, or raise `count`";
        self.toml_path.require(!endings.is_empty(), format!("no game was won; {remedy}"))?;
        if let Some((ending, id)) =
            self.rules.endings.iter().find(|(ending, _)| !endings.contains(&ending.as_str()))
        {
            return Err(self.check_paths[id].at("endings").unknown("ending", ending, endings));
        }
        match endings.iter().find(|ending| !self.rules.endings.contains_key(**ending)) {
            None => {
                self.require(Topic::Wins, false, "other checks have every ending, so this one has none")?
            }
            Some(ending) => {
                self.toml_path
                    .require(self.rules.has(Topic::Wins), format!("no check has the ending \"{ending}\""))?;
            }
        }
        let message = format!("no game was found that could fail this check; {remedy}");
        self.require(Topic::Draw, set.ordinary().any(|game| game.status() == GameStatus::Drawn), &message)?;
        for topic in [Topic::LastMove, Topic::LongLines, Topic::Refusals, Topic::OutOfRange] {
            self.require(topic, set.games.iter().any(|game| game.special == Some(topic)), &message)?;
        }
        Ok(set)
    }
}

fn title(topic: Topic, has_secret: bool) -> &'static str {
    match topic {
        Topic::Introduction => "starts with an introduction",
        Topic::Board => "shows the board after every move",
        Topic::Conventions => "numbers the moves and names the players as it was asked to",
        Topic::Moves => "puts each piece where the move says",
        Topic::Turns => "lets the players take turns",
        Topic::Wins if has_secret => "goes on until the right guess, and no longer",
        Topic::Wins => "ends the game when it is won",
        Topic::Winner => "names the right winner",
        Topic::NoEarlyResult => "announces no result while the game is open",
        Topic::Draw => "announces a draw",
        Topic::LastMove => "sees a win that fills the board",
        Topic::LongLines => "sees a line that is longer than it need be",
        Topic::Refusals => "lets the same player move again after a move that is not allowed",
        Topic::OutOfRange => "lets the same player move again after a number out of range",
        Topic::EndMessage => "prints an end message",
        Topic::PlayAgain => "asks whether to play again, and does as it is told",
        Topic::SecondGame => "plays later games as it played the first",
        Topic::Secret => "picks one random secret from the whole range",
        Topic::Replies => "answers each wrong guess rightly",
        Topic::Count => "reports the number of guesses",
    }
}
