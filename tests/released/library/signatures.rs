//! Every function and constant with its type.

use battleship::bots::{Bot, Strategy};
use battleship::layouts::{self, EvenDraw, Family};
use battleship::odds::{Findings, Odds, OddsError};
use battleship::*;

type Fired = Result<Vec<Shot>, FireError>;

const _: fn(&Config) -> Board = Board::new;
const _: fn(&Board) -> &Config = Board::config;
const _: fn(&Board) -> &[Ship] = Board::ships;
const _: fn(&Board) -> Vec<Placement> = Board::layout;
const _: fn(&Board, Cell) -> Option<usize> = Board::ship_at;
const _: fn(&Board) -> &View = Board::incoming;
const _: fn(&Board) -> Option<usize> = Board::next_ship;
const _: fn(&Board) -> bool = Board::has_room_for_next;
const _: fn(&mut Board, Placement) -> Result<(), PlaceError> = Board::place;
const _: fn(&mut Board, &[Placement]) -> Result<(), PlaceError> = Board::place_all;
const _: fn(&mut Board, &[Cell], usize) -> Fired = Board::receive;
const _: fn(&Board, usize, Placement) -> Result<(), PlaceError> = Board::check;

const _: fn(Strategy, u64) -> Bot = Bot::new;
const _: fn(Bot) -> Strategy = Bot::strategy;
const _: fn(Bot, &Config) -> Option<Vec<Placement>> = Bot::layout;
const _: fn(Bot, &View, usize) -> Vec<Cell> = Bot::aim;

const _: fn(usize, usize) -> Cell = Cell::new;

const _: usize = Config::MAX_SIDE;
const _: usize = Config::MAX_SHIPS;
const _: fn(&Config, &[Rule]) -> Result<Config, ConfigError> = Config::with_rules;
const _: fn(&Config) -> &[Rule] = Config::rules;
const _: fn(&Config, Rule) -> bool = Config::has;
const _: fn(Size) -> bool = Config::allows;
const _: fn() -> Config = Config::classic;
const _: fn(&Config) -> Size = Config::size;
const _: fn(&Config) -> &[ShipClass] = Config::ships;

const _: fn(&Config, Family) -> Option<EvenDraw> = EvenDraw::new;
const _: fn(&EvenDraw, u64) -> Vec<Placement> = EvenDraw::layout;

const _: fn(&View) -> Findings = Findings::new;
const _: fn(&Findings, Cell) -> Option<usize> = Findings::wreck_at;
const _: fn(&Findings, Cell) -> bool = Findings::is_cleared_by_a_wreck;
const _: fn(&Findings, Cell) -> bool = Findings::is_possible;

const _: fn(&Config, Side) -> Game = Game::new;
const _: fn(&Game) -> &Config = Game::config;
const _: fn(&Game, Side) -> &Player = Game::player;
const _: fn(&Game) -> Side = Game::first;
const _: fn(&Game) -> &[Move] = Game::moves;
const _: fn(&Game, Side) -> Vec<Shot> = Game::last_turn;
const _: fn(&Game) -> Phase = Game::phase;
const _: fn(&mut Game, Side, &str) -> Result<(), NameError> = Game::name;
const _: fn(&mut Game, Side, Placement) -> Result<(), PlaceError> = Game::place;
const _: fn(&mut Game, Side, &[Placement]) -> Result<(), PlaceError> = Game::place_all;
const _: fn(&mut Game, Side) -> Result<(), PlaceError> = Game::restart_placing;
const _: fn(&mut Game, &[Cell]) -> Fired = Game::fire;
const _: fn(&mut Game, Side) -> Result<(), FireError> = Game::resign;

const _: fn(&Grid<u8>) -> Size = Grid::size;

const _: fn(&View) -> Result<Odds, OddsError> = Odds::new;
const _: fn(&View) -> Odds = Odds::quick;
const _: fn(&View) -> usize = Odds::first_bad_shot;
const _: fn(&View) -> Odds = Odds::in_game;
const _: fn(&Odds) -> Option<u128> = Odds::layouts;
const _: fn(&Odds) -> &Grid<f64> = Odds::chances;
const _: fn(&Odds) -> Option<Cell> = Odds::likeliest;

const _: [Orientation; 2] = Orientation::BOTH;
const _: fn(Orientation) -> Orientation = Orientation::turned;

