//! A small plot, drawn with characters.

const WIDEST_STEP: usize = 4;

/// Each series is a mark and a value for each step from 1 on. `both` is drawn where they meet.
pub fn lines(
    series: &[(char, Vec<usize>)],
    both: char,
    width: usize,
    height: usize,
) -> Vec<String> {
    let values = series.iter().flat_map(|(_, values)| values.iter().copied());
    let (Some(least), Some(most)) = (values.clone().min(), values.max()) else { return Vec::new() };
    let steps = series.iter().map(|(_, values)| values.len()).max().unwrap_or(1);
    let gutter = most.to_string().len();
    let room = width.saturating_sub(gutter + 2).max(1);
    let columns = if steps <= room { steps * (room / steps).min(WIDEST_STEP) } else { room };
    let rows = height.saturating_sub(2).clamp(1, most - least + 1);

    let mut canvas = vec![vec![' '; columns]; rows];
    for (mark, values) in series {
        for (column, from) in (0..columns).map(|column| (column, column * steps / columns)) {
            let to = ((column + 1) * steps / columns).max(from + 1).min(values.len());
            let Some(part) = values.get(from..to).filter(|part| !part.is_empty()) else { break };
            let mean = part.iter().sum::<usize>() as f64 / part.len() as f64;
            let level = (mean - least as f64) / (most - least).max(1) as f64 * (rows - 1) as f64;
            let point = &mut canvas[rows - 1 - level.round() as usize][column];
            *point = if *point == ' ' { *mark } else { both };
        }
    }
    let label = |row: usize| match row {
        0 => most.to_string(),
        _ if row == rows - 1 => least.to_string(),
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

#[cfg(test)]
mod tests {
    #[test]
    fn series_share_one_scale() {
        let plot = super::lines(&[('a', vec![0, 1, 2, 2]), ('b', vec![0, 0, 1])], '*', 8, 9);
        assert_eq!(plot, ["2 |  aa", "  | ab", "0 |*b", "  +----", "   1  4"]);
    }
}
