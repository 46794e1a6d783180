//! The vocabulary that every other module shares. Nothing here does I/O.

mod call;
mod case;
mod chance;
mod data_file;
mod fault;
mod finding;
mod grid;
mod limits;
mod literal;
mod marking;
mod points;
mod reads;
mod report;
mod run;
mod seed;
mod submission;
mod text;
mod transcript;

pub use call::{CallResult, Class, Field, Handle, Heap, Method, Object, Request, Value, simple_name};
pub use case::{Case, HIGHEST_DRAW, LOWEST_DRAW};
pub use chance::surprise;
pub use data_file::DataFile;
pub use fault::BadInput;
pub use finding::{Diff, Figure, FigureStyle, Finding, Location};
pub use grid::{Grid, Place, Size, Square};
pub use limits::{Limit, Limits};
pub use literal::{braces, literal};
pub use marking::{LineComment, ManualItem, Marking, ScoreAdjustment, SourceEdit, StaffQuery};
pub use points::Points;
pub use reads::{Handling, Reads};
pub use report::*;
pub use run::{Draw, Ending, Observed, Run, Thrown};
pub use seed::{Rng, Seed};
pub use submission::*;
pub use text::{clip, count, hex, joined, pattern};
pub use transcript::{Chunk, Made, Origin, Site, Stream, Transcript};
