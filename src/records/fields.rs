//! What CSV and JSON have in common.

use std::borrow::Cow;
use std::ops::Range;

use csv::ByteRecord;

use crate::text::lines::text_of;

/// Enough for a cell each of the largest board and its goal.
pub const MAX_FIELDS: usize = 1 << 17;

/// A row of CSV, or an object of JSON.
pub trait Fields {
    fn len(&self) -> usize;

    /// A field's text, which need not be UTF-8. It is empty if the record is too short.
    fn bytes(&self, at: usize) -> Cow<'_, [u8]>;

    #[inline]
    fn text(&self, at: usize) -> Cow<'_, str> {
        match self.bytes(at) {
            Cow::Borrowed(bytes) => text_of(bytes),
            Cow::Owned(bytes) => text_of(&bytes).into_owned().into(),
        }
    }

    /// Whether the text is JSON as it was written.
    fn is_json(&self, _: usize) -> bool {
        false
    }

    /// The text of a field that has no role, as the check should see it.
    #[inline]
    fn skipped_text(&self, at: usize) -> Cow<'_, str> {
        self.text(at)
    }

    /// The text of an answer.
    fn answer(&self, place: &Range<usize>) -> Cow<'_, str> {
        self.joined(place)
    }

    #[inline]
    fn joined(&self, place: &Range<usize>) -> Cow<'_, str> {
        let mut text = self.text(place.start);
        for at in place.start + 1..place.end {
            text.to_mut().extend([",", &self.text(at)]);
        }
        text
    }
}

impl Fields for ByteRecord {
    fn len(&self) -> usize {
        self.len()
    }

    #[inline]
    fn bytes(&self, at: usize) -> Cow<'_, [u8]> {
        self.get(at).unwrap_or_default().into()
    }
}
