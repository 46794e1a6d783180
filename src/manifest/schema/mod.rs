//! `grader.toml` as it is written, for a built-in or by a TA. The comments on the types here and in the
//! files below are the JSON schema's help.

mod answer;
mod class;
mod draw;
mod game;
mod growth;
mod output;
mod pictures;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

pub use self::answer::*;
pub use self::class::*;
pub use self::draw::*;
pub use self::game::*;
pub use self::growth::*;
pub use self::output::*;
pub use self::pictures::*;
use super::{Program, Setting};
use crate::model::{Kind, Limits};

/// The JSON schema of `grader.toml`.
pub fn schema() -> String {
    let generator = schemars::generate::SchemaSettings::draft07().into_generator();
    format!("{:#}\n", generator.into_root_schema_for::<Definition>().as_value())
}

/// A fairmark grader.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(title = "grader.toml")]
pub struct Definition {
    /// The version of this file's format.
    #[serde(rename = "format")]
    #[schemars(range(min = 1, max = 1))]
    _format: u32,
    /// Names the assignment in results, and begins the id of each check.
    pub id: String,
    /// The assignment's name for people. The default is the id.
    pub title: Option<String>,
    /// Fixes the drawn inputs, and the random numbers that programs get on cases and calls.
    #[serde(default)]
    pub seed: u64,
    /// Marks the students' copy, which `fairmark export` may replace.
    #[serde(default)]
    pub exported: bool,
    pub program: Program,
    #[serde(default)]
    pub limits: Limits,
    /// Rulings that a course's settings can change, by name. Only a built-in's code reads its own.
    #[serde(default)]
    pub options: BTreeMap<String, Setting>,
    /// How output is compared, where a check does not say.
    #[serde(default)]
    pub compare: Compare,
    #[serde(default)]
    pub junit: Junit,
    #[serde(default)]
    pub class: ClassTable,
    #[serde(default)]
    pub data: RandomData,
    pub game: Option<GameTable>,
    #[serde(default, rename = "check")]
    pub checks: Vec<CheckTable>,
    #[serde(default, rename = "case")]
    pub cases: Vec<CaseTable>,
}

/// JUnit 4 or 5 tests. One that no check names gets a check of its own, worth 1 point.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Junit {
    /// The test classes and their helpers, as paths in the grader's folder.
    pub files: Vec<String>,
    /// Gives the tests marked `@Disabled` or `@Ignore` a check too.
    #[serde(default)]
    pub run_disabled: bool,
    /// Tests that get no check, each as `Class.method`.
    #[serde(default)]
    pub left_out: Vec<String>,
    /// For tests that share state: one that fails alone is run again after the earlier ones of its class.
    #[serde(default)]
    pub in_order: bool,
}

