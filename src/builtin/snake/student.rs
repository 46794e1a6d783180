//! The submission's `Snake` object: making calls on it, and fetching its raw grid after each.

use std::collections::BTreeMap;

use anyhow::Result;

use super::interruption::{Interruption, Played};
use crate::assignment::{Lab, Sheet, Task};
use crate::kinds::calls::{Batch, Callable, Caller, Fault, constructor, fields, required};
use crate::model::{Case, Ending, Finding, Request, Run, Stream, Value};

/// The numbers in `grid`. It has no rows while the field is null.
pub type RawGrid = Vec<Vec<i64>>;

/// The argument of `Move` that takes the snake in each of the board's directions.
pub type Codes = [i64; 4];

const START: &str = "StartSnake";
pub const SHOW: &str = "ShowSnake";
pub const MOVE: &str = "Move";
pub const FOOD: &str = "GenerateFood";
pub const RANDOM_FOOD: &str = "GenerateFoodRandom";
pub const STONE: &str = "GenerateStone";
pub const RANDOM_STONE: &str = "GenerateStoneRandom";
pub const ON_SNAKE: &str = "FoodOnSnake";

/// Each method, and the check that it costs to leave it out or to misdeclare it.
const METHODS: [(&str, &str); 8] = [
    (START, "start"),
    (SHOW, "show"),
    (MOVE, "directions"),
    (FOOD, "food-placed"),
    (RANDOM_FOOD, "food-random"),
    (ON_SNAKE, "food-on-snake"),
    (STONE, "stone-placed"),
    (RANDOM_STONE, "stone-random"),
];
/// What a game that offers another round is told.
const NO_MORE: &str = "n\nn\nn\n";

/// What one call did.
pub struct CallReply {
    /// The call's run; or that of `ShowSnake` after it, if that ended the game.
    pub run: Run,
    /// How many random numbers it drew.
    pub draws: u64,
    /// The run of `ShowSnake`, where it followed.
    pub shown: Option<Run>,
}

impl CallReply {
    /// Whether the game ended by the submission's own choice.
    pub fn is_death(&self) -> bool {
        is_death(&self.run)
    }
}

/// A game that asks about another round is over, whatever it makes of the answer.
fn is_death(run: &Run) -> bool {
    match &run.ending {
        Ending::Exited(_) => true,
        Ending::Threw(thrown) => thrown.deliberate || !run.transcript.only(Stream::In).is_empty(),
        _ => false,
    }
}

pub struct StudentSnake<'a> {
    caller: Caller<'a>,
    class: String,
    new: Callable,
    methods: BTreeMap<&'static str, Callable>,
    grid_field: String,
    /// Whether `ShowSnake` brings `grid` up to date, and so must follow every call.
    pub repaints: bool,
    /// Whether `ShowSnake` follows every call in any case.
    pub watching: bool,
    pub grid: RawGrid,
    /// The random numbers drawn in this game.
    pub draws: u64,
    snake: Value,
    /// The handout's driver places food before it shows the board, and so `ShowSnake` may rely on some.
    has_food: bool,
    size: String,
    calls: Vec<String>,
}

