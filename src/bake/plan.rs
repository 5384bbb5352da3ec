//! Decides which overlays and skills a bake takes, and finds each overlay's art, before any of it is read.

use std::collections::{BTreeMap, BTreeSet};

use super::Options;
use super::art::settings::default_values;
use super::files::folded;
use super::finder::relative_parts;
use super::log::{Log, fault, fault_on_line, quoted};
use super::source::{Art, Sources};
use super::table::overlays::OverlayRow;
use super::table::skills::SkillRow;
use super::table::{self, Kind, Table};
use crate::content::overlay::{MAX_FRAMES, OverlayDef, SkillBinding};
use crate::content::{Fault, MAX_FAULTS, unknown};

/// The most that the runtime takes from one file.
const MAX_OVERLAYS: usize = 8192;

pub struct Plan<'a> {
    pub jobs: Vec<Job<'a>>,
    pub skills: BTreeMap<u32, SkillBinding>,
}

/// One overlay to bake.
pub struct Job<'a> {
    pub name: String,
    pub def: OverlayDef,
    /// Its line in its table, if it has one.
    pub line: Option<u64>,
    /// The table, or the art of an overlay that is not in it.
    pub source: String,
    /// Nothing for a `null` row.
    pub art: Option<Art<'a>>,
}

/// Nothing if the tables cannot be read. Other faults are logged, and leave a plan for the rest.
pub fn plan<'a>(sources: &'a Sources, options: &Options, log: &mut Log) -> Option<Plan<'a>> {
    let (overlay_table, rows) = read_table(sources, Kind::Overlays, table::overlays::read, log);
    let (skill_table, skill_rows) = read_table(sources, Kind::Skills, table::skills::read, log);
    let has_nothing_else = rows.is_empty() && sources.own_art().next().is_none();
    let (missile_table, missile_rows) = read_missiles(sources, options, has_nothing_else, log);
    if log.has_failed() {
        return None;
    }
    if has_nothing_else && missile_rows.is_empty() {
        log.fail(match overlay_table.as_str() {
            "" => fault(&options.sources.join(", "), "has no data/global/excel/Overlay.txt, and no frames or sheet"),
            table => fault(table, "has no overlays: there is only a header"),
        });
        return None;
    }
    let mut planner = Planner { sources, options, log, missing: Vec::new() };
    let candidates =
        planner.candidates([(&overlay_table, "overlays", rows), (&missile_table, "missiles", missile_rows)]);
    let names: BTreeMap<_, _> = candidates.iter().map(|each| (folded(&each.job.name), each.job.name.clone())).collect();
    let mut jobs = planner.choose(candidates, &names);
    if jobs.len() > MAX_OVERLAYS {
        let message = format!("has {} overlays, and the limit for one bake is {MAX_OVERLAYS}", jobs.len());
        planner.log.fail(fault(&options.sources.join(", "), message));
        return None;
    }
    let baked: BTreeSet<_> = jobs.iter().map(|job| job.name.clone()).collect();
    for job in &mut jobs {
        job.def.one_of.retain(|name| baked.contains(name));
    }
    let mut skills = planner.bind(&skill_table, skill_rows, &names);
    skills.retain(|_, skill| skill.cast_overlay.as_ref().is_some_and(|name| baked.contains(name)));
    planner.report_missing();
    Some(Plan { jobs, skills })
}

/// A game loads every page of an atlas, and missiles fill many, so they are taken only when asked for.
fn read_missiles(sources: &Sources, options: &Options, is_all: bool, log: &mut Log) -> (String, Vec<OverlayRow>) {
    let is_asked =
        options.missiles || options.only.iter().any(|name| folded(name).starts_with(table::missiles::PREFIX));
    let is_source =
        || matches!(sources.table(Kind::Missiles), Ok(Some(file)) if options.sources.contains(&file.label()));
    if !is_asked && !is_all && !is_source() {
        return Default::default();
    }
    let (label, rows) = read_table(sources, Kind::Missiles, table::missiles::read, log);
    if options.missiles && label.is_empty() && !log.has_failed() {
        log.fail(fault(&options.sources.join(", "), "has no data/global/excel/Missiles.txt"));
    }
    (label, rows)
}

/// The table's label and rows, both empty if no source has it.
fn read_table<T: Default>(
    sources: &Sources,
    kind: Kind,
    read: fn(&Table, &mut Log) -> Option<T>,
    log: &mut Log,
) -> (String, T) {
    let Some(file) = log.keep(sources.table(kind)).flatten() else { return Default::default() };
    let table = file.read(sources.finder.files).and_then(|bytes| Table::read(&file.label(), &bytes));
    (file.label(), log.keep(table).and_then(|table| read(&table, log)).unwrap_or_default())
}

/// An overlay that could be baked. What is wrong with it counts only if it is chosen.
struct Candidate<'a> {
    job: Job<'a>,
    problem: Option<Problem>,
}

enum Problem {
    NoArt(Fault),
    /// Its `1ofN` reaches past the table's end. It can still play the rows that there are.
    TooFewChoices(Fault),
    Unreadable(Fault),
}

struct Planner<'a, 'b> {
    sources: &'a Sources<'a>,
    options: &'b Options,
    log: &'b mut Log,
    /// Missing art and dangling references, which `--skip-missing` makes warnings of.
    missing: Vec<Fault>,
}

