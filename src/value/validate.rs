//! The one check that every board passes on its way in.

use core::fmt;

use crate::rules::figures::fill;
use crate::rules::pad::pad;
use crate::rules::{Position, Shape, Size};

/// Why some cells are not a board. Tiles are numbered from 1, and 0 is the blank.
///
/// ```
/// use tilebase::{Board, BoardError};
///
/// let error = Board::new([1, 2, 3, 4, 5, 5, 7, 8, 0]).unwrap_err();
/// assert!(matches!(error, BoardError::Repeated { tile: 5, missing: 6, .. }));
/// assert_eq!(error.to_string(), "tile 5 appears twice, and 6 is missing");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError<Tile = u8, Sides = Shape> {
    /// There are too many cells, or too few.
    #[non_exhaustive]
    CellCount {
        /// How many cells there are.
        found: usize,
        /// The shape that they should fill.
        shape: Sides,
        /// The absent tile, if there is exactly one.
        missing: Option<Tile>,
    },
    /// A tile's number is too high for the shape.
    #[non_exhaustive]
    OutOfRange {
        /// The first such tile.
        tile: Tile,
        /// The board's shape.
        shape: Sides,
    },
    /// A tile appears more than once, and so another is absent.
    #[non_exhaustive]
    Repeated {
        /// The first tile to appear again.
        tile: Tile,
        /// How many times it appears.
        times: usize,
        /// The lowest absent tile.
        missing: Tile,
    },
    /// The cells are a board, but of another shape.
    #[non_exhaustive]
    OtherShape {
        /// Their shape.
        found: Sides,
        /// The shape that they should have.
        wanted: Sides,
    },
}

/// Why some cells are not a [`Puzzle`](crate::Puzzle): a [`BoardError`] with room for any size.
///
/// It needs the `alloc` feature.
#[cfg(feature = "alloc")]
pub type PuzzleError = BoardError<u16, Size>;

#[inline]
pub const fn position(shape: Shape, cells: &[u8]) -> Result<Position, BoardError> {
    match tiles_and_blank(shape, shape.cell_count(), cells) {
        Ok((tiles, blank)) => Ok(Position { tiles, blank, shape }),
        Err(error) => Err(error),
    }
}

/// The fields of a [`Position`], for a `shape` of `count` cells, which is at most 16.
#[inline(always)]
pub const fn tiles_and_blank<Sides: Copy>(
    shape: Sides,
    count: usize,
    cells: &[u8],
) -> Result<(u64, u8), BoardError<u8, Sides>> {
    if cells.len() != count {
        let missing = only_absent_tile(count, cells);
        return Err(BoardError::CellCount { found: cells.len(), shape, missing });
    }
    let mut tiles = 0;
    let mut blank = 0;
    let mut seen = 0_u32;
    let mut at = 0;
    let mut shift = 0;
    while at < cells.len() {
        let tile = cells[at];
        if tile as usize >= cells.len() {
            return Err(BoardError::OutOfRange { tile, shape });
        }
        if seen >> tile & 1 == 1 {
            let missing = absent_tiles(count, cells).trailing_zeros() as u8;
            return Err(BoardError::Repeated { tile, times: occurrences(tile, cells), missing });
        }
        seen |= 1 << tile;
        if tile == 0 {
            blank = at as u8;
        } else {
            tiles |= (tile as u64 - 1) << shift;
            shift += 4;
        }
        at += 1;
    }
    Ok((tiles, blank))
}

const fn only_absent_tile(count: usize, cells: &[u8]) -> Option<u8> {
    let absent = absent_tiles(count, cells);
    if absent.is_power_of_two() { Some(absent.trailing_zeros() as u8) } else { None }
}

/// A bit for each tile below `count` that is not among `cells`.
const fn absent_tiles(count: usize, cells: &[u8]) -> u32 {
    let mut absent = 0;
    let mut tile = 0;
    while tile < count as u8 {
        absent |= ((occurrences(tile, cells) == 0) as u32) << tile;
        tile += 1;
    }
    absent
}

const fn occurrences(tile: u8, mut cells: &[u8]) -> usize {
    let mut times = 0;
    while let [first, rest @ ..] = cells {
        times += (*first == tile) as usize;
        cells = rest;
    }
    times
}

/// [`position`] for any size, in linear time. It gives the blank's cell.
#[cfg(feature = "alloc")]
pub fn blank_among(shape: Size, cells: &[u16]) -> Result<u16, PuzzleError> {
    let mut times = alloc::vec![0; shape.cell_count()];
    let mut fault = None;
    for &tile in cells {
        let seen = times.get_mut(usize::from(tile)).map(|seen| core::mem::replace(seen, *seen + 1));
        fault = fault.or((seen != Some(0)).then_some(tile));
    }
    let mut absent = (0..).zip(&times).filter_map(|(tile, &times)| (times == 0).then_some(tile));
    if cells.len() != times.len() {
        let missing = match (absent.next(), absent.next()) {
            (only, None) => only,
            _ => None,
        };
        return Err(BoardError::CellCount { found: cells.len(), shape, missing });
    }
    match fault.map(|tile| (tile, times.get(usize::from(tile)))) {
        None => Ok(cells.iter().take_while(|&&tile| tile != 0).count() as u16),
        Some((tile, None)) => Err(BoardError::OutOfRange { tile, shape }),
        Some((tile, Some(&times))) => {
            Err(BoardError::Repeated { tile, times, missing: absent.next().unwrap_or(0) })
        }
    }
}

impl<Tile: Copy + Into<u16>, Sides: Copy + Into<Size>> fmt::Display for BoardError<Tile, Sides> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = |tile: Tile| usize::from(tile.into());
        pad(f, &|f| {
            let missing = match *self {
                BoardError::CellCount { found, shape, missing } => {
                    let size = shape.into();
                    fill(f, if found == 1 { "found {} cell" } else { "found {} cells" }, &[found])?;
                    let figures = [size.rows(), size.columns(), size.cell_count()];
                    fill(f, ", but a {}x{} board has {}", &figures)?;
                    missing
                }
                BoardError::OutOfRange { tile, shape } => {
                    let size = shape.into();
                    let figures =
                        [number(tile), size.rows(), size.columns(), size.cell_count() - 1];
                    return fill(
                        f,
                        "there is no tile {}: a {}x{} board has tiles 1 to {}",
                        &figures,
                    );
                }
                BoardError::OtherShape { found, wanted } => {
                    let [found, wanted] = [found.into(), wanted.into()];
                    let figures = [found.rows(), found.columns(), wanted.rows(), wanted.columns()];
                    return fill(f, "the board is {}x{}, not {}x{}", &figures);
                }
                BoardError::Repeated { tile, times, missing } => {
                    let subject = if number(tile) == 0 { "the blank" } else { "tile {}" };
                    fill(f, subject, &[number(tile)])?;
                    fill(
                        f,
                        if times == 2 { " appears twice" } else { " appears {} times" },
                        &[times],
                    )?;
                    Some(missing)
                }
            };
            match missing.map(number) {
                None => Ok(()),
                Some(0) => f.write_str(", and the blank is missing"),
                Some(tile) => fill(f, ", and {} is missing", &[tile]),
            }
        })
    }
}

impl<Tile, Sides> core::error::Error for BoardError<Tile, Sides> where
    Self: fmt::Debug + fmt::Display
{
}
