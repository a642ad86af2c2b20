//! `--keep`: the input's fields, in front of ours.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::rc::Rc;

use anyhow::{Result, bail};
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;
use tilebase::records::{Field, Selector};

use crate::console::Console;

/// Names are bytes, since a CSV's need not be UTF-8.
pub type Names = Rc<[Vec<u8>]>;

pub struct Keep {
    wanted: Vec<Selector>,
    /// The names in our own output.
    ours: Vec<&'static str>,
    /// Whether the output is JSON, which can hold only UTF-8.
    pub needs_utf8: bool,
    /// Whether the input started with one.
    pub has_byte_order_mark: bool,
    /// The plan for the last record's fields, which the next one usually shares.
    plan: Option<Plan>,
    has_noted_absence: bool,
}

struct Plan {
    /// The name of each field of the input, and whether it has a role.
    input: Vec<(String, bool)>,
    names: Names,
    origins: Vec<Origin>,
}

enum Origin {
    Field(usize),
    /// A path into JSON, or else a field that the record lacks.
    Path(Selector),
    Line,
    File,
}

/// Names and values, in order.
#[derive(Clone, Default)]
pub struct Kept {
    pub names: Names,
    values: Vec<Value>,
    /// Whether their input started with one. Excel then needs it to read them back as UTF-8.
    pub has_byte_order_mark: bool,
}

#[derive(Clone)]
enum Value {
    Field(Field),
    File(Option<String>),
    Line(u64),
    Absent,
}

impl Keep {
    pub fn new(wanted: Vec<Selector>) -> Keep {
        let ours = vec!["board", "goal", "line", "error"];
        Keep {
            wanted,
            ours,
            needs_utf8: false,
            has_byte_order_mark: false,
            plan: None,
            has_noted_absence: false,
        }
    }

    /// `is_json` is `None` if the format has no fields. `ours` are more names
    /// that a kept field may not have.
    pub fn prepare(
        &mut self,
        is_json: Option<bool>,
        formats: &str,
        ours: &[&'static str],
    ) -> Result<()> {
        if !self.wanted.is_empty() && is_json.is_none() {
            bail!("--keep needs --format {formats}");
        }
        self.needs_utf8 = is_json == Some(true);
        self.ours.extend(ours);
        Ok(())
    }

    /// The names that are known without a record.
    pub fn columns(&self) -> Kept {
        self.kept(self.plan(&[]).names, Vec::new())
    }

    fn kept(&self, names: Names, values: Vec<Value>) -> Kept {
        Kept {
            names,
            values,
            has_byte_order_mark: self.has_byte_order_mark && !self.wanted.is_empty(),
        }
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
        let fits = |plan: &Plan| {
            let planned = plan.input.iter().map(|(name, has_role)| (name.as_str(), *has_role));
            Iterator::eq(planned, fields.iter().map(|field| (field.name.as_str(), field.has_role)))
        };
        let plan = self.plan.take().filter(fits).unwrap_or_else(|| self.plan(&fields));
        let mut absent = None;
        let mut values: Vec<Value> = (plan.origins.iter())
            .map(|origin| match origin {
                Origin::Path(path) => {
                    path.find_nested(&fields).map(Value::Field).unwrap_or_else(|| {
                        absent = absent.or(Some(path));
                        Value::Absent
                    })
                }
                Origin::Line => Value::Line(line),
                Origin::File => Value::File(file.map(String::from)),
                Origin::Field(_) => Value::Absent,
            })
            .collect();
        let mut fields: Vec<Option<Field>> = fields.into_iter().map(Some).collect();
        for (value, origin) in values.iter_mut().zip(&plan.origins) {
            if let Origin::Field(at) = *origin {
                *value = fields[at].take().map_or(Value::Absent, Value::Field);
            }
        }
        if let Some(name) = absent
            && !std::mem::replace(&mut self.has_noted_absence, true)
        {
            let file = file.map_or(String::new(), |file| format!("{file}: "));
            console
                .note(format_args!("{file}line {line}: there is no field \"{name}\" to keep"))?;
        }
        let names = self.plan.insert(plan).names.clone();
        Ok(self.kept(names, values))
    }

    fn plan(&self, fields: &[Field]) -> Plan {
        let input_names: Vec<&str> = fields.iter().map(|field| &*field.name).collect();
        let mut kept = Vec::new();
        let mut is_kept = vec![false; fields.len()];
        for selector in &self.wanted {
            let name = selector.to_string();
            let places =
                if name == "all" { Some(0..fields.len()) } else { selector.find(&input_names) };
            let Some(places) = places else {
                let origin = match &*name {
                    "line" => Origin::Line,
                    "file" => Origin::File,
                    _ => Origin::Path(selector.clone()),
                };
                kept.push((name.into_bytes(), origin));
                continue;
            };
            for at in places.filter(|&at| name != "all" || !fields[at].has_role) {
                if !std::mem::replace(&mut is_kept[at], true) {
                    kept.push((fields[at].bytes().0.into(), Origin::Field(at)));
                }
            }
        }
        let mut taken = BTreeMap::<Vec<u8>, usize>::new();
        let unique = |(name, origin): &(Vec<u8>, Origin)| {
            let is_ours = self.ours.iter().any(|ours| ours.as_bytes() == name)
                && !matches!(origin, Origin::Line);
            let mut name = if is_ours { [b"input_", &name[..]].concat() } else { name.clone() };
            while let Some(times) = taken.get_mut(&name) {
                *times += 1;
                name.extend(format!("_{times}").bytes());
            }
            taken.insert(name.clone(), 1);
            name
        };
        Plan {
            input: fields.iter().map(|field| (field.name.clone(), field.has_role)).collect(),
            names: kept.iter().map(unique).collect(),
            origins: kept.into_iter().map(|(_, origin)| origin).collect(),
        }
    }
}

impl Kept {
    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    /// Makes `file` name another file than the board's.
    pub fn set_file(&mut self, name: &str) {
        for value in &mut self.values {
            if let Value::File(file) = value {
                *file = Some(name.into());
            }
        }
    }

