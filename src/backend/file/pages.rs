//! The body of a pattern table, in pages that are each checked when first read.
//!
//! A search reads millions of entries, too many to check a block for each as a complete table does.

use alloc::boxed::Box;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::blocks::checksum;
use super::error::TableError;

pub const PAGE_LEN: usize = 4096;

pub struct Pages<'a> {
    /// Not to be believed, but where it has been checked.
    pub body: &'a [u8],
    /// The offset of the body in the file.
    start: usize,
    checksums: &'a [[u8; 4]],
    header_checksum: u32,
    /// A bit for each page that is known to match its checksum.
    sound: Box<[AtomicU32]>,
}

impl<'a> Pages<'a> {
    pub fn new(
        file: &'a [u8],
        start: usize,
        checksums: &'a [[u8; 4]],
        header_checksum: u32,
    ) -> Self {
        let sound = (0..checksums.len().div_ceil(32)).map(|_| AtomicU32::new(0)).collect();
        Pages { body: &file[start..], start, checksums, header_checksum, sound }
    }

    #[inline(always)]
    pub fn check_byte(&self, offset: usize) -> Result<(), TableError> {
        let page = offset / PAGE_LEN;
        if offset >= self.body.len() {
            Err(TableError::Inconsistent)
        } else if self.sound[page / 32].load(Relaxed) >> (page % 32) & 1 == 0 {
            self.check_page(page)
        } else {
            Ok(())
        }
    }

    /// The first `len` bytes of the body.
    pub fn check(&self, len: usize) -> Result<&'a [u8], TableError> {
        let bytes = self.body.get(..len).ok_or(TableError::Inconsistent)?;
        (0..len.div_ceil(PAGE_LEN)).try_for_each(|page| self.check_page(page))?;
        Ok(bytes)
    }

    #[cold]
    fn check_page(&self, page: usize) -> Result<(), TableError> {
        let (start, end) = (page * PAGE_LEN, self.body.len().min((page + 1) * PAGE_LEN));
        let found = checksum(self.header_checksum, page, &self.body[start..end]);
        if found.to_le_bytes() != self.checksums[page] {
            return Err(TableError::Damaged { start: self.start + start, end: self.start + end });
        }
        // Not every target has `fetch_or`. A bit that is lost to a race costs only a second check.
        let word = &self.sound[page / 32];
        word.store(word.load(Relaxed) | 1 << (page % 32), Relaxed);
        Ok(())
    }
}