impl<'a> Planner<'a, '_> {
    /// Every row, then the own art that no row has taken or overridden. Each table comes with its folder of art.
    fn candidates(&mut self, tables: [(&str, &str, Vec<OverlayRow>); 2]) -> Vec<Candidate<'a>> {
        let (mut candidates, mut names) = (Vec::new(), BTreeSet::new());
        for (table, folder, rows) in tables {
            for row in rows {
                if names.insert(folded(&row.name)) {
                    candidates.push(self.row_candidate(table, folder, row));
                } else {
                    let message = format!("{} is also in Overlay.txt, whose row is the one used", quoted(&row.name));
                    self.log.warnings.push(fault_on_line(table, row.line, message));
                }
            }
        }
        let mut taken = BTreeSet::new();
        for Candidate { job, .. } in &candidates {
            taken.insert(folded(&job.name));
            if let Some(Art::Own(own)) = job.art {
                taken.insert(folded(&own.name));
            }
        }
        for own in self.sources.own_art().filter(|own| taken.insert(folded(&own.name))) {
            let (name, source) = (own.name.clone(), own.source.clone());
            let job = Job { name, def: default_values(), line: None, source, art: Some(Art::Own(own)) };
            candidates.push(Candidate { job, problem: None });
        }
        candidates
    }

    fn row_candidate(&self, table: &str, folder: &str, row: OverlayRow) -> Candidate<'a> {
        let OverlayRow { line, name, filename, def, choices } = row;
        let on_row = |message: String| fault_on_line(table, line, format!("{} {message}", quoted(&name)));
        let parts = filename.as_deref().and_then(relative_parts);
        let (art, problem) = match (self.sources.art(&name, folder, parts.as_deref()), &filename) {
            (Err(fault), _) => (None, Some(Problem::Unreadable(fault))),
            (Ok(None), Some(filename)) => (None, Some(Problem::NoArt(on_row(why_no_art(folder, filename))))),
            (Ok(art), _) if choices > 1 && def.one_of.len() < choices => {
                let message = format!("has a 1ofN of {choices}, but only {} rows to choose from", def.one_of.len());
                (art, Some(Problem::TooFewChoices(on_row(message))))
            }
            (Ok(art), _) => (art, None),
        };
        let def = OverlayDef { frames: def.frames.clamp(1, MAX_FRAMES), ..def };
        Candidate { job: Job { name, def, line: Some(line), source: table.into(), art }, problem }
    }

    fn choose(&mut self, mut candidates: Vec<Candidate<'a>>, names: &BTreeMap<String, String>) -> Vec<Job<'a>> {
        if !self.options.only.is_empty() {
            let wanted = self.wanted(&candidates, names);
            candidates.retain(|candidate| wanted.contains(&candidate.job.name));
        }
        let mut jobs = Vec::new();
        for Candidate { job, problem } in candidates {
            match problem {
                Some(Problem::Unreadable(fault)) => self.log.fail(fault),
                Some(Problem::NoArt(fault)) => self.missing.push(fault),
                Some(Problem::TooFewChoices(fault)) => {
                    self.missing.push(fault);
                    jobs.push(job);
                }
                None => jobs.push(job),
            }
        }
        jobs
    }

    /// The overlays that `--only` names, with those that they may play instead.
    fn wanted(&mut self, candidates: &[Candidate], names: &BTreeMap<String, String>) -> BTreeSet<String> {
        let mut pending = Vec::new();
        for name in &self.options.only {
            match names.get(&folded(name)) {
                Some(name) => pending.push(name),
                None => self.log.fail(fault("--only", unknown("overlay", name, names.values().map(String::as_str)))),
            }
        }
        let choices: BTreeMap<_, _> = candidates.iter().map(|each| (&each.job.name, &each.job.def.one_of)).collect();
        let mut wanted = BTreeSet::new();
        while let Some(name) = pending.pop() {
            if wanted.insert(name.clone()) {
                pending.extend(choices[name]);
            }
        }
        wanted
    }

    /// The skills whose overlay exists, with its name as the overlay's own table spells it.
    fn bind(
        &mut self,
        table: &str,
        rows: BTreeMap<u32, SkillRow>,
        names: &BTreeMap<String, String>,
    ) -> BTreeMap<u32, SkillBinding> {
        let mut skills = BTreeMap::new();
        let mut dangling = 0;
        for (number, SkillRow { line, binding }) in rows {
            let Some(overlay) = &binding.cast_overlay else { continue };
            if let Some(name) = names.get(&folded(overlay)) {
                skills.insert(number, SkillBinding { cast_overlay: Some(name.clone()), ..binding });
            } else if self.options.only.is_empty() {
                // Finding the nearest name is slow, and of no help when everything dangles.
                dangling += 1;
                let cause = unknown(
                    "overlay",
                    overlay,
                    names.values().map(String::as_str).take_while(|_| dangling <= MAX_FAULTS),
                );
                let message = format!("the castoverlay of skill {number}, {}, dangles: {cause}", quoted(&binding.name));
                self.missing.push(fault_on_line(table, line, message));
            }
        }
        skills
    }

    fn report_missing(self) {
        if self.options.skip_missing {
            self.log.warnings.extend(self.missing);
        } else if !self.missing.is_empty() {
            self.log.faults.extend(self.missing);
            self.log.advise("Add a source that has what is missing, such as the game's folder before a mod's.");
            self.log.advise(
                "Or bake some of the overlays with --only NAME,... or pass over what is missing with --skip-missing.",
            );
        }
    }
}

fn why_no_art(folder: &str, filename: &str) -> String {
    match relative_parts(filename) {
        Some(parts) => format!("has no art: no source has data/global/{folder}/{}.dcc or .dc6", parts.join("/")),
        None if filename.is_empty() => "has an empty Filename: write null for an overlay without art".into(),
        None => format!("has the Filename {}, which leads outside data/global/{folder}", quoted(filename)),
    }
}