    pub fn is_utf8(&self) -> bool {
        self.names.iter().all(|name| str::from_utf8(name).is_ok())
            && self.cells().all(|cell| str::from_utf8(&cell).is_ok())
    }

    /// The values, as the cells of CSV.
    pub fn cells(&self) -> impl Iterator<Item = Cow<'_, [u8]>> {
        self.values.iter().map(|value| match value {
            Value::Field(field) if !field.is_json => field.bytes().1.into(),
            Value::File(Some(name)) => name.as_bytes().into(),
            other => Some(other.json())
                .filter(|json| json != "null")
                .unwrap_or_default()
                .into_bytes()
                .into(),
        })
    }

    /// For an object that has its line already.
    pub fn without_line(self) -> Kept {
        let members = self.names.iter().cloned().zip(self.values);
        let (names, values): (Vec<_>, _) =
            members.filter(|(_, value)| !matches!(value, Value::Line(_))).unzip();
        Kept { names: names.into(), values, has_byte_order_mark: self.has_byte_order_mark }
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
        serializer.collect_map(
            self.names.iter().map(|name| String::from_utf8_lossy(name)).zip(&self.values),
        )
    }
}

impl Value {
    /// A value that is no string, on one line.
    fn json(&self) -> String {
        match self {
            // JSON has line breaks only between its tokens.
            Value::Field(field) => field.text.split(['\n', '\r']).map(str::trim_ascii).collect(),
            Value::Line(line) => line.to_string(),
            Value::File(_) | Value::Absent => "null".into(),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Value::Field(field) if !field.is_json => serializer.serialize_str(&field.text),
            Value::File(Some(name)) => serializer.serialize_str(name),
            _ => RawValue::from_string(self.json())
                .map_err(serde::ser::Error::custom)?
                .serialize(serializer),
        }
    }
}
