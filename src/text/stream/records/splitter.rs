//! Bytes to the fields of one CSV record, with `csv-core`, which never waits for input.

use std::borrow::Cow;
use std::ops::Range;
use std::string::String;
use std::vec;
use std::vec::Vec;

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::columns::MAX_FIELDS;
use super::fields::Fields;
use crate::text::stream::lines::{MAX_LEN, text_of};

pub struct Splitter {
    parser: csv_core::Reader,
    pub delimiter: char,
    /// The record so far: its fields' bytes and ends, and how many of each there are.
    bytes: Vec<u8>,
    ends: Vec<usize>,
    byte_count: usize,
    pub field_count: usize,
}

impl Splitter {
    pub fn new(delimiter: char) -> Splitter {
        let parser = ReaderBuilder::new().delimiter(delimiter as u8).build();
        Splitter {
            parser,
            delimiter,
            bytes: vec![0; 256],
            ends: vec![0; 16],
            byte_count: 0,
            field_count: 0,
        }
    }

    /// Takes input until the record ends. Returns how much it took, and whether the record ended.
    #[inline]
    pub fn feed(&mut self, input: &[u8]) -> (usize, bool) {
        let mut taken = 0;
        // To the parser, empty input is the end of the file.
        while taken < input.len() && !self.is_too_large() {
            let (bytes, ends) =
                (&mut self.bytes[self.byte_count..], &mut self.ends[self.field_count..]);
            let (result, read, written, ended) =
                self.parser.read_record(&input[taken..], bytes, ends);
            taken += read;
            self.byte_count += written;
            self.field_count += ended;
            match result {
                ReadRecordResult::Record => return (taken, true),
                ReadRecordResult::OutputFull => self.bytes.resize(self.bytes.len() + (16 << 10), 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * self.ends.len(), 0),
                _ => {}
            }
        }
        (taken, false)
    }

    pub fn is_too_large(&self) -> bool {
        self.byte_count > MAX_LEN || self.field_count > MAX_FIELDS
    }

    pub fn clear(&mut self) {
        (self.byte_count, self.field_count) = (0, 0);
    }

    pub fn texts(&self) -> impl Iterator<Item = Cow<'_, str>> {
        (0..self.field_count).map(|at| self.text(at))
    }

    /// The bytes of one field, or of several that are one byte each. Otherwise there are none.
    #[inline]
    pub fn packed(&self, fields: Option<&Range<usize>>) -> &[u8] {
        let Some(fields) = fields else { return &[] };
        let (start, ends) = (self.start_of(fields.start), &self.ends[fields.clone()]);
        let is_packed = ends.len() == 1 || (start + 1..).zip(ends).all(|(next, &end)| next == end);
        if is_packed { &self.bytes[start..ends[ends.len() - 1]] } else { &[] }
    }

    #[inline]
    fn start_of(&self, field: usize) -> usize {
        field.checked_sub(1).map_or(0, |before| self.ends[before])
    }

    /// Forgets a record that may not have ended.
    pub fn reset(&mut self) {
        self.parser.reset();
        self.clear();
    }

    /// The fields of a line by itself.
    pub fn split(&mut self, line: &str) -> Vec<String> {
        self.feed(line.as_bytes());
        self.feed(b"\n");
        let fields = self.texts().map(Into::into).collect();
        self.reset();
        fields
    }

    /// The fields, with those joined again that are one list without quotes: `[1,2,3]`.
    pub fn rejoined(&self) -> Vec<String> {
        let (mut fields, mut depth, mut is_quoted) = (Vec::<String>::new(), 0, false);
        for field in self.texts() {
            match fields.last_mut().filter(|_| depth > 0 || is_quoted) {
                Some(last) => last.extend([self.delimiter].into_iter().chain(field.chars())),
                None => fields.push(field.as_ref().into()),
            }
            depth += field.matches(['[', '{', '(']).count();
            depth = depth.saturating_sub(field.matches([']', '}', ')']).count());
            // After a space, a quote is only text to the parser.
            is_quoted ^=
                (is_quoted || field.starts_with(" \"")) && field.matches('"').count() % 2 == 1;
        }
        fields
    }
}

impl Fields for Splitter {
    #[inline]
    fn text(&self, at: usize) -> Cow<'_, str> {
        let Some(&end) = self.ends[..self.field_count].get(at) else { return "".into() };
        text_of(&self.bytes[self.start_of(at)..end])
    }
}
