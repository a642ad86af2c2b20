//! What is passed over before a move, and whether it starts another answer.

use super::atoms::{Atom, Gap};
use super::words::{Class, ClassSet, Sort};

/// The listed words, list numbers, counts and signs since the last thing that was said.
#[derive(Clone, Copy, Default)]
pub struct Lead {
    /// Where its atoms start and end. Both are 0 if it has none.
    pub start: usize,
    pub end: usize,
    pub words: ClassSet,
    /// The last word, unless punctuation or a number has followed it.
    pub last_word: Option<Class>,
    /// The firmest gap since the last thing that was said.
    pub gap: Gap,
    /// Where the words start that follow its last colon, box or line break.
    pub sentence: Option<usize>,
    pub has_colon: bool,
    /// Whether a box, a code fence or a new list starts or ends in it.
    pub has_boundary: bool,
    /// Whether it ends in `>`, so that a number after it is only a bound.
    pub is_bound: bool,
    /// Whether it ends in a label, a list number or a box, which promises something.
    pub is_open: bool,
    /// Whether it holds a list's number.
    pub is_entry: bool,
    /// The number of moves that it states.
    pub count: Option<u64>,
    /// Whether that count runs on from a direction or into one, as in `right 2 steps`.
    pub count_may_repeat: bool,
}

/// How a lead ties what follows it to what came before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Link {
    Joins,
    /// It labels a board, so it joins in an answer that shows boards.
    Shows,
    /// Another answer starts.
    Splits,
    /// Its words may not stand between two moves.
    Misplaced,
}

impl Lead {
    pub fn is_empty(&self) -> bool {
        self.end == 0
    }

    /// Takes in the punctuation before an atom.
    pub fn reach(&mut self, atom: &Atom<'_>) {
        self.gap = self.gap.max(atom.gap);
        if atom.gap >= Gap::Stop {
            self.last_word = None;
        }
        if atom.gap == Gap::Line {
            self.sentence = None;
        }
    }

    /// Takes in an atom that says no move.
    pub fn pass(&mut self, atom: &Atom<'_>) {
        if self.is_empty() {
            self.start = atom.start;
        }
        self.end = atom.end;
        self.gap = self.gap.max(Gap::Space);
        match atom.sort {
            Sort::Markup => return,
            Sort::Word(class) => return self.add_word(class, atom.start),
            Sort::Sign => self.is_bound = atom.text == ">",
            Sort::Colon => self.has_colon = true,
            Sort::Boxed | Sort::Boundary => self.has_boundary = true,
            _ => {}
        }
        self.last_word = None;
        if !matches!(atom.sort, Sort::Number) {
            self.sentence = None;
        }
        self.is_open |= matches!(atom.sort, Sort::Colon | Sort::Boxed);
    }

    fn add_word(&mut self, class: Class, start: usize) {
        // "Slide the blank tile" moves the blank.
        let class = match (self.last_word, class) {
            (Some(Class::Blank), Class::Tile) => Class::Blank,
            _ => class,
        };
        if class == Class::Blank {
            self.words = self.words.without(Class::Slide);
        }
        self.words = self.words.with(class);
        self.last_word = Some(class);
        self.sentence.get_or_insert(start);
        self.is_open &= class != Class::Remark;
    }

    /// The link to `next`, from an answer that has said something.
    pub fn link(&self, continues_list: bool, next: &Atom<'_>) -> Link {
        let Lead { words, has_colon, .. } = *self;
        let is_heading = words.has(Class::Heading) || (words.has(Class::Count) && has_colon);
        let is_set_off = has_colon || self.gap == Gap::Line;
        if continues_list {
            if is_heading || self.count.is_some() { Link::Misplaced } else { Link::Joins }
        } else if is_heading || self.has_boundary {
            Link::Splits
        } else if self.count.is_some() {
            Link::Misplaced
        } else if words.is_within(ClassSet::ANYWHERE)
            || (words.meets(ClassSet::OF_STEP) && has_colon)
        {
            Link::Joins
        } else if words.has(Class::Board) && is_set_off && !next.is_direction() {
            Link::Shows
        } else if has_colon {
            Link::Splits
        } else {
            Link::Misplaced
        }
    }
}
