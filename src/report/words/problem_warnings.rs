//! What is amiss in a problem or its corpus.

use crate::error::Error;
use crate::locale::{Message, ToMessage, message};
use crate::model::{Magnitude, ProblemWarning};
use crate::text::{clipped, count, plural};

pub fn problem_warning(warning: &ProblemWarning) -> Message {
    use ProblemWarning::*;
    let cause = |error: &Error| error.to_message().first_sentence();
    match warning {
        UnknownLanguage(path) => message!("part-in-unknown-language", path),
        SetAside { part, flaw } => message!("part-set-aside", part, flaw),
        SlowTest(name) => message!("slow-test", name),
        LaxValidator(path) => message!("lax-validator", path),
        RepeatingInteractor { distinct, runs } => message!(
            "repeating-interactor",
            count = Message::Count(*distinct),
            runs = plural(*runs, "run")
        ),
        RepeatingGenerator {
            path,
            distinct,
            runs,
        } => message!(
            "repeating-generator",
            path,
            count = Message::Count(*distinct),
            runs = plural(*runs, "run")
        ),
        OutdatedCases(cases) => message!("outdated-cases", cases = plural(*cases, "case")),
        Disputed(error) => message!("failure-left-out", cause = cause(error)),
        UncheckedReference(path) => message!("unchecked-reference", path),
        UnknownKey { file, key } => message!("unknown-key", file, key),
        Unanswered {
            least,
            greatest,
            error,
        } => unanswered(least, greatest, error.as_ref().map(cause)),
        Unread(Message::Text(line)) => message!("unread-line", line = clipped(line, 300)),
        Unread(line) => message!("unread-line", line),
        ReadAsPowers(powers) => message!("read-as-powers", powers = Message::listed(powers)),
        MaybePower { written, meant } => message!("maybe-power", written, meant),
        Assumed(bound) => message!("assumed-bound", bound),
        SeveralAnswers(sentence) => message!("several-answers", sentence = clipped(sentence, 200)),
        Capped(most) => message!("capped-inputs", most = count(*most as u64)),
        UnseededGenerator(path) => message!("unseeded-generator", path),
        NotGrown => message!("not-grown"),
        GrownInDoubt(error) => message!("grown-in-doubt", cause = cause(error)),
        NoGuess => message!("no-guess"),
        ComparisonBesideChecker => message!("comparison-beside-checker"),
        IdleOption(option) => message!("idle-option", option),
        BrokenLink(path) => message!("broken-link", path),
        NoSecretTests => message!("no-secret-tests"),
        UnreadFile(error) => message!("generators-unread", cause = error),
        NotStressed(why) => message!("not-stressed", why),
        StrayCorpusFile(path) => message!("stray-corpus-file", path),
    }
}

/// With no `failure`, the reference was slow.
fn unanswered(least: &Magnitude, greatest: &Magnitude, failure: Option<Message>) -> Message {
    let [least, greatest] = [least, greatest].map(|size| {
        let values = plural(size.values, "value");
        message!("magnitude", values, greatest = count(size.greatest_number))
    });
    match failure {
        Some(cause) => message!("reference-fails-on-some", cause, least, greatest),
        None => message!("reference-too-slow", least, greatest),
    }
}
