//! The public items. Most are held by the compiler: if one changes, this test does not build.

mod shapes;
mod signatures;
mod traits;
mod values;
