//! `--keep`: the input's fields, in front of ours.

use std::borrow::Cow;
use std::collections::BTreeMap;

use anyhow::{Result, bail};
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;
use tilebase::records::{Field, Selector};

use crate::console::Console;

pub struct Keep {
    wanted: Vec<Selector>,
    /// The names in our own output.
    ours: Vec<&'static str>,
    has_noted_absence: bool,
}

/// Names and values, in order.
#[derive(Clone, Default)]
pub struct Kept(Vec<(String, Value)>);

#[derive(Clone)]
enum Value {
    Text(String),
    Json(String),
    Absent,
    Line(u64),
}

impl Keep {
    pub fn new(wanted: Vec<Selector>) -> Keep {
        Keep { wanted, ours: vec!["board", "goal", "line", "error"], has_noted_absence: false }
    }

    pub fn require(&self, has_fields: bool, formats: &str) -> Result<()> {
        if !self.wanted.is_empty() && !has_fields {
            bail!("--keep needs --format {formats}");
        }
        Ok(())
    }

    /// Adds to the names that a kept field may not have.
    pub fn avoid(&mut self, names: &[&'static str]) {
        self.ours.extend(names);
    }

    /// The names that are known without a record.
    pub fn columns(&self) -> Kept {
        self.pick(&[], 0, None).0
    }

    pub fn select(
        &mut self,
        fields: Vec<Field>,
        line: u64,
        file: Option<&str>,
        console: &mut Console,
    ) -> Result<Kept> {
        if self.wanted.is_empty() {
            return Ok(Kept::default());
        }
        let (kept, absent) = self.pick(&fields, line, file);
        if let Some(name) = absent
            && !std::mem::replace(&mut self.has_noted_absence, true)
        {
            let file = file.map_or(String::new(), |file| format!("{file}: "));
            console.note(format_args!("{file}line {line}: there is no field {name:?} to keep"))?;
        }
        Ok(kept)
    }

    /// The wanted fields, and the first that is absent.
    fn pick(&self, fields: &[Field], line: u64, file: Option<&str>) -> (Kept, Option<String>) {
        let names: Vec<&str> = fields.iter().map(|field| &*field.name).collect();
        let (mut kept, mut absent) = (Vec::new(), None);
        let mut is_kept = vec![false; fields.len()];
        let mut taken = BTreeMap::<String, usize>::new();
        let mut add = |name: &str, value: Value| {
            let is_ours = self.ours.contains(&name) && !matches!(value, Value::Line(_));
            let mut name = if is_ours { format!("input_{name}") } else { name.to_owned() };
            while let Some(times) = taken.get_mut(&name) {
                *times += 1;
                name = format!("{name}_{times}");
            }
            taken.insert(name.clone(), 1);
            kept.push((name, value));
        };
        for selector in &self.wanted {
            let name = selector.to_string();
            let places = match (&*name, selector.find(&names)) {
                ("all", _) => 0..fields.len(),
                (_, Some(places)) => places,
                (name, None) => {
                    add(
                        name,
                        match name {
                            "line" => Value::Line(line),
                            "file" => file.map_or(Value::Absent, |file| Value::Text(file.into())),
                            _ => {
                                absent.get_or_insert_with(|| name.to_owned());
                                Value::Absent
                            }
                        },
                    );
                    continue;
                }
            };
            for at in places.filter(|&at| name != "all" || !fields[at].has_role) {
                if !std::mem::replace(&mut is_kept[at], true) {
                    let value = if fields[at].is_json { Value::Json } else { Value::Text };
                    add(&fields[at].name, value(fields[at].text.clone()));
                }
            }
        }
        (Kept(kept), absent)
    }
}

impl Kept {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn cells(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.cell()))
    }

    /// For an object that has its line already.
    pub fn without_line(mut self) -> Kept {
        self.0.retain(|(_, value)| !matches!(value, Value::Line(_)));
        self
    }

    /// Prints one object, with these members and then those of `ours`.
    pub fn json(&self, ours: &impl Serialize, console: &mut Console) -> Result<()> {
        #[derive(Serialize)]
        struct Both<'a, Ours> {
            #[serde(flatten)]
            kept: &'a Kept,
            #[serde(flatten)]
            ours: &'a Ours,
        }
        if self.is_empty() { console.json(ours) } else { console.json(&Both { kept: self, ours }) }
    }
}

impl Serialize for Kept {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl Value {
    fn text(&self) -> Cow<'_, str> {
        match self {
            Value::Text(text) => text.into(),
            // JSON has line breaks only between its tokens.
            Value::Json(json) => {
                json.split(['\n', '\r']).map(str::trim_ascii).collect::<String>().into()
            }
            Value::Absent => "null".into(),
            Value::Line(line) => line.to_string().into(),
        }
    }

    fn cell(&self) -> Cow<'_, str> {
        let text = self.text();
        if text == "null" && !matches!(self, Value::Text(_)) { "".into() } else { text }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Value::Text(text) => serializer.serialize_str(text),
            _ => RawValue::from_string(self.text().into())
                .map_err(serde::ser::Error::custom)?
                .serialize(serializer),
        }
    }
}
