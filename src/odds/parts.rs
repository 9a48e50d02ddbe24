//! The *parts* of a rectangle: its cells, inner edges and inner corners.
//!
//! Cells less edges plus corners come to 1 for any rectangle. The overlap of two rectangles is a
//! rectangle, so that sum over the parts that two ships share is 1 if they overlap and else 0.
//! Parts lie on a grid twice as fine as the board's, with the cells at even rows and columns.

use crate::rules::area::Area;

/// A rectangle's parts: a few lines of them, in an order in which their signs alternate.
#[derive(Clone, Copy)]
pub(super) struct Parts {
    start: usize,
    lines: usize,
    line_step: usize,
    per_line: usize,
    step: usize,
}

impl Parts {
    #[inline(always)]
    pub fn of(area: Area, width: usize) -> Self {
        let span = |cells: u16| (2 * usize::from(cells)).saturating_sub(1);
        let (down, across) = (span(area.bottom - area.top), span(area.right - area.left));
        let start = 2 * (usize::from(area.top) * width + usize::from(area.left));
        if across >= down {
            Self { start, lines: down, line_step: width, per_line: across, step: 1 }
        } else {
            Self { start, lines: across, line_step: 1, per_line: down, step: width }
        }
    }

    pub fn len(self) -> usize {
        self.lines * self.per_line
    }

    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        // With the count known, the compiler unrolls the loop for the commonest ships.
        match (self.lines, self.per_line) {
            (1, 3) => self.along(0, 3, &mut visit),
            (1, 5) => self.along(0, 5, &mut visit),
            _ => {
                for line in 0..self.lines {
                    self.along(line, self.per_line, &mut visit);
                }
            }
        }
    }

    #[inline(always)]
    fn along(self, line: usize, parts: usize, visit: &mut impl FnMut(usize)) {
        for part in 0..parts {
            visit(self.start + line * self.line_step + part * self.step);
        }
    }
}
