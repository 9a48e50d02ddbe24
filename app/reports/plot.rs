//! A small plot, drawn with characters.

const MAX_STEP_WIDTH: usize = 4;

pub struct Plot<'a> {
    /// Each series' character, and its value at each step.
    pub series: &'a [(char, Vec<usize>)],
    /// Drawn where two series overlap.
    pub overlap: char,
    /// With one, the plot also stretches to fill its area, as suits a panel.
    pub marker: Option<Marker>,
}

/// A vertical line that marks one step of one series, both counted from 0.
#[derive(Clone, Copy)]
pub struct Marker {
    pub series: usize,
    pub step: usize,
    pub line: char,
    pub point: char,
}

impl Plot<'_> {
    pub fn lines(&self, width: usize, height: usize) -> Vec<String> {
        let values = self.series.iter().flat_map(|(_, values)| values.iter().copied());
        let (Some(min), Some(max)) = (values.clone().min(), values.max()) else {
            return Vec::new();
        };
        let steps = self.series.iter().map(|(_, values)| values.len()).max().unwrap_or(1);
        let gutter = max.to_string().len();
        let (room, rows) =
            (width.saturating_sub(gutter + 2).max(1), height.saturating_sub(2).max(1));
        let (columns, rows) = match self.marker {
            Some(_) => (room, rows),
            None if steps <= room => {
                (steps * (room / steps).min(MAX_STEP_WIDTH), rows.min(max - min + 1))
            }
            None => (room, rows.min(max - min + 1)),
        };
        let row_of = |value: f64| {
            let level = (value - min as f64) / (max - min).max(1) as f64 * (rows - 1) as f64;
            rows - 1 - level.round() as usize
        };

        let mut canvas = vec![vec![' '; columns]; rows];
        for (mark, values) in self.series {
            for (column, from) in (0..columns).map(|column| (column, column * steps / columns)) {
                let to = ((column + 1) * steps / columns).max(from + 1).min(values.len());
                let Some(part) = values.get(from..to).filter(|part| !part.is_empty()) else {
                    break;
                };
                let point = &mut canvas
                    [row_of(part.iter().sum::<usize>() as f64 / part.len() as f64)][column];
                *point = if *point == ' ' { *mark } else { self.overlap };
            }
        }
        if let Some(Marker { series, step, line, point }) = self.marker
            && let Some(&value) = self.series[series].1.get(step)
        {
            let column = (2 * step + 1) * columns / (2 * steps);
            canvas.iter_mut().filter(|row| row[column] == ' ').for_each(|row| row[column] = line);
            canvas[row_of(value as f64)][column] = point;
        }

        let label = |row: usize| match row {
            0 => max.to_string(),
            _ if row == rows - 1 => min.to_string(),
            _ => String::new(),
        };
        let line = |(row, points): (usize, Vec<char>)| {
            format!("{:>gutter$} |{}", label(row), String::from_iter(points).trim_end())
        };
        let last =
            if columns > steps.to_string().len() + 1 { steps.to_string() } else { String::new() };
        let axis = [
            format!("{:gutter$} +{}", "", "-".repeat(columns)),
            format!("{:gutter$}  1{last:>rest$}", "", rest = columns - 1),
        ];
        canvas.into_iter().enumerate().map(line).chain(axis).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::{Marker, Plot};

    #[test]
    fn series_share_one_scale() {
        let series = &[('a', vec![0, 1, 2, 2]), ('b', vec![0, 0, 1])];
        let plot = Plot { series, overlap: '*', marker: None }.lines(8, 9);
        assert_eq!(plot, ["2 |  aa", "  | ab", "0 |*b", "  +----", "   1  4"]);
    }

    #[test]
    fn with_a_marker_it_fills_its_room_and_marks_the_step() {
        let marker = Some(Marker { series: 0, step: 1, line: ':', point: '@' });
        let plot = Plot { series: &[('a', vec![0, 1])], overlap: '*', marker }.lines(9, 5);
        assert_eq!(plot, ["1 |   a@a", "  |    :", "0 |aaa :", "  +------", "   1    2"]);
    }
}
