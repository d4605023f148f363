//! What is said of a program's edits.

use super::verdict;
use crate::engine::search::Blame;
use crate::locale::{Message, message};
use crate::model::{Ground, NoEdit, Uneditable};
use crate::text::plural;

/// Why there is no edit, and that there is no suspect either, if some were sought.
pub fn no_edit(blame: &Blame) -> Option<Message> {
    let why = blame.no_edit?;
    let has_tried = matches!(why, NoEdit::NoneHeld { .. } | NoEdit::OutOfTime { .. });
    let no_suspect = (has_tried && blame.suspects.is_empty()).then(|| message!("no-suspect"));
    Some(Message::joined([Some(reason(why)), no_suspect], " "))
}

fn reason(why: NoEdit) -> Message {
    match why {
        NoEdit::Uneditable(why) => message!("no-line-named", why = uneditable(why)),
        NoEdit::Flaky => message!("no-edit-of-flaky"),
        NoEdit::Disputed => message!("no-edit-of-disputed"),
        NoEdit::NoneHeld { tried, unread_line } => {
            let none = message!("no-edit-held", edits = plural(tried, "edit"));
            let unread = unread_line.map(|line| message!("line-not-parsed", line));
            Message::joined([Some(none), unread], " ")
        }
        NoEdit::OutOfTime { tried } => message!("no-edit-in-time", edits = plural(tried, "edit")),
        NoEdit::CannotConfirm => message!("no-edit-confirmed"),
        NoEdit::AlsoOverLimit(limit) => message!("no-edit-within-limits", verdict = verdict(limit)),
    }
}

pub fn uneditable(why: Uneditable) -> Message {
    match why {
        Uneditable::Language => message!("uneditable-language"),
        Uneditable::TooLong { most_bytes } => {
            message!("uneditable-length", most = most_bytes >> 10)
        }
        Uneditable::Unread { line } => message!("uneditable-syntax", line),
    }
}

pub fn ground(ground: Ground) -> Message {
    match ground {
        Ground::EditMends => message!("ground-edit-mends"),
        Ground::RunWhenFailing => message!("ground-run-when-failing"),
        Ground::CrashesHere => message!("ground-crashes-here"),
    }
}
