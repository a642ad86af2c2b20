//! Which format the first lines show: boards, a table or JSON.

use std::io::Read;

use super::header::{self, Header};
use super::json::Json;
use super::options::Options;
use crate::text::chars::{split_comment, unquoted};
use crate::text::error::{Cure, ParseError};
use crate::text::grammar::is_empty;
use crate::text::lines::{Lines, text_of};

/// What the next line is.
pub enum Format {
    /// More input is needed.
    Unknown,
    /// The user has asked to pass over it, and that has been done.
    Skipped,
    /// A title or a board. It is not sure to be one if more text would make it a header.
    Text {
        is_sure: bool,
    },
    Table(Header),
    Json(Json),
}

#[derive(Default)]
pub struct Detector {
    /// The doubt about a first line that may be a header, which holds if more text follows.
    header_doubt: Option<ParseError>,
    has_text: bool,
}

impl Detector {
    pub fn has_text(&self) -> bool {
        self.has_text
    }

    /// # Errors
    ///
    /// If a line may be a header or a board.
    pub fn detect<R: Read>(
        &mut self,
        lines: &mut Lines<R>,
        options: &Options,
    ) -> Result<Format, ParseError> {
        let number = lines.number + 1;
        let is_skipped = number <= options.skip;
        let may_be_records = !is_skipped && self.header_doubt.is_none();
        if may_be_records {
            match Json::starts_objects(lines.unread()) {
                None if !lines.has_ended() => return Ok(Format::Unknown),
                Some(true) => return Ok(Format::Json(Json::of_objects())),
                _ => {}
            }
        }
        let Some(line) = lines.peek() else { return Ok(Format::Unknown) };
        let text = text_of(line);
        self.has_text |= !unquoted(&text).is_empty();
        if is_skipped || (options.has_target() && text.trim().is_empty()) {
            lines.pass_line();
            return Ok(Format::Skipped);
        }
        if let Some(doubt) = self.header_doubt {
            let has_more = !is_empty(split_comment(&text).0);
            return if has_more { Err(doubt) } else { Ok(Format::Text { is_sure: false }) };
        }
        if let Some(json) = Json::of_arrays(&text, options) {
            return Ok(Format::Json(json));
        }
        let refuse = |error: ParseError| error.at(number).cured_by(Cure::SkipOrRead(number));
        if let Some(header) = Header::of(line, options).map_err(refuse)? {
            return Ok(Format::Table(header));
        }
        self.header_doubt = header::require_no_header(&text, options).err().map(refuse);
        Ok(Format::Text { is_sure: self.header_doubt.is_none() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn format(line: &str, board_field: Option<&str>) -> &'static str {
        let board_field = board_field.map(|field| field.parse().unwrap());
        let options = Options { board_field, ..Options::default() };
        let mut lines = Lines::of_utf8(line.as_bytes());
        (0..2).for_each(|_| lines.fill().unwrap());
        match Detector::default().detect(&mut lines, &options).unwrap() {
            Format::Text { is_sure: true } => "text",
            Format::Text { is_sure: false } => "doubt",
            Format::Table(_) => "table",
            Format::Json(_) => "json",
            Format::Unknown | Format::Skipped => "none",
        }
    }

    #[test]
    fn the_first_line_shows_the_format() {
        for (line, board_field, wanted) in [
            ("Homework, week 3", None, "text"),
            ("{1,2,3}", None, "text"),
            ("0,1,2", None, "doubt"),
            ("id;board", None, "table"),
            ("c9 c8 c7 c6 c5 c4 c3 c2 c1", None, "table"),
            ("[1,2,3,4,0,6,7,5,8] 2", Some("1"), "table"),
            (r#"[{"board": 1}]"#, None, "json"),
            ("[[1,2,3,4,0,6,7,5,8], 2]", Some("1"), "json"),
        ] {
            assert_eq!(format(line, board_field), wanted, "{line}");
        }
    }
}
