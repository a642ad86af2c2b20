//! The marked part of a reply.

use tilebase::text::extract;

#[test]
fn the_last_mark_counts_however_it_is_written() {
    for (mark, text, part) in [
        ("boxed", r"\boxed{l} no: \boxed {\text{u}d}.", Some(r"\text{u}d")),
        ("boxed", r"\boxed{l} no: \boxed u", None),
        ("boxed", r"\boxed{l} no: \boxed{u", None),
        ("<a>", "<a>l</a> no: <A id=2>u</A >", Some("u")),
        ("<a>", "<a><ab>l</ab></a><ab>u</ab>", Some("<ab>l</ab>")),
        ("<a>", "<a>l</a><a>u", None),
        ("</a>", "<a>l</a>u", Some("u")),
        ("fence", "```l``` ```json\r\nu\n```", Some("u\n")),
        ("fence", "```wrong\nu```", Some("wrong\nu")),
        ("fence", "```l``` ```u", None),
        ("line:path:", "path: l\npath: u\r\nnodes: 5", Some(" u")),
        ("line:path:", "path:\nu", None),
        ("line:path:", "u\npath:\n", Some("")),
        ("line:path:", "u", None),
        ("line:path:", "path: l\n**Path**: u", Some(" u")),
        ("line:**a**:", "**a**: u\na: l", Some(" u")),
        ("line:", "line: u\nd", Some(" u\nd")),
        ("", "u", None),
    ] {
        assert_eq!(extract(text, mark).ok(), part, "{text:?} by {mark}");
    }
}
