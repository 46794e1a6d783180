//! Addresses each student's feedback, for an LMS's upload or for e-mail. Nothing is sent. Where it is in doubt
//! whose a place is, nobody's feedback goes there.

mod canvas;
mod lms;
mod mail;
mod recipient;

pub use canvas::{CanvasForm, source_with_report};
pub use lms::{FeedbackUpload, lms_places};
pub use mail::{is_address, mail_places, message};
pub use recipient::{Destination, Recipient};
