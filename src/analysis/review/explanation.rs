//! The verdict on a game, in plain words.

use serde::Serialize;

use super::Analysis;
use super::breakdown::{Breakdown, Cause, MIN_SHOTS, Part};
use crate::Side;
use crate::analysis::Finished;
use crate::bots::Occupant;
use crate::notation::cell::Labels;
use crate::notation::words;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Explanation {
    /// One sentence on what decided the game.
    pub why: String,
    /// Other significant causes, and any help that was shown. May be empty.
    pub besides: String,
    /// What to do better next time.
    pub habit: String,
    /// The index of the verdict that best shows the habit.
    pub example: Option<usize>,
}

struct Writer<'a> {
    finished: &'a Finished,
    reader: Option<Side>,
}

impl Explanation {
    /// The `reader` is called "you".
    pub fn new(
        finished: &Finished,
        analysis: &Analysis,
        reader: Option<Side>,
        labels: Labels,
    ) -> Self {
        let (writer, breakdown) = (Writer { finished, reader }, &analysis.breakdown);
        let deciding = breakdown.deciding();
        let is_secondary = |part: &&Part| {
            part.is_significant()
                && !finished.match_info.is_solo()
                && deciding.iter().all(|it| it.cause != part.cause)
        };
        let secondary = breakdown
            .parts
            .iter()
            .filter(is_secondary)
            .map(|&part| words::sentence(&writer.part(part)));
        let help = Side::BOTH.into_iter().filter_map(|side| writer.help(side));
        Self {
            why: words::sentence(&writer.why(breakdown, &deciding)),
            besides: secondary.chain(help).collect::<Vec<_>>().join(" "),
            habit: writer.habit(analysis, labels.on(finished.game.config().size())),
            example: breakdown.habit.map(|habit| habit.example),
        }
    }

    pub fn in_full(&self) -> String {
        let sentences = [&self.habit, &self.why, &self.besides].map(String::as_str);
        sentences.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

impl Writer<'_> {
    fn name(&self, side: Side) -> String {
        if self.reader == Some(side) {
            "you".to_owned()
        } else {
            self.finished.player_in_words(side)
        }
    }

    fn whose(&self, side: Side) -> String {
        if self.reader == Some(side) { "your".to_owned() } else { format!("{}'s", self.name(side)) }
    }

    fn why(&self, breakdown: &Breakdown, deciding: &[Part]) -> String {
        let daily = self.finished.match_info.daily;
        let causes = words::listed(deciding.iter().map(|part| noun(part.cause)));
        let how = words::listed(deciding.iter().map(|&part| self.part(part)));
        match (breakdown.lead, daily) {
            _ if self.finished.was_given_up() => {
                "the game was given up, so there is no telling what would have decided it"
                    .to_owned()
            }
            (None, _) if self.finished.match_info.is_solo() => match breakdown.parts[..] {
                [aim] if aim.is_significant() => self.part(aim),
                _ if self.finished.winner == Side::One => "hardly a shot was wasted".to_owned(),
                _ => "hardly a shot was wasted, so luck decided it".to_owned(),
            },
            (None, _) => "the board is too large to weigh aim against luck and hiding".to_owned(),
            (Some(lead), Some(daily)) => {
                let significant = breakdown.parts.iter().filter(|part| part.is_significant());
                let standing = daily.against_par((f64::from(daily.par) - lead) as usize);
                match words::listed(significant.map(|&part| self.part(part))).as_str() {
                    "" => format!("it ended {standing}, and no one cause stands out"),
                    how => format!("it ended {standing}: {how}"),
                }
            }
            (Some(lead), _) if lead.abs() < MIN_SHOTS => {
                "it was too close for any one cause: the two were within two shots of each other"
                    .to_owned()
            }
            (Some(lead), _) if lead < 0.0 => format!(
                "firepower decided it: {} needed more shots, but had more to fire",
                self.name(self.finished.winner)
            ),
            (Some(lead), _) if deciding.is_empty() => format!(
                "no one cause stands out in {} lead of {}",
                self.whose(self.finished.winner),
                about(lead)
            ),
            _ => format!("{causes} decided it: {how}"),
        }
    }

    fn part(&self, part @ Part { cause, shots, .. }: Part) -> String {
        let (gainer, size) = (self.gainer(part), about(shots));
        match cause {
            _ if self.finished.match_info.is_solo() => {
                format!("{} {} {size}", noun(cause), if shots > 0.0 { "saved" } else { "cost" })
            }
            Cause::Aim => format!("{} aimed better by {size}", self.name(gainer)),
            Cause::Hiding => format!("{} fleet was harder to find by {size}", self.whose(gainer)),
            Cause::Luck => format!("luck favoured {} by {size}", self.name(gainer)),
        }
    }

    fn help(&self, side: Side) -> Option<String> {
        let (helped, whose) = (self.finished.helped_shots(side), self.whose(side));
        let shots = words::count(self.finished.game.player(side).view().shots().len(), "shot");
        (helped > 0).then(|| format!("Help was shown for {helped} of {whose} {shots}."))
    }

    fn habit(&self, analysis: &Analysis, labels: Labels) -> String {
        let Breakdown { habit, parts, .. } = &analysis.breakdown;
        let next_time = |side| match self.reader == Some(side) {
            true => "Next time,".to_owned(),
            false => format!("Next time, {},", self.name(side)),
        };
        if let Some(habit) = habit {
            let (example, [cure, fault]) =
                (&analysis.verdicts[habit.example], habit.habit.in_words());
            return format!(
                "{} {cure}. {fault} cost you {}: see shot {}, at {}.",
                next_time(habit.player),
                about(habit.shots_lost),
                example.number,
                labels.cell(example.shot.cell)
            );
        }
        let hiding = parts.iter().find(|it| it.cause == Cause::Hiding && it.is_significant());
        match hiding.map(|&part| self.gainer(part).other()) {
            Some(side) if self.finished.occupants[side] == Occupant::Person => {
                format!("{} hide your fleet differently: it was easy to find.", next_time(side))
            }
            _ => "No bad habit stands out.".to_owned(),
        }
    }

    fn gainer(&self, part: Part) -> Side {
        if part.shots > 0.0 { self.finished.winner } else { self.finished.winner.other() }
    }
}

fn noun(cause: Cause) -> &'static str {
    match cause {
        Cause::Aim => "aim",
        Cause::Hiding => "hiding",
        Cause::Luck => "luck",
    }
}

pub(super) fn about(shots: f64) -> String {
    format!("about {}", words::count(shots.abs().round() as u64, "shot"))
}
