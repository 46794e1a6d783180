//! What one run did. All of it comes from the student's process, so it is capped and untrusted.

use super::{Limit, Location, Transcript};

/// One run of a program, or one call of a method.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// The name of the case.
    pub case: String,
    pub args: Vec<String>,
    pub transcript: Transcript,
    pub ending: Ending,
    /// The student's line at which it threw, exited or met a limit.
    pub location: Option<Location>,
    /// The first [`Case::draw_log`](super::Case::draw_log) draws.
    pub draws: Vec<Draw>,
    /// How many draws it made, logged or not.
    pub draw_count: u64,
    /// The arrays and lists of numbers that it made, in order of making, if the case asked.
    pub arrays: Vec<Observed>,
    /// Java's message for each bad index that it caught, if the case asked for origins.
    pub bad_indices: Vec<String>,
    /// The sum of its pauses, in milliseconds.
    pub paused_ms: u64,
    /// The method calls and loop passes in its own Java code.
    pub steps: u64,
    /// The elements that its calls of the JDK searched, shifted, copied or sorted.
    pub library_steps: u64,
    /// The first reply that was a guess, in words. Such a run is no witness to a fault.
    pub guess: Option<String>,
    /// In a copy that holds many edits, the hosts that its case had not reached before.
    pub reached: Vec<u32>,
    /// Whether a JVM had to be started for it, since an earlier run left one unfit.
    pub had_new_process: bool,
}

impl Run {
    /// Whether it ends as a run does whose input is turned down: with a message, or a `throw` of its own.
    pub fn is_refusal(&self) -> bool {
        match &self.ending {
            Ending::Threw(thrown) => thrown.deliberate,
            ending => ending.is_clean() && !self.transcript.since_input().merged().trim().is_empty(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Ending {
    #[default]
    Returned,
    Exited(i32),
    Threw(Thrown),
    Limit(Limit),
    /// The grader had seen enough.
    Stopped,
}

impl Ending {
    /// Whether the program ended by its own choice or ours, and not by a crash or a limit.
    pub fn is_clean(&self) -> bool {
        matches!(self, Self::Returned | Self::Exited(_) | Self::Stopped)
    }

    /// The same, unless it is an exception that a guard of the jail's made a library throw.
    pub fn or_refusal(self) -> Self {
        let Self::Threw(Thrown { class, message, deliberate: false }) = &self else { return self };
        let says = |texts: &[&str]| texts.iter().any(|text| message.contains(text));
        if class.ends_with(".UnknownHostException")
            || says(&["Function not implemented", "Cannot run program", "[Errno -"])
        {
            Self::Limit(Limit::SystemCalls)
        } else if class.ends_with(".AccessDeniedException") || says(&["Permission denied", "/dev/std"]) {
            Self::Limit(Limit::Files)
        } else {
            self
        }
    }

    /// Whether a busy machine, its lack of a display, or the jail may be to blame.
    pub fn may_be_our_fault(&self) -> bool {
        match self {
            Self::Threw(thrown) => thrown.needs_display(),
            ending => matches!(ending, Self::Limit(Limit::Wall | Limit::Files | Limit::SystemCalls)),
        }
    }
}

/// An uncaught exception. For a failed static initializer, it is the cause.
#[derive(Clone, Debug, PartialEq)]
pub struct Thrown {
    /// The qualified name, such as `java.lang.NullPointerException`.
    pub class: String,
    pub message: String,
    /// Whether it came from a `throw` in the student's own code.
    pub deliberate: bool,
}

/// The exceptions and signals that may be named where the input is hidden. A program could spell that in another's name.
const STANDARD_CRASHES: &str = "ArithmeticException, ArrayIndexOutOfBoundsException, AssertionError, ClassCastException, \
    ConcurrentModificationException, EmptyStackException, FileNotFoundException, IllegalArgumentException, \
    IllegalFormatConversionException, IllegalStateException, IndexOutOfBoundsException, InputMismatchException, \
    NegativeArraySizeException, NoSuchElementException, NoSuchMethodError, NullPointerException, NumberFormatException, \
    RuntimeException, StackOverflowError, StringIndexOutOfBoundsException, UnsupportedOperationException, AttributeError, \
    EOFError, FileNotFoundError, IndexError, KeyError, NameError, RecursionError, TypeError, UnboundLocalError, ValueError, \
    ZeroDivisionError, a segmentation fault, an arithmetic fault, an abort, an illegal instruction";

impl Thrown {
    /// Takes out all that a hidden input could show through.
    pub fn conceal(&mut self) {
        let name = self.class.rsplit('.').next();
        if !self.needs_display() {
            self.message.clear();
            if !STANDARD_CRASHES.split(", ").any(|standard| Some(standard) == name) {
                "an exception".clone_into(&mut self.class);
            }
        }
    }

    /// Whether it was thrown only because there is no display.
    pub fn needs_display(&self) -> bool {
        matches!(self.class.as_str(), "java.awt.HeadlessException" | "java.awt.AWTError")
            || (self.class == "java.lang.UnsatisfiedLinkError"
                && ["awt", "fontmanager"].iter().any(|library| self.message.contains(library)))
    }
}

/// One random draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draw {
    /// The underlying value in (0, 1), which is what `Math.random()` returned.
    pub unit: f64,
    /// For a whole number, the value returned. `nextBoolean()` gives 0 or 1.
    pub value: Option<i64>,
    /// For a whole number with a bound, how many values were possible.
    pub span: Option<u64>,
    /// The student's line that drew it.
    pub line: u32,
}

/// An array or collection that the program made. Nested arrays are flattened row by row.
#[derive(Clone, Debug, PartialEq)]
pub struct Observed {
    /// Its Java type, such as `int[]`, `boolean[][]`, `Integer[]` or `ArrayList`.
    pub kind: String,
    /// The length of the outermost level.
    pub length: usize,
    /// Its elements when the run ended; booleans are 0 and 1.
    pub last: Vec<f64>,
    /// Each element as it was first filled in, before any sorting or overwriting. It is known for
    /// an `int[]`, and for whatever the library made or sorted; otherwise it equals `last`.
    pub first: Vec<f64>,
}