/// Something that earns points. Beside `compiles`, `ends` and the rules, a check has `cases`, a
/// `method` or a `test`; with none of them it compares the output of every case.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(extend("required" = ["id"]))]
pub struct CheckTable {
    /// A short name, `compiles`, `ends`, or a rule such as `rule.header`.
    pub id: String,
    /// What a right program does: "prints the mean".
    pub title: Option<String>,
    /// `extra` makes it extra credit.
    pub kind: Option<Kind>,
    /// All or nothing. The default is 1.
    pub points: Option<f64>,
    /// What to try when it fails.
    pub hint: Option<String>,
    /// Earlier checks. If one of them is lost, this one is not judged and repeats none of its errors.
    pub needs: Vec<String>,
    /// The keys that the manifest gives it.
    #[serde(skip)]
    pub given: Vec<GivenKey>,
    /// Leaves it out of the students' copy, and its inputs out of their feedback.
    pub hidden: bool,
    /// The names of the cases whose output it compares.
    pub cases: Option<Vec<String>>,
    /// Amends the grader's `compare`, or replaces it if it has a `by`.
    pub compare: Option<Compare>,
    /// Limits for this check's cases, in place of the grader's. Meeting one fails this check alone.
    pub limits: Option<CheckLimits>,
    /// A file that the program writes, as a path in its working folder. It is compared in place of the output.
    pub file: Option<String>,
    /// Compares the exit code with the solution's, in place of the output.
    pub exit_code: bool,
    /// A printed board, and a grid that must follow from it.
    pub board: Option<PrintedBoard>,
    /// A picture or an animation that must look like the solution's.
    pub drawing: Option<Drawing>,
    /// An animated grid of cells, in which each generation must follow from the one before.
    pub generations: Option<Generations>,
    /// The number to report, as a call of a static method of the solution: `countEven(array)`. Its arguments
    /// are `array`, `draws`, inputs and whole numbers. If it returns an array, any item is right.
    pub answer: Option<String>,
    /// The solution's own simulation, such as `rollSevens(n)`. The numbers reported must be distributed as its results are.
    pub distribution: Option<String>,
    /// What findings call the answer: "the number of even values".
    pub what: Option<String>,
    /// Known slips: each cause, with a call that gives what a program with that slip reports.
    pub slips: BTreeMap<String, String>,
    /// Other numbers that the answer could be confused with.
    pub rivals: Vec<RivalAnswer>,
    /// A yes-or-no option that, when on, accepts an answer whose fraction is dropped.
    pub whole_part_if: Option<String>,
    /// The topic of a check on the `[game]`.
    pub game: Option<Topic>,
    /// For `game = "wins"`: the ways to win that it is about, as the solution's `result` words them.
    pub endings: Vec<String>,
    /// A JUnit test, as `Class.method`.
    pub test: Option<String>,
    /// A fault in the given source that the student's own JUnit tests must catch, or a faulty `.java` file.
    pub mutant: Option<String>,
    /// Checks that the student's own JUnit tests all pass on the given source.
    pub own_tests_pass: bool,
    /// Makes it a rule: constructs such as `recursion`, classes or methods that the program must use.
    pub requires: Vec<String>,
    /// Makes it a rule: constructs such as `loop`, classes, packages or methods that the program must not use.
    pub forbids: Vec<String>,
    /// The methods to which `requires` and `forbids` apply, with all that they call.
    pub within: Vec<String>,
    /// Makes it a rule: Checkstyle's configuration, as a path in the grader's folder.
    pub checkstyle: Option<String>,
    /// How many errors and warnings Checkstyle may report. The default is 0.
    pub most_violations: usize,
    /// A method to compare with the solution's, as Java declares it: `static int max(int[] a)`.
    pub method: Option<String>,
    /// For a `method` with many right answers: the solution's static method that judges one. It takes the
    /// arguments and then the result, and returns a boolean, or a String that says what is wrong.
    pub property: Option<String>,
    /// How to make the object for a method that is not static: `Account(int balance)`.
    pub constructor: Option<String>,
    /// Calls that are always made. Each lists the constructor's arguments and then the method's.
    pub calls: Vec<Vec<Json>>,
    /// How to draw arguments, by parameter name. The others are drawn to suit their types.
    pub draw: BTreeMap<String, DrawTable>,
    /// How many calls to draw, 100 by default, or how many sequences, 30 by default.
    pub count: Option<usize>,
    /// The methods of `[class]` that are called on one object, in a random order.
    pub sequence: Option<Vec<String>>,
    /// The observers of `[class]` that are compared after each call. The default is all of them.
    pub observe: Option<Vec<String>>,
    /// How many calls the longest sequence has. The default is 40.
    pub length: Option<usize>,
    /// How fast the steps of the `method`, or of each method of the `sequence`, may grow with `n`.
    pub growth: Option<Growth>,
    /// For `growth`: the largest `n`. The default is 4096, or 1024 for `n^2`.
    pub largest: Option<usize>,
}

pub struct GivenKey {
    pub name: String,
    /// Whether it is `false`, `[]` or `{}`.
    pub is_empty: bool,
}

/// The input of a run. One that no check uses gets a check of its own, worth 1 point.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct CaseTable {
    pub name: String,
    /// Leaves it out of the students' copy, and its input out of their feedback.
    #[serde(default)]
    pub hidden: bool,
    /// The statement may rule its input out, so a fault that shows only on it asks for review.
    #[serde(default)]
    pub doubtful: bool,
    /// Command-line arguments.
    #[serde(default)]
    pub args: Vec<String>,
    /// Standard input.
    pub stdin: Option<String>,
    /// A file in the grader's folder that holds the standard input.
    pub stdin_file: Option<String>,
    /// A folder of inputs, each of which is a run: `NAME.in` is typed, and `NAME.args` holds arguments.
    pub folder: Option<String>,
    /// Replies to prompts, each given when it is asked for.
    #[serde(default)]
    pub dialogue: Vec<Exchange>,
    /// Values to draw. Each replaces its `{name}` in the arguments, the input and the replies.
    #[serde(default)]
    pub draw: BTreeMap<String, DrawTable>,
    /// How many runs to draw. The default is 10.
    pub count: Option<usize>,
    /// The expected output, in place of a snapshot of the solution's.
    pub output: Option<String>,
}

/// One line that is typed at a prompt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Exchange {
    /// Words, or their beginnings, by which a prompt asks for this. Otherwise replies go in order.
    #[serde(default)]
    pub asks: Vec<String>,
    pub reply: String,
}
