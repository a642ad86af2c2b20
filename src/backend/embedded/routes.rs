//! How the caller's moves look in a small table's frame.
//!
//! Strides are listed in the caller's tie order with the caller's moves, so the tie rule holds in
//! the caller's frame however the board was turned.

use crate::layout::fold::Home;
use crate::layout::parents::{self, BY_CENTRE};
use crate::layout::symmetry::Symmetry;
use crate::rules::Move;
use crate::value::TieOrder;

/// Two of the caller's moves in the low nibble, and their [table bits](parents) in the high one.
/// It is never zero, since up and up again goes by the centre.
#[derive(Clone, Copy)]
pub struct Stride(pub u8);

impl Stride {
    pub const fn first(self) -> Move {
        Move::from_bits(self.0)
    }

    pub const fn second(self) -> Move {
        Move::from_bits(self.0 >> 2)
    }

    pub const fn bits(self) -> u8 {
        self.0 >> 4
    }
}

/// Each array is by edge, as the first of the two [homing](Symmetry::homing) views has them.
#[derive(Clone, Copy)]
pub struct Routes {
    /// The edge as the second view has it.
    pub mirrored: [u8; 4],
    /// The five strides from the edge, in tie order.
    pub strides: [[Stride; 5]; 4],
    /// The move to the goal's blank, if the edge is next to it.
    pub last_moves: [Move; 4],
}

/// By the goal's blank. Working these out for each call would slow `solve_to` by a quarter.
static IN_STANDARD_ORDER: [Routes; 9] = {
    let mut routes = [Routes::new(0, TieOrder::STANDARD); 9];
    let mut blank = 1;
    while blank < routes.len() {
        routes[blank] = Routes::new(blank as u8, TieOrder::STANDARD);
        blank += 1;
    }
    routes
};

impl Routes {
    /// [`Routes::new`], in the standard order.
    #[inline]
    pub const fn standard(blank: u8) -> Routes {
        IN_STANDARD_ORDER[if blank < 8 { blank as usize } else { 8 }]
    }

    /// The routes to a goal whose blank is at `blank`.
    #[inline]
    pub const fn new(blank: u8, order: TieOrder) -> Routes {
        let [view, mirror_view] = Symmetry::homing(blank);
        let mut routes =
            Routes { mirrored: [0; 4], strides: [[Stride(0); 5]; 4], last_moves: [Move::Up; 4] };
        let mut at = 0;
        while at < 16 {
            let (first, second) = (order.get(at / 4), order.get(at % 4));
            let turned_first = view.of_move(first);
            let turned_second = view.of_move(second);
            let moves = first as u8 + 4 * second as u8;
            if first as u8 != second.opposite() as u8 {
                routes.append(
                    turned_first.opposite(),
                    Stride(moves + 16 * (BY_CENTRE + turned_second as u8)),
                );
            }
            if first.is_vertical() != second.is_vertical() {
                routes.append(turned_second.opposite(), Stride(moves + 16 * turned_first as u8));
            }
            routes.mirrored[turned_first as usize] = mirror_view.of_move(first) as u8;
            let last_edge = match Home::of(blank) {
                Home::Centre => turned_first.opposite() as u8,
                Home::Corner | Home::Edge => parents::last_move(turned_first as u8),
            };
            routes.last_moves[last_edge as usize & 3] = first;
            at += 1;
        }
        routes
    }

    /// Shifts the stride in at the end. Each edge gets exactly five, so none is lost.
    #[inline]
    const fn append(&mut self, edge: Move, stride: Stride) {
        let [_, b, c, d, e] = self.strides[edge as usize];
        self.strides[edge as usize] = [b, c, d, e, stride];
    }
}
