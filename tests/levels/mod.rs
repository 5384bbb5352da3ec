//! Generated levels, their stamps, and how they are saved.

mod crossing;
mod place;
mod stamps;
mod survey;

/// The numbers of the levels that a slow test visits: some of each act and every layout, or all under `RUNEMASON_FULL`.
fn sample() -> Vec<u16> {
    if std::env::var_os("RUNEMASON_FULL").is_some() {
        (1..=136).collect()
    } else {
        vec![1, 2, 4, 8, 39, 42, 44, 49, 75, 79, 82, 106, 107, 122]
    }
}
