//! Prints the transcript as this machine works it out.

fn main() {
    println!("{}", transcript::transcript());
}