const _: fn(Outcome) -> bool = Outcome::is_hit;
const _: fn(Outcome) -> Option<usize> = Outcome::ship;

const _: fn(Cell, Orientation) -> Placement = Placement::new;

const _: fn(&Player) -> &str = Player::name;
const _: fn(&Player) -> bool = Player::is_named;
const _: fn(&Player) -> &Board = Player::board;
const _: fn(&Player) -> &View = Player::view;
const _: fn(&Player) -> usize = Player::shots_due;

const _: &[Rule] = Rule::ALL;
const _: fn(Rule) -> &'static str = Rule::name;
const _: fn(&str) -> Option<Rule> = Rule::named;
const _: fn(Rule, Rule) -> bool = Rule::conflicts_with;

const _: fn(&Ship) -> Placement = Ship::placement;
const _: fn(&Ship) -> usize = Ship::hits;
const _: fn(&Ship) -> bool = Ship::is_sunk;

const _: fn(&ShipClass) -> &str = ShipClass::name;
const _: fn(&ShipClass) -> &str = ShipClass::initial;
const _: fn(&ShipClass) -> usize = ShipClass::length;

const _: [Side; 2] = Side::BOTH;
const _: fn(Side) -> Side = Side::other;
const _: fn(Side) -> usize = Side::number;

const _: fn(usize, usize) -> Size = Size::new;
const _: fn(Size) -> usize = Size::area;
const _: fn(Size, Cell) -> bool = Size::contains;

const _: &[Strategy] = Strategy::ALL;
const _: fn(Strategy) -> &'static str = Strategy::name;
const _: fn(&str) -> Option<Strategy> = Strategy::named;

const _: fn(&Config) -> View = View::new;
const _: fn(&View) -> &Config = View::config;
const _: fn(&View) -> &[Shot] = View::shots;
const _: fn(&View, usize) -> View = View::after;
const _: fn(&View, usize) -> usize = View::shots_due;
const _: fn(&View, Cell) -> Option<Outcome> = View::outcome_at;
const _: fn(&View, usize) -> bool = View::is_sunk;
const _: fn(&View) -> usize = View::ships_afloat;
const _: fn(&View) -> bool = View::is_fleet_sunk;
const _: fn(&View, &[Cell]) -> Result<(), FireError> = View::check_targets;
const _: fn(&mut View, Shot) -> Result<(), FireError> = View::record;

const _: fn(&Board, u64) -> Option<Vec<Placement>> = layouts::complete;

// A function that is generic, or hides its return type, is called with no more than it asked for.
const _: () = {
    fn _config<Name: Into<String>>(
        size: Size,
        ships: impl IntoIterator<Item = (Name, usize)>,
    ) -> Result<Config, ConfigError> {
        Config::new::<Name>(size, ships)
    }
    fn _by_side<T>(value: impl FnMut(Side) -> T) -> BySide<T> {
        BySide::from_fn(value)
    }
    fn _grid<T>(grid: &Grid<T>, cell: Cell) -> (Size, Option<&T>, impl Iterator<Item = &[T]>) {
        (grid.size(), grid.get(cell), grid.rows())
    }
    fn _unfired(view: &View) -> impl _Cells {
        view.unfired()
    }
    fn _placement_cells(placement: Placement, length: usize) -> impl _Cells + 'static {
        placement.cells(length)
    }
    fn _ship_cells(ship: &Ship) -> impl _Cells + 'static {
        ship.cells()
    }
    fn _size_cells(size: Size) -> impl _Cells + 'static {
        size.cells()
    }
    trait _Cells: Iterator<Item = Cell> + Clone + Send + Sync + Unpin {}
    impl<T: Iterator<Item = Cell> + Clone + Send + Sync + Unpin> _Cells for T {}
};

// These can be called in a constant.
const _: Strategy = Bot::new(Strategy::Hard, 0).strategy();
const _: [&str; 2] = [Strategy::Hard.name(), Rule::Salvo.name()];
const _: bool = Rule::Salvo.conflicts_with(Rule::HitAgain);
const _: Placement = Placement::new(Cell::new(0, 0), Orientation::Vertical.turned());
const _: (bool, Option<usize>) = (Outcome::Miss.is_hit(), Outcome::Miss.ship());
const _: usize = Side::One.other().number();
const _: (usize, bool) = (Size::new(1, 1).area(), Size::new(1, 1).contains(Cell::new(0, 0)));
