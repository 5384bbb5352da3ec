//! What `"auto"` chooses, on machines whose frame times are made up.

use runemason::scene::quality::Quality::{High, Low, Medium};
use runemason::scene::quality::{Detail, Governor};

const SIXTY_A_SECOND: f64 = 1000.0 / 60.0;

struct Machine {
    governor: Governor,
    now: f64,
}

impl Machine {
    fn new() -> Self {
        Self { governor: Governor::new(false), now: 0.0 }
    }

    /// Gives each frame's detail. `length` has its milliseconds.
    fn play(&mut self, seconds: f64, mut length: impl FnMut(Detail) -> f64) -> Vec<Detail> {
        let (end, mut details) = (self.now + seconds * 1000.0, Vec::new());
        while self.now < end {
            self.governor.note_frame(self.now);
            details.push(self.governor.detail());
            self.now += length(self.governor.detail());
        }
        details
    }
}

/// A machine that takes this long on high. Each quality costs half of the next, and no frame outruns the screen.
fn taking(on_high: f64) -> impl Fn(Detail) -> f64 {
    move |(quality, share)| {
        (on_high * [0.25, 0.5, 1.0][quality as usize] * f64::from(share * share)).max(SIXTY_A_SECOND)
    }
}

#[test]
fn a_fast_machine_stays_on_high_through_hitches_hidden_tabs_and_pauses() {
    let (mut machine, mut frame) = (Machine::new(), 0);
    let mut details = machine.play(60.0, |_| {
        frame += 1;
        if frame % 30 == 0 { 200.0 } else { SIXTY_A_SECOND }
    });
    details.extend(machine.play(600.0, |_| 60_000.0));
    for _ in 0..20 {
        machine.governor.pause();
        details.extend(machine.play(1.0, |_| 1000.0));
    }
    assert!(details.iter().all(|&detail| detail == (High, 1.0)));
}

#[test]
fn a_slower_one_is_smooth_within_seconds_and_gives_up_no_more_than_it_must() {
    for (on_high, wanted) in [(33.0, Medium), (58.0, Medium), (140.0, Low)] {
        let mut machine = Machine::new();
        machine.play(6.0, taking(on_high));
        let detail = machine.governor.detail();
        assert_eq!(detail.0, wanted, "at {on_high} ms");
        assert!(taking(on_high)(detail) < 25.0, "{detail:?} at {on_high} ms");
    }
}

#[test]
fn it_tries_for_more_ever_less_often() {
    let mut machine = Machine::new();
    let mut tries = |seconds| {
        let details = machine.play(seconds, taking(33.0));
        details.windows(2).filter(|pair| pair[0].0 < pair[1].0).count()
    };
    assert!(tries(60.0) > 0);
    tries(540.0);
    assert!(tries(600.0) <= 1);
}

#[test]
fn the_detail_comes_back_whenever_a_heavy_scene_is_over() {
    let mut machine = Machine::new();
    for fight in 0..5 {
        machine.play(10.0, taking(140.0));
        assert_eq!(machine.governor.detail().0, Low);
        machine.play(60.0, taking(8.0));
        assert_eq!(machine.governor.detail(), (High, 1.0), "after fight {fight}");
    }
}

#[test]
fn a_screen_that_is_held_to_30_a_second_keeps_its_quality() {
    let mut machine = Machine::new();
    machine.play(10.0, |_| 1000.0 / 30.0);
    assert!(machine.play(120.0, |_| 1000.0 / 30.0).iter().all(|&detail| detail == (High, 1.0)));
}

#[test]
fn a_machine_that_is_never_smooth_stays_at_the_least() {
    let mut machine = Machine::new();
    machine.play(30.0, taking(900.0));
    assert!(machine.play(120.0, taking(900.0)).iter().all(|&(quality, share)| quality == Low && share < 0.7));
}

#[test]
fn drawing_in_software_starts_on_low_and_never_rises() {
    let mut machine = Machine { governor: Governor::new(true), now: 0.0 };
    assert!(machine.play(120.0, taking(1.0)).iter().all(|&detail| detail == (Low, 1.0)));
}
