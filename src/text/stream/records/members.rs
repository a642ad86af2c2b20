//! The members of one JSON object, with `serde_json`. Their values stay as they were written.

use std::borrow::Cow;
use std::fmt;
use std::vec::Vec;

use serde::Deserialize;
use serde::de::{Deserializer, Error, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::columns::{Columns, MAX_FIELDS};
use super::fields::{Fields, Roles};

#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

pub struct Members<'a>(Vec<(Text<'a>, &'a RawValue)>);

impl Members<'_> {
    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().map(|(Text(name), _)| name.as_ref())
    }
}

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::with_capacity(8)))
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            if self.0.len() == MAX_FIELDS {
                return Err(A::Error::custom("more than 131,072 fields"));
            }
            self.0.push(member);
        }
        Ok(self)
    }
}

impl Fields for Members<'_> {
    #[inline]
    fn text(&self, at: usize) -> Cow<'_, str> {
        let raw = self.0[at].1.get();
        match within_quotes(raw) {
            Some(text) if !text.contains('\\') => text.into(),
            // Half a surrogate pair is no text, so it stays as it was written.
            Some(text) => serde_json::from_str(raw).map_or(text.into(), |Text(text)| text),
            None => raw.into(),
        }
    }

    fn is_json(&self, at: usize) -> bool {
        !self.0[at].1.get().starts_with('"')
    }
}

fn within_quotes(raw: &str) -> Option<&str> {
    raw.strip_prefix('"')?.strip_suffix('"')
}

/// Takes only the fields with a role from an object that has just these columns.
struct RolesOf<'a>(&'a Columns);

impl<'a> Visitor<'a> for RolesOf<'_> {
    type Value = Roles<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the last object's keys")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let (roles, mut texts) = (self.0.roles(), Roles::default());
        for (at, name) in self.0.names.iter().enumerate() {
            if map.next_key()? != Some(name.as_bytes()) {
                return Err(A::Error::custom("other keys"));
            } else if let Some(role) = roles.iter().position(|&role| role == Some(&(at..at + 1))) {
                let raw = map.next_value::<&RawValue>()?.get();
                texts[role] = within_quotes(raw).unwrap_or(raw).as_bytes();
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        Ok(texts)
    }
}

/// The fields with a role in the object that starts `bytes`, and the object's length.
#[inline]
pub fn roles<'a>(bytes: &'a [u8], columns: &Columns) -> Option<(Roles<'a>, usize)> {
    let mut parser = serde_json::Deserializer::from_slice(bytes);
    let texts = parser.deserialize_map(RolesOf(columns)).ok()?;
    let object = &bytes[..parser.into_iter::<IgnoredAny>().byte_offset()];
    (object.is_ascii() || str::from_utf8(object).is_ok()).then_some((texts, object.len()))
}
