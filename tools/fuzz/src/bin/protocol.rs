//! Both ends of the bot protocol. Each line is heard by a bot, and judged by a referee.

#![no_main]

use battleship::bots::{Bot, Strategy};
use battleship::notation::protocol::{parse_layout, parse_volley, spell_layout, spell_volley};
use battleship::notation::protocol_reader::{ProtocolReader, Request};
use battleship::{Board, Config};
use fuzz::check_message;

/// Play on a larger board is slow, and reaches no more of the reader.
const MOST_CELLS_PLAYED: usize = 150;
/// All but `hard` and `rival`, whose search would take nearly all of the time.
const STRATEGIES: [Strategy; 4] =
    [Strategy::Random, Strategy::Density, Strategy::Easy, Strategy::Medium];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let mut reader = ProtocolReader::default();
    let mut board = None;
    for line in text.lines() {
        judge(line, &mut board);
        match reader.read_line(line) {
            Ok(inquiry) => inquiry.into_iter().for_each(answer),
            Err(refusal) => return check_message(refusal),
        }
    }
});

/// The referee's end: whatever parses is put to the rules, and can be spelt again.
fn judge(line: &str, board: &mut Option<Board>) {
    let classic = || Board::new(&Config::classic());
    if let Some(layout) = parse_layout(line) {
        assert_eq!(parse_layout(&spell_layout(&layout)).as_ref(), Some(&layout));
        let board = board.insert(classic());
        layout.into_iter().try_for_each(|at| board.place(at)).unwrap_or_else(check_message);
    }
    if let Some(cells) = parse_volley(line) {
        assert_eq!(parse_volley(&spell_volley(&cells)).as_ref(), Some(&cells));
        let board = board.get_or_insert_with(classic);
        board.receive(&cells, cells.len()).map_or_else(check_message, drop);
    }
}

/// The bot's end: whatever it was told, even if that is impossible, its answer is legal.
fn answer(inquiry: Request) {
    let bot = |seed| Bot::new(STRATEGIES[seed as usize % STRATEGIES.len()], seed);
    let is_small = |config: &Config| config.size().area() <= MOST_CELLS_PLAYED;
    match inquiry {
        Request::Layout { seed, config } if is_small(config) => {
            let mut board = Board::new(config);
            for placement in bot(seed).layout(config).unwrap_or_default() {
                assert_eq!(board.place(placement), Ok(()));
            }
        }
        Request::Volley { seed, view, shots } if is_small(view.config()) => {
            let volley = bot(seed).aim(view, shots);
            assert_eq!(volley.len(), shots.min(view.unfired().count()));
            assert_eq!(view.check_targets(&volley), Ok(()));
        }
        _ => {}
    }
}
