//! Pattern databases, where the caller has some, as one more term of the score.

#[cfg(feature = "fifteen")]
pub use crate::backend::search::patterns::Estimates as Guide;

/// Without the feature there are no databases, and so no value of this type.
#[cfg(not(feature = "fifteen"))]
pub struct Guide<'a>(&'a core::convert::Infallible);

#[cfg(not(feature = "fifteen"))]
impl Guide<'_> {
    pub fn follow(&mut self, _: usize, _: u8, _: u8) -> Result<i64, crate::backend::search::Halt> {
        match *self.0 {}
    }

    pub fn deepen(&mut self) {}
}
