//! The members of one JSON object, or the items of an array. Their values stay as they were written.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::string::{String, ToString};
use std::vec::Vec;

use serde::Deserialize;
use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::fields::{Fields, MAX_FIELDS};

/// Each key with the JSON of its value. A map would lose their order, and a repeated key.
pub struct Members<'a> {
    members: Vec<(Cow<'a, str>, &'a str)>,
    /// How many of the last are paths into the others.
    paths: usize,
}

/// An array, whose keys are its positions from 1.
pub struct Items<'a>(pub Members<'a>);

impl<'a> Members<'a> {
    fn new() -> Members<'a> {
        const USUAL_MEMBERS: usize = 8;
        Members { members: Vec::with_capacity(USUAL_MEMBERS), paths: 0 }
    }

    #[inline]
    fn push<E: Error>(&mut self, name: Cow<'a, str>, value: &'a RawValue) -> Result<(), E> {
        if self.members.len() == MAX_FIELDS {
            return Err(E::custom("too many fields"));
        }
        self.members.push((name, value.get()));
        Ok(())
    }

    pub fn names(&self) -> impl Iterator<Item = &[u8]> + Clone {
        self.members.iter().map(|(name, _)| name.as_bytes())
    }

    fn get(&self, key: &str) -> Option<&'a str> {
        let mut values =
            self.members.iter().filter(|(name, _)| name == key).map(|&(_, value)| value);
        match (values.next(), values.next()) {
            (only, None) => only,
            _ => None,
        }
    }

    /// Adds a member for each chosen field that is a path, where no key has that very name.
    #[inline]
    pub fn add_paths<'p>(&mut self, paths: impl Iterator<Item = &'p str>) {
        for path in paths {
            if let Some((outer, rest)) = path.split_once('.')
                && self.get(path).is_none()
                && let Some(value) = self.get(outer).and_then(|json| follow(json, rest))
            {
                self.members.push((String::from(path).into(), value));
                self.paths += 1;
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
        Some(text) if !text.bytes().any(|byte| byte == b'\\') => text.into(),
        Some(text) => serde_json::from_str(json).map_or(text.into(), |Text(text)| text.into()),
        None => json.into(),
    }
}

/// JSON of any depth, with the escapes in its strings decoded.
pub fn unescaped(mut json: &str) -> Cow<'_, str> {
    if !json.contains('\\') {
        return json.into();
    }
    let mut plain = String::new();
    while let Some(quote) = json.find('"') {
        let mut strings =
            serde_json::Deserializer::from_str(&json[quote..]).into_iter::<&RawValue>();
        let Some(Ok(string)) = strings.next() else { break };
        plain.extend([&json[..=quote], &text_of(string.get()), "\""]);
        json = &json[quote + string.get().len()..];
    }
    (plain + json).into()
}

pub fn is_json(json: &str) -> bool {
    !json.starts_with('"')
}

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members::new())
    }
}

impl<'a> Deserialize<'a> for Items<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Members::new()).map(Items)
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a record")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        // A raw key is checked as strictly as when the record's end is sought, and `Text` is not.
        while let Some((name, value)) = map.next_entry::<&RawValue, _>()? {
            self.push(text_of(name.get()), value)?;
        }
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(value) = items.next_element()? {
            self.push((self.members.len() + 1).to_string().into(), value)?;
        }
        Ok(self)
    }
}

/// A JSON string, in which half a surrogate pair is U+FFFD. A reply that was cut within an emoji
/// has one. `serde_json` allows it only in bytes, where it is encoded as if it were a character.
struct Text(String);

impl<'a> Deserialize<'a> for Text {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_bytes(Text(String::new()))
    }
}

impl Visitor<'_> for Text {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<Self, E> {
        let mut bytes = bytes.to_vec();
        for at in 0..bytes.len() {
            if let Some(surrogate @ [0xED, 0xA0..=0xBF, _]) = bytes.get_mut(at..at + 3) {
                char::REPLACEMENT_CHARACTER.encode_utf8(surrogate);
            }
        }
        String::from_utf8(bytes).map(Text).map_err(E::custom)
    }
}

impl Fields for Members<'_> {
    fn len(&self) -> usize {
        self.members.len()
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
        text_of(self.members[at].1)
    }

    fn is_json(&self, at: usize) -> bool {
        is_json(self.members[at].1)
    }

    /// What a chosen path leads to has a role, so it is left out of the value around it.
    #[inline]
    fn skipped_text(&self, at: usize) -> Cow<'_, str> {
        let (name, json) = &self.members[at];
        if !json.starts_with(['{', '[']) {
            return text_of(json);
        }
        let mut rest = Cow::from(*json);
        for (path, value) in &self.members[self.members.len() - self.paths..] {
            if path.split_once('.').is_some_and(|(outer, _)| outer == name) {
                rest = rest.replacen(value, "null", 1).into();
            }
        }
        match rest {
            Cow::Borrowed(json) => unescaped(json),
            Cow::Owned(json) => unescaped(&json).into_owned().into(),
        }
    }

    /// A list's strings lose their escapes, and keep the quotes that set each item apart.
    fn answer(&self, place: &Range<usize>) -> Cow<'_, str> {
        let json = self.members[place.start].1;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_a_surrogate_pair_spoils_no_other_escape() {
        assert_eq!(text_of(r#""\ud83d\n\ud83e\udde9\udde9""#), "\u{fffd}\n🧩\u{fffd}");
        assert_eq!(unescaped(r#"{"a\ud83d":["b\ngoal", 1]}"#), "{\"a\u{fffd}\":[\"b\ngoal\", 1]}");
    }

    #[test]
    fn a_chosen_path_is_no_part_of_the_skipped_text() {
        let mut members: Members = serde_json::from_str(r#"{"m":{"a":["goal"],"b":2}}"#).unwrap();
        members.add_paths(["m.a.0", "m.c"].into_iter());
        assert_eq!([members.text(1), members.skipped_text(0)], ["goal", r#"{"a":[null],"b":2}"#]);
    }
}
