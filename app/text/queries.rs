//! The answers to what may be asked at the firing prompt.

use anyhow::Result;
use battleship::notation::{excerpt, spoken, words};

use super::dialogue::{Dialogue, seat_view};
use super::keywords::Query;
use crate::client::FLEET_HIDDEN;

const HELP: [(&str, &str); 6] = [
    ("status", "the ships afloat, and the hits on ships that are not yet sunk"),
    ("row B", "what you know of that row of their sea"),
    ("fleet", "where your ships are, and their damage"),
    ("board", "the seas, drawn"),
    ("resign", "give the game up"),
    ("quit", "leave, and resume later"),
];

impl Dialogue {
    pub fn answer(&mut self, query: Query) -> Result<()> {
        let (seat_view, labels) = (seat_view(&self.link)?, self.labels());
        let size = seat_view.fleet().config().size();
        let lines = match query {
            Query::Board => return self.show_boards(),
            Query::Help => self.help(),
            Query::Status => self.status()?,
            Query::Fleet if seat_view.overview().is_solo() => {
                vec!["In this game you have no fleet.".to_owned()]
            }
            Query::Fleet if seat_view.is_fleet_hidden() => vec![FLEET_HIDDEN.to_owned()],
            Query::Fleet => spoken::fleet(seat_view.fleet(), labels),
            Query::Row(typed) => {
                let usage = format!(
                    "Type row and one of {} to {}.",
                    labels.row(0),
                    labels.row(size.rows - 1)
                );
                vec![match labels.row_named(&typed).filter(|&row| row < size.rows) {
                    Some(row) => spoken::row(seat_view.enemy_sea(), row, labels),
                    None if typed.is_empty() => usage,
                    None => format!("There is no row \"{}\". {usage}", excerpt(&typed)),
                }]
            }
        };
        Ok(self.console.say_all(lines)?)
    }

    pub fn status(&self) -> Result<Vec<String>> {
        let (seat_view, game) = (seat_view(&self.link)?, self.link.overview());
        let shots = words::count(seat_view.enemy_sea().shots().len(), "shot");
        let own = match game.daily() {
            Some(daily) => format!("You have fired {shots}, and par is {}.", daily.par),
            None if game.is_solo() => format!("You have fired {shots}."),
            None => {
                format!("You have {}", spoken::afloat(seat_view.own_sea(), Some(seat_view.fleet())))
            }
        };
        Ok(vec![
            format!("They have {}", spoken::afloat(seat_view.enemy_sea(), None)),
            spoken::open_hits(seat_view.enemy_sea(), self.labels()),
            own,
        ])
    }

    fn help(&self) -> Vec<String> {
        let game = self.link.overview();
        let extras = [
            (self.link.allows_hints(), ("hint", "the best shot, and its chance")),
            (
                game.shots_due(self.link.holder()) > 1,
                ("undo", "take back the last shot of a volley"),
            ),
            (self.link.online().is_some(), ("say and some words", "chat")),
        ];
        let choices = self.choices().into_iter().map(|choice| (choice.words, choice.meaning));
        let words = extras
            .into_iter()
            .filter_map(|(applies, word)| applies.then_some(word))
            .chain(choices)
            .chain(HELP);
        let cells = format!(
            "Type a cell to fire at, from {}, or one of these.",
            self.labels().span(game.config().size())
        );
        let lines = words.map(|(word, meaning)| format!("{word}: {meaning}."));
        [cells].into_iter().chain(lines).collect()
    }
}