impl<'a> StudentSnake<'a> {
    /// Charges what is missing or misdeclared. It gives `None` if no game can be made or seen.
    pub fn find(task: &Task<'_>, lab: &'a mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<Option<Self>> {
        let (class, classes) = (task.work.class.clone(), lab.classes());
        let mut methods = BTreeMap::new();
        for (name, check) in METHODS {
            let lookup = required(task.manifest, classes, name)?;
            lookup.fault().inspect(|fault| fault.record(sheet, check));
            methods.extend(lookup.callable().map(|callable| (name, callable.clone())));
        }
        let [sized, plain] = [&["int", "int"][..], &[]].map(|kinds| constructor(classes, &class, kinds));
        sized.fault().inspect(|fault| fault.record(sheet, "board"));
        let named = fields(classes, &class, "grid", |kind| kind.ends_with("[][]")).into_iter();
        let by_type = [|kind: &str| kind == "int[][]", |kind: &str| kind.ends_with("[][]")];
        let renamed = by_type.into_iter().flat_map(|fits| fields(classes, &class, "grid", fits));
        let Some(grid_field) = named.filter(|name| name == "grid").chain(renamed).next() else {
            let detail = "the handout declares `public int[][] grid`, and no field is such an array";
            sheet.review("board", Finding::new("the grid could not be found").detail(detail));
            return Ok(None);
        };
        let new = sized.callable().or(plain.callable()).cloned();
        Ok(new.map(|new| Self {
            caller: Caller::new(lab, task.case("survey")),
            class,
            new,
            methods,
            grid_field,
            repaints: false,
            watching: true,
            grid: RawGrid::new(),
            draws: 0,
            snake: Value::Null,
            has_food: false,
            size: String::new(),
            calls: Vec::new(),
        }))
    }

    pub fn lab(&self) -> &dyn Lab {
        self.caller.lab()
    }

    pub fn has(&self, method: &str) -> bool {
        self.methods.contains_key(method)
    }

    /// Stops calling a method that has failed, as if it were missing.
    pub fn stop_calling(&mut self, method: &str) {
        self.methods.remove(method);
    }

    /// Whether the constructor takes a size.
    pub fn is_sized(&self) -> bool {
        !self.new.method.parameters.is_empty()
    }

    /// Loads the classes afresh and makes a game, with its snake at these arguments.
    pub fn start(&mut self, case: &Case, (width, height): (i64, i64), args: [i64; 2]) -> Played<()> {
        self.caller.begin(Case { stdin: NO_MORE.to_owned(), ..case.clone() });
        let new = self.new.call(&Value::Null, &[Value::Int(width), Value::Int(height)]);
        let done = self.caller.start(&[new])?.pop().unwrap_or_default();
        self.size = if self.is_sized() { format!("{width}, {height}") } else { String::new() };
        (self.calls, self.grid) = (Vec::new(), RawGrid::new());
        (self.snake, self.draws, self.has_food) = (done.value, done.run.draw_count, false);
        self.returned("board", &done.run)?;
        self.must_return("start", START, &args).map(drop)
    }

    pub fn call(&mut self, method: &str, args: &[i64]) -> Played<CallReply> {
        let mut batch = Batch::default();
        batch.add(self.step(method, args)?);
        self.log(method, args);
        self.has_food |= method == FOOD || method == RANDOM_FOOD;
        batch.get(&self.snake, &self.grid_field);
        if (self.watching || self.repaints) && self.has_food && self.has(SHOW) {
            batch.add(self.step(SHOW, &[])?);
            batch.get(&self.snake, &self.grid_field);
        }
        let mut done = self.caller.go_on(&batch.steps)?.into_iter();
        let mut run = done.next().unwrap_or_default().run;
        if let Some(fetched) = done.next() {
            self.grid = numbers(&fetched.value);
        }
        let shown = done.next().map(|shown| shown.run);
        let draws = run.draw_count + shown.as_ref().map_or(0, |shown| shown.draw_count);
        self.draws += draws;
        if let Some(repainted) = done.next().map(|fetched| numbers(&fetched.value)) {
            self.repaints |= repainted != self.grid;
            self.grid = repainted;
        }
        if let Some(shown) = shown.as_ref().filter(|shown| is_death(shown)) {
            run = shown.clone();
        }
        Ok(CallReply { run, draws, shown })
    }

    /// A call that must return, or else costs this check.
    pub fn must_return(&mut self, check: &'static str, method: &str, args: &[i64]) -> Played<CallReply> {
        let reply = self.call(method, args)?;
        self.returned(check, &reply.run).map(|()| reply)
    }

    /// Asks each question in one round trip, and gives the position of the first that does not get the
    /// answer beside it. Only that call is shown.
    pub fn first_wrong_answer(
        &mut self,
        check: &'static str,
        method: &str,
        questions: &[([i64; 2], bool)],
    ) -> Played<Option<usize>> {
        let steps = questions.iter().map(|(args, _)| self.step(method, args)).collect::<Played<Vec<_>>>()?;
        for (at, (done, (args, answer))) in self.caller.go_on(&steps)?.iter().zip(questions).enumerate() {
            self.draws += done.run.draw_count;
            if done.run.ending != Ending::Returned || done.value == Value::Bool(!answer) {
                self.log(method, args);
                return self.returned(check, &done.run).map(|()| Some(at));
            }
        }
        Ok(None)
    }

    /// What `ShowSnake` prints now.
    pub fn picture(&mut self) -> Played<String> {
        Ok(self.must_return("show", SHOW, &[])?.run.transcript.merged())
    }

    /// The `length` field, if there is one and it holds a whole number.
    pub fn length(&mut self) -> Result<Option<i64>> {
        let field = Request::Get { object: self.snake.clone(), field: "length".to_owned() };
        Ok(self.caller.go_on(&[field])?.pop().and_then(|done| done.value.as_int()))
    }

    fn step(&self, method: &str, args: &[i64]) -> Played<Request> {
        let args: Vec<_> = args.iter().copied().map(Value::Int).collect();
        Ok(self.methods.get(method).ok_or(Interruption::Blocked)?.call(&self.snake, &args))
    }

    fn log(&mut self, method: &str, args: &[i64]) {
        let args: Vec<_> = args.iter().map(i64::to_string).collect();
        self.calls.extend(self.methods.get(method).map(|callable| callable.java(&args)));
    }

    fn returned(&self, check: &'static str, run: &Run) -> Played<()> {
        Fault::of(run).map_or(Ok(()), |fault| Err(Interruption::wrong(check, self.with_calls(fault))))
    }

    /// Adds the case and the calls so far; as Java too, unless chance had a part in them.
    pub fn with_calls(&self, fault: Fault) -> Fault {
        let mut fault = self.caller.in_case(fault);
        let new = format!("new {}({})", self.class, self.size);
        let runs = self.calls.chunk_by(|a, b| a == b).map(|run| match run.len() {
            1 => format!(", {}", run[0]),
            times => format!(", {} {times} times", run[0]),
        });
        let finding = &mut fault.finding;
        finding.input = Some(new.clone() + &runs.collect::<String>());
        finding.size = self.calls.len();
        if self.draws == 0 {
            let calls: String = self.calls.iter().map(|call| format!("snake.{call};\n")).collect();
            finding.snippet = Some(format!("{} snake = {new};\n{calls}snake.{SHOW}();", self.class));
        }
        fault
    }
}

/// A cell may hold a number, a character or the name of an enum's constant.
fn numbers(grid: &Value) -> RawGrid {
    let number = |cell: &Value| match cell {
        Value::Int(number) => *number,
        Value::Char(letter) => i64::from(u32::from(*letter)),
        Value::Text(text) => {
            text.bytes().fold(0, |hash: i64, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
        }
        _ => i64::MIN,
    };
    let row = |row: &Value| row.as_array().unwrap_or_default().iter().map(number).collect();
    grid.as_array().unwrap_or_default().iter().map(row).collect()
}
