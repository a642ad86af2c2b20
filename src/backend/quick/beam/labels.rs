//! Names for a window's cells, such that one subtraction gives the offset between two.
//!
//! A label is `row * stride + column`. The stride is over twice the window's width, so no two
//! offsets give the same difference. In a beam's boards, each tile is the label of its home.

use alloc::vec;
use alloc::vec::Vec;

use crate::backend::quick::window::{Cell, Window};

pub type Label = u16;

#[derive(Clone, Copy)]
pub struct Labels {
    pub window: Window,
    /// A power of two, so that a mask picks out a row or a column.
    stride: u16,
}

impl Labels {
    pub fn new(window: Window) -> Labels {
        let columns = u16::from(window.sides()[1]);
        Labels { window, stride: (2 * columns + 1).next_power_of_two() }
    }

    pub fn of(self, cell: Cell) -> Label {
        let [row, column] = self.window.coordinates(cell);
        row as u16 * self.stride + column as u16
    }

    /// The rows and columns between two cells.
    pub fn distance(self, one: Label, other: Label) -> usize {
        let rows = (one / self.stride).abs_diff(other / self.stride);
        usize::from(rows + (one % self.stride).abs_diff(other % self.stride))
    }

    /// The bits of a label that hold its row (axis 0) or its column (axis 1).
    pub fn mask(self, axis: usize) -> u16 {
        if axis == 0 { !(self.stride - 1) } else { self.stride - 1 }
    }

    /// A value for each cell, at the index of its label.
    pub fn cell_table<T: Copy + Default>(self, value: impl Fn(Cell) -> T) -> Vec<T> {
        let rows = usize::from(self.window.sides()[0]);
        let mut table = vec![T::default(); rows * usize::from(self.stride)];
        for cell in self.window.cells() {
            table[usize::from(self.of(cell))] = value(cell);
        }
        table
    }

    /// A value for each offset in rows and columns. That from label `a` to label `b` is at the
    /// index `origin + b - a`.
    pub fn offset_table(self, value: impl Fn([i32; 2]) -> i32) -> Vec<i32> {
        let [rows, columns] = self.window.sides().map(i32::from);
        let mut table = vec![0; 2 * self.origin() + 1];
        for row in 1 - rows..rows {
            for column in 1 - columns..columns {
                let index = self.origin() as i32 + row * i32::from(self.stride) + column;
                table[index as usize] = value([row, column]);
            }
        }
        table
    }

    /// Where an [offset table](Labels::offset_table) has the offset of 0. It is the last label.
    pub fn origin(self) -> usize {
        let [rows, columns] = self.window.sides().map(usize::from);
        (rows - 1) * usize::from(self.stride) + columns - 1
    }
}
