//! Slips with CSV's quotes, which its parser lets pass.

use std::vec::Vec;

use csv::ByteRecord;

use super::columns::Columns;
use super::fields::Fields;
use super::options::Options;

/// Whether a row of several lines is really several records, joined by a stray quote.
///
/// Such a quote is closed by any later one. If that is in an earlier column, the row has too many
/// fields. Otherwise the quoted text shows the board of the first record, or a later record.
pub fn swallows_records(
    row: &ByteRecord,
    delimiter: u8,
    columns: &Columns,
    options: &Options,
) -> bool {
    let width = columns.names.len();
    let Some(board) = columns.board.as_ref().map(|place| &place.fields) else { return false };
    let is_stray = |at: usize, field: &[u8]| {
        // Any quote would have closed the field, so plain splitting finds what it took in.
        let split = |line: &[u8]| line.split(|&byte| byte == delimiter).collect::<ByteRecord>();
        let mut lines = field.split(|byte| matches!(byte, b'\n' | b'\r'));
        let Some(first) = lines.next().filter(|first| first.len() < field.len()) else {
            return false;
        };
        let holds_board = |fields: &ByteRecord, start: usize| {
            options.is_board_sized(&fields.joined(&(start..start + board.len())))
        };
        let rest = split(first);
        let ends_first_record = at + rest.len() >= width;
        let is_record = |next: ByteRecord| {
            let has_all_fields = ends_first_record || (width > 1 && next.len() == width);
            let is_filled = next.get(at).is_some_and(|field| !field.trim_ascii().is_empty());
            has_all_fields && is_filled && holds_board(&next, board.start)
        };
        let holds_own_board =
            board.start.checked_sub(at).is_some_and(|start| holds_board(&rest, start));
        (ends_first_record && holds_own_board) || lines.map(split).any(is_record)
    };
    row.iter().enumerate().any(|(at, field)| !board.contains(&at) && is_stray(at, field))
}

/// The fields, with those joined again that are one list without quotes: `[1,2,3]`.
pub fn rejoined(row: &ByteRecord, delimiter: u8) -> ByteRecord {
    let mut fields = Vec::<Vec<u8>>::new();
    let mut depth = 0;
    let mut is_quoted = false;
    for field in row {
        match fields.last_mut() {
            Some(last) if depth > 0 || is_quoted => last.extend([&[delimiter], field].concat()),
            _ => fields.push(field.into()),
        }
        let count = |marks: &[u8]| field.iter().filter(|byte| marks.contains(byte)).count();
        depth = (depth + count(b"[{(")).saturating_sub(count(b"]})"));
        // After a space, a quote is only text to the parser.
        is_quoted ^= (is_quoted || field.starts_with(b" \"")) && count(b"\"") % 2 == 1;
    }
    fields.into()
}

#[cfg(test)]
mod tests {
    use super::super::header::split;
    use super::*;

    fn swallows(header: &str, row: &str) -> bool {
        let options = Options::default();
        let columns = Columns::new(header.split(',').map(str::as_bytes), &options);
        swallows_records(&split(row.as_bytes(), Some(b',')), b',', &columns, &options)
    }

    #[test]
    fn a_stray_quote_is_told_from_a_field_of_several_lines() {
        assert!(swallows("note,board", "\"hard,1234567x8\n5 ft 3\",123456x78"));
        assert!(swallows("board,note", "1234567x8,\"hard\n123456x78,5 ft 3\""));
        assert!(swallows(
            "name,note,board",
            "ann,\"hard\nbob,no,123456x78\ncat,5 ft 3\",1234567x8"
        ));
        assert!(!swallows("board,answer", "123456x78,\"1234567x8,\n12345678x,\""));
        assert!(!swallows("board,answer", "123456x78,\"123456x78\n1234567x8\n12345678x\""));
        assert!(!swallows("note,board", "\"hard, very\nhard, really\",1234567x8"));
        assert!(!swallows("board,note,goal", "1234567x8,\"tried\n123456x78,no good\",spiral"));
    }

    #[test]
    fn a_list_is_one_field() {
        let row = rejoined(&split(b"a,[1,2],b", Some(b',')), b',');
        assert_eq!(row, ["a", "[1,2]", "b"][..]);
    }
}
