//! The names by which Moodle, Brightspace and Canvas know whose each file of a zip is.

use super::canvas::CanvasForm;
use super::recipient::{Destination, Destinations, Recipient, without_shared};
use crate::gradebook::Contact;
use crate::intake::ReturnAddress;

/// An LMS's way to take feedback files.
pub struct FeedbackUpload {
    pub lms: &'static str,
    /// What its menu calls it.
    pub action: &'static str,
}

impl FeedbackUpload {
    /// That of the LMS which the class was downloaded from, if it has one.
    pub fn for_class(recipients: &[Recipient<'_>]) -> Option<Self> {
        let (lms, action) = match recipients.iter().find_map(address)? {
            ReturnAddress::Moodle => ("Moodle", "Upload multiple feedback files in a zip"),
            ReturnAddress::Brightspace { .. } => ("Brightspace", "Add Feedback Files"),
            ReturnAddress::Canvas { .. } => ("Canvas", "Re-Upload Submissions"),
        };
        Some(Self { lms, action })
    }
}

/// For each recipient, their names within the zip.
pub fn lms_places(recipients: &[Recipient<'_>]) -> Vec<Destinations> {
    without_shared(recipients.iter().map(places).collect())
}

fn address<'a>(recipient: &Recipient<'a>) -> Option<&'a ReturnAddress> {
    recipient.person.provenance?.return_address.as_ref()
}

fn places(recipient: &Recipient<'_>) -> Destinations {
    const NO_WORKSHEET: &str =
        "only the grading worksheet, as --gradebook, tells Moodle's students from its groups";
    let only = |name| Ok(vec![Destination { name, owner: recipient.person.id.to_owned() }]);
    match address(recipient).ok_or("not handed in through the LMS")? {
        ReturnAddress::Brightspace { folder } => only(format!("{folder}/feedback.html")),
        ReturnAddress::Canvas { attachment } => {
            let attachment = attachment.as_ref().ok_or("Canvas takes none for a text entry or a link")?;
            CanvasForm::of(&attachment.file)
                .ok_or("Canvas would give it the name of a file of another kind")?;
            let extension = attachment.file.rsplit('.').next().unwrap_or_default();
            only(format!("{}feedback.{extension}", attachment.prefix))
        }
        ReturnAddress::Moodle if recipient.contacts.is_none() => Err(NO_WORKSHEET),
        ReturnAddress::Moodle => recipient
            .open_contacts()?
            .into_iter()
            .map(|contact| in_moodle(contact).ok_or(NO_WORKSHEET))
            .collect(),
    }
}

/// Moodle takes what follows the first `_` for the id, and skips a name that starts with `.` or `~`.
fn in_moodle(contact: &Contact) -> Option<Destination> {
    let owner = contact.participant.clone()?;
    let words = contact.name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let name = Some(words.collect::<Vec<_>>().join(" ")).filter(|name| !name.is_empty());
    let name =
        format!("{}_{owner}_assignsubmission_file/feedback.html", name.as_deref().unwrap_or("Participant"));
    Some(Destination { name, owner })
}
