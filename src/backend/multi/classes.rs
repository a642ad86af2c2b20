//! Boards that one push joins, taken as one.
//!
//! Pushes alternate between the two axes. So it does not matter where in its row the blank is, if the
//! next push goes along that row. Such boards make a *class*: the blank's *line*, and a *word* that
//! lists the other cells line by line. Choosing the blank's *place* in its line crosses to a class of
//! the other axis.
//!
//! ```text
//! a b c d                      a b c d
//! e f g       place 1 gives    e . f g     which is line 1 of the columns, with the word
//! h i j k                      h i j k     aehl bim cfjn dgko
//! l m n o                      l m n o
//! ```
//!
//! A word has a colour of two bits for each tile. Three tiles have colour 0, and four each of the others.

use alloc::vec;
use alloc::vec::Vec;
use std::sync::OnceLock;

/// 15! / (3! 4! 4! 4!)
pub const WORDS: usize = 15_765_750;

/// The bits of one line's words, rounded up to whole `u64`s.
pub const PLANE_BITS: usize = WORDS.next_multiple_of(64);

/// A database has a plane for each line of its target's axis, and then for each of the other axis.
pub const DATABASE_BITS: usize = 8 * PLANE_BITS;

/// The word of the class that is reached by putting the blank at `place`. Its line is `place`.
#[inline(always)]
pub fn cross(word: u32, line: u8, place: u8) -> u32 {
    Crossing::new(line, place).of(word)
}

/// The part of [`cross`] that does not depend on the word.
#[derive(Clone, Copy)]
pub struct Crossing {
    opened: Gap,
    closed: Gap,
}

impl Crossing {
    #[inline(always)]
    pub fn new(line: u8, place: u8) -> Crossing {
        Crossing { opened: Gap::at(4 * line + place), closed: Gap::at(4 * place + line) }
    }

    #[inline(always)]
    pub fn of(self, word: u32) -> u32 {
        self.closed.close(transposed(self.opened.open(word)))
    }
}

/// The blank's cell, as a mask of the colours before it.
#[derive(Clone, Copy)]
pub struct Gap(u32);

impl Gap {
    #[inline(always)]
    pub fn at(cell: u8) -> Gap {
        Gap((1 << (2 * cell)) - 1)
    }

    #[inline(always)]
    pub fn open(self, word: u32) -> u32 {
        word & self.0 | (word & !self.0) << 2
    }

    #[inline(always)]
    pub fn close(self, cells: u32) -> u32 {
        cells & self.0 | cells >> 2 & !self.0
    }
}

#[inline(always)]
pub fn transposed(cells: u32) -> u32 {
    let swap = |cells: u32, mask: u32, distance: u32| {
        let differences = (cells ^ cells >> distance) & mask;
        cells ^ differences ^ differences << distance
    };
    // Within each 2×2 block, and then between the blocks.
    swap(swap(cells, 0x00CC_00CC, 6), 0x0000_F0F0, 12)
}

/// Numbers the words in ascending order, by one lookup for each half.
pub struct Ranks {
    /// By the high seven colours: how many words have lower ones.
    before: Vec<u32>,
    /// By the low eight: their rank among the orders of the same colours.
    within: Vec<u16>,
}

impl Ranks {
    /// The one copy, which is made on first use.
    pub fn shared() -> &'static Ranks {
        static RANKS: OnceLock<Ranks> = OnceLock::new();
        RANKS.get().unwrap_or_else(|| {
            // A process that forked while the cell was locked would wait for it for ever.
            let ranks = Ranks::new();
            RANKS.get_or_init(|| ranks)
        })
    }

    fn new() -> Ranks {
        let of_byte: [u16; 256] = core::array::from_fn(|byte| census(byte as u32));
        let census = |half: usize| usize::from(of_byte[half & 255] + of_byte[half >> 8]);
        let mut orders = vec![0_u16; 0x900];
        let within = (0..1 << 16).map(|low| {
            orders[census(low)] += 1;
            orders[census(low)] - 1
        });
        let within = within.collect();
        let mut words = 0;
        let before = (0..1 << 14).map(|high| {
            // A nibble's top bit is set just when it counts more than four.
            let fits = (census(high) + 0x333) & 0x888 == 0;
            let endings = if fits { orders[usize::from(FULL_CENSUS) - census(high)] } else { 0 };
            words += u32::from(endings);
            words - u32::from(endings)
        });
        Ranks { before: before.collect(), within }
    }

    #[inline(always)]
    pub fn of(&self, word: u32) -> u32 {
        self.before[(word >> 16) as usize] + u32::from(self.within[word as u16 as usize])
    }
}

/// The [`census`] of every word.
pub const FULL_CENSUS: u16 = 0x444;

/// How often colours 1, 2 and 3 occur, in a nibble each.
pub fn census(mut word: u32) -> u16 {
    let mut counts = 0;
    while word != 0 {
        counts += [0, 1, 0x10, 0x100][word as usize & 3];
        word >>= 2;
    }
    counts
}
