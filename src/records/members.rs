//! The members of one JSON object. Their values stay as they were written.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::string::String;
use std::vec::Vec;

use serde::Deserialize;
use serde::de::{Deserializer, Error, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::fields::{Fields, MAX_FIELDS};

#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// Each key with the JSON of its value. A map would lose their order, and a repeated key.
pub struct Members<'a>(Vec<(Cow<'a, str>, &'a str)>);

impl<'a> Members<'a> {
    pub fn names(&self) -> impl Iterator<Item = &[u8]> + Clone {
        self.0.iter().map(|(name, _)| name.as_bytes())
    }

    fn get(&self, key: &str) -> Option<&'a str> {
        let mut values = self.0.iter().filter(|(name, _)| name == key).map(|&(_, value)| value);
        values.next().filter(|_| values.next().is_none())
    }

    /// Adds a member for each chosen field that is a path, where no key has that very name.
    #[inline]
    pub fn add_paths<'p>(&mut self, paths: impl Iterator<Item = &'p str>) {
        for path in paths {
            let nested = path.split_once('.').filter(|_| self.get(path).is_none());
            if let Some(value) = nested.and_then(|(outer, rest)| follow(self.get(outer)?, rest)) {
                self.0.push((String::from(path).into(), value));
            }
        }
    }
}

/// The JSON at a path of keys and of positions from 0, with `.` between them.
pub fn follow<'a>(json: &'a str, path: &str) -> Option<&'a str> {
    path.split('.').try_fold(json, |json, step| match serde_json::from_str::<Members>(json) {
        Ok(members) => members.get(step),
        Err(_) => Some(
            serde_json::from_str::<Vec<&RawValue>>(json)
                .ok()?
                .get(step.parse::<usize>().ok()?)?
                .get(),
        ),
    })
}

/// A string's text, or the JSON of any other value.
#[inline]
pub fn text_of(json: &str) -> Cow<'_, str> {
    match json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(text) if !text.contains('\\') => text.into(),
        // Half a surrogate pair is no text, so it stays as it was written.
        Some(text) => serde_json::from_str(json).map_or(text.into(), |Text(text)| text),
        None => json.into(),
    }
}

pub fn is_json(json: &str) -> bool {
    !json.starts_with('"')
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
        while let Some((Text(name), value)) = map.next_entry::<_, &RawValue>()? {
            if self.0.len() == MAX_FIELDS {
                return Err(A::Error::custom("too many fields"));
            }
            self.0.push((name, value.get()));
        }
        Ok(self)
    }
}

impl Fields for Members<'_> {
    fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    fn bytes(&self, at: usize) -> Cow<'_, [u8]> {
        match self.text(at) {
            Cow::Borrowed(text) => text.as_bytes().into(),
            Cow::Owned(text) => text.into_bytes().into(),
        }
    }

    #[inline]
    fn text(&self, at: usize) -> Cow<'_, str> {
        text_of(self.0[at].1)
    }

    fn is_json(&self, at: usize) -> bool {
        is_json(self.0[at].1)
    }

    /// A list's strings lose their escapes, and keep the quotes that set each item apart.
    fn answer(&self, place: &Range<usize>) -> Cow<'_, str> {
        let json = self.0[place.start].1;
        let items = (place.len() == 1 && json.starts_with('[') && json.contains('\\'))
            .then(|| serde_json::from_str::<Vec<&RawValue>>(json));
        let Some(Ok(items)) = items else { return self.joined(place) };
        let item = |item: &&RawValue| match item.get() {
            json if is_json(json) => String::from(json),
            json => ["\"", &text_of(json), "\""].concat(),
        };
        ["[", &items.iter().map(item).collect::<Vec<_>>().join(", "), "]"].concat().into()
    }
}
