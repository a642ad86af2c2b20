//! Iterators that can fail.

/// The items that a function gives, up to and including its first error.
#[derive(Clone)]
pub struct UntilError<F>(Option<F>);

impl<F> UntilError<F> {
    pub fn new(next: F) -> Self {
        UntilError(Some(next))
    }
}

impl<T, E, F: FnMut() -> Result<Option<T>, E>> Iterator for UntilError<F> {
    type Item = Result<T, E>;

    fn next(&mut self) -> Option<Result<T, E>> {
        let item = self.0.as_mut()?().transpose();
        self.0.take_if(|_| !matches!(item, Some(Ok(_))));
        item
    }
}
