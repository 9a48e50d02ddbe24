use battleship::{Cell, Rule, Side, Size};
use unicode_segmentation::UnicodeSegmentation;

/// Something that a player asks for, by key or by mouse. A screen ignores those it has no use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Down and to the right.
    Move(isize, isize),
    /// Down the menu, without starting to type in a field.
    Browse(isize),
    Point(Cell),
    Click(Cell),
    Drop(Cell),
    /// A click on a line of the menu, to step its value by so much.
    Choose(Row, isize),
    /// A click on a line of a list.
    Pick(usize),
    Type(char),
    Erase,
    EraseAll,
    Confirm,
    /// Like `Confirm`, by the key that also ends a hand-over.
    Fire,
    Back,
    Next,
    Previous,
    /// To a question.
    Yes,
    Grab,
    Turn,
    Shuffle,
    Keep,
    UseKept,
    HideFleets,
    Reveal,
    Hint,
    Heat,
    Undo,
    Resign,
    Rematch,
    Review,
    Voyage,
    Delete,
    /// In an online game.
    Chat,
    Invite,
    More,
    Copy,
    SwitchLink,
    /// While the page is served.
    OpenPage,
    SwitchPhones,
    /// What the adviser is told.
    Miss,
    Hit,
    Sunk,
    FewerShots,
    Export,
    StartAnew,
    EnterBoard,
    SwitchLabels,
    SwitchPace,
    Help,
    Quit,
}

/// A line of the menu.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Row {
    Resume,
    #[default]
    Play,
    Voyage,
    Daily,
    Browser,
    Opponent,
    Name(Side),
    /// For the rival.
    Forget,
    /// Of an online game.
    Server,
    Password,
    TimeLimit,
    Hints,
    GameChoice,
    /// Opens and closes the lines of the house rules.
    Rules,
    Rule(Rule),
    Size,
    Fleet,
    Islands,
    File,
    Pace,
    Join,
    /// To the choice of a game to be advised on, and from there to the advice.
    Adviser,
    Advise,
    Games,
    Stats,
    Quit,
}

/// Which keys apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Menu,
    /// On a field of the menu that was reached by a letter, so that the next one can leave it.
    BrowsingField,
    Typing,
    Placing,
    PlacingUnseen,
    Holding,
    HandOver,
    Aiming,
    /// Aiming the shots of a volley, and ready to fire it.
    Volley,
    VolleyReady,
    /// The shooter is looking at the result, before the other person's turn.
    Passing,
    /// Online, with nothing to place or aim at.
    Waiting,
    Naming,
    Chatting,
    Inviting,
    /// Among what else can be done in an online game.
    Choosing,
    Over,
    Reviewing,
    Listing,
    /// On the voyage's chart.
    Charting,
    /// The game is in a browser.
    Serving,
    Advising {
        has_shrinking_volleys: bool,
    },
    /// Entering a board for the adviser.
    Marking,
    Asking,
    Reading,
}

impl Command {
    /// Types or erases at the end of `text`. Any other command does nothing.
    pub fn edit(self, text: &mut String, max_chars: usize) {
        match self {
            Self::Type(typed) => text.extend((text.chars().count() < max_chars).then_some(typed)),
            Self::Erase => {
                text.truncate(text.grapheme_indices(true).next_back().map_or(0, |(at, _)| at))
            }
            Self::EraseAll => text.clear(),
            _ => {}
        }
    }
}

impl Mode {
    /// Whether there is a place for what is typed.
    pub fn takes_text(self) -> bool {
        matches!(self, Self::Advising { .. } | Self::Marking | Self::BrowsingField)
            || self.takes_every_character()
            || self.is_aiming()
    }

    /// Whether even the symbols that are keys elsewhere are typed.
    pub fn takes_every_character(self) -> bool {
        matches!(self, Self::Typing | Self::Naming | Self::Chatting)
    }

    pub fn is_aiming(self) -> bool {
        matches!(self, Self::Aiming | Self::Volley | Self::VolleyReady)
    }

    pub fn is_placing(self) -> bool {
        matches!(self, Self::Placing | Self::Holding)
    }
}

/// `cell` moved down and to the right, as far as the board allows.
pub fn moved(cell: Cell, down: isize, right: isize, size: Size) -> Cell {
    let step =
        |index: usize, by: isize, count: usize| index.saturating_add_signed(by).min(count - 1);
    Cell::new(step(cell.row, down, size.rows), step(cell.col, right, size.cols))
}
