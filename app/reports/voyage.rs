//! The voyage so far, as a list.

use battleship::analysis::Voyage;
use battleship::analysis::mission::MISSIONS;
use battleship::notation::words;

pub fn lines(voyage: &Voyage) -> Vec<String> {
    let won = MISSIONS.iter().zip(&voyage.stars).filter(|&(_, &stars)| stars > 0);
    let won =
        won.map(|(it, stars)| format!("{}, {}.", it.info().title(), words::count(stars, "star")));
    let total =
        format!("You have {}. --mission N plays any of the {}.", voyage.in_words(), MISSIONS.len());
    won.chain([total, String::new()]).collect()
}
