//! A night's wave: who is in it, where and when each comes, and how strong.

use serde::{Deserialize, Serialize};

use super::content::{Growth, MAX_WAVE, ModeKind, Raider, SiegeDef};
use super::monsters::monster;
use super::runner::ModeRunner;
use super::{ModeEvent, Play, Sites, is_raider, monsters};
use crate::content::Id;
use crate::content::actor::ActorDef;
use crate::math::{CELL, Heading, Tick, saturate, scale};
use crate::sim::{Scaling, Spawn, World};

/// Ticks between two monsters of one pack.
const STRAGGLE: Tick = 3;
/// A boss seeks out heroes from this many times as far as its followers do.
const BOSS_NOTICE: u16 = 3;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Arrival {
    /// On the night's clock.
    due: Tick,
    kind: Id<ActorDef>,
    gate: u8,
    bounty: u32,
    is_boss: bool,
    /// For the first of a pack at its gate, how many the pack has there.
    #[serde(rename = "heralds")]
    pack_size: u16,
    #[serde(default)]
    is_elite: bool,
}

/// Thousandths of a first level's figures for one player.
pub(super) struct Strength {
    pub threat: i32,
    pub life: i32,
    pub damage: i32,
}

impl SiegeDef {
    pub(super) fn strength(&self, pace: u8, players: usize) -> Strength {
        let grown = |count: i64, each: u16| saturate(1000 + count * i64::from(each));
        let others = players.saturating_sub(1) as i64;
        let both = |by_level, by_player| scale(grown(pace.into(), by_level), grown(others, by_player), 1000);
        let Growth { threat, life, damage } = self.per_player;
        Strength {
            threat: both(self.per_hero_level.threat, threat),
            life: both(self.per_hero_level.life, life),
            damage: both(self.per_hero_level.damage, damage),
        }
    }
}

impl Play {
    /// Those that are alive outside the camps, and those of the wave that have yet to come.
    pub fn monsters_left(&self, world: &World) -> usize {
        monsters(world).filter(|monster| !self.is_resident(monster)).count() + self.arrivals.len()
    }

    fn wave_threat(&self, siege: &SiegeDef) -> i32 {
        let crowding = siege.strength(self.pace, self.wave_players.into()).threat;
        scale(siege.threat(self.stage, self.night) as i32, crowding, 1000)
    }
}

impl ModeRunner<'_> {
    pub fn choose_gates(&mut self, siege: &SiegeDef) {
        let mut unused: Vec<u8> = (0..=u8::MAX).take(Sites::of(self.world.terrain()).gates.len()).collect();
        let count = unused.len().min(siege.night(self.play.night).gates.into());
        self.play.gates = (0..count).map(|_| unused.remove(self.random(unused.len()))).collect();
    }

    /// Spends threat on monsters, in the order that they will come.
    pub fn choose_monsters<'s>(&mut self, siege: &'s SiegeDef, mut left: i32, most: usize) -> Vec<&'s Raider> {
        let now = [self.play.stage + 1, self.play.night];
        let mut chosen = Vec::new();
        while chosen.len() < most {
            let choices =
                || siege.monsters.iter().filter(|raider| raider.from <= now && i32::from(raider.threat) <= left);
            let mut roll = 1 + self.random(choices().map(|raider| usize::from(raider.weight)).sum()) as i32;
            let found = choices().find(|raider| {
                roll -= i32::from(raider.weight);
                roll <= 0
            });
            let Some(raider) = found else { break };
            left -= i32::from(raider.threat);
            chosen.push(raider);
        }
        chosen
    }

    /// Makes up the night's wave, and gives each monster its gate and its time.
    pub fn plan_wave(&mut self, siege: &SiegeDef) {
        self.play.wave_players = self.world.state().players() as u8;
        let crowding = siege.strength(self.play.pace, self.world.state().players()).threat;
        let newcomers: Vec<_> =
            siege.monsters.iter().filter(|it| it.from == [self.play.stage + 1, self.play.night]).collect();
        let left = self.play.wave_threat(siege) - newcomers.iter().map(|raider| i32::from(raider.threat)).sum::<i32>();
        let mut chosen = self.choose_monsters(siege, left, MAX_WAVE - 1 - newcomers.len());
        chosen.extend(newcomers);

        let (packs, gates) = (usize::from(siege.night(self.play.night).packs), self.play.gates.len().max(1));
        let gate = |index: usize| self.play.gates.get(index % gates).copied().unwrap_or(0);
        let (mut arrivals, mut due) = (Vec::new(), 0);
        for pack in 0..packs {
            let members = pack * chosen.len() / packs..(pack + 1) * chosen.len() / packs;
            for (place, index) in members.clone().enumerate() {
                due = (due + STRAGGLE).max(pack as Tick * Tick::from(siege.gap));
                let Raider { actor: kind, threat, .. } = *chosen[index];
                let bounty = scale(i32::from(threat) * i32::from(siege.experience), 1000, crowding) as u32;
                let pack_size = if place < gates { (members.len() - place).div_ceil(gates) as u16 } else { 0 };
                arrivals.push(Arrival {
                    due,
                    kind,
                    gate: gate(index),
                    bounty,
                    is_boss: false,
                    pack_size,
                    is_elite: false,
                });
            }
        }
        let has_elites = siege.elites.as_ref().is_some_and(|elites| elites.waves_from <= self.play.stage + 1);
        let (elites, count) =
            (usize::from(siege.night(self.play.night).elites) * usize::from(has_elites), arrivals.len());
        for place in 0..elites.min(count) {
            arrivals[count - 1 - place * count / elites.min(count)].is_elite = true;
        }
        if let Some(boss) = siege.boss(self.play.stage, self.play.night) {
            let bounty = boss.experience.into();
            arrivals.push(Arrival {
                due,
                kind: boss.actor,
                gate: gate(0),
                bounty,
                is_boss: true,
                pack_size: 0,
                is_elite: false,
            });
        }
        arrivals.reverse();
        self.play.arrivals = arrivals;

        // Those who lurked by day join in. A sandbox's are a dungeon in the making.
        if let Some(goal) = self.play.runestone.filter(|_| self.mode.kind == ModeKind::Siege) {
            let lurkers = monsters(self.world).filter(|monster| !self.play.is_resident(monster));
            for monster in lurkers.map(|monster| monster.id).collect::<Vec<_>>() {
                self.order(monster, Some(goal), siege.notice);
            }
        }
    }

    /// Brings the wave up to what it would have been, when more players are present than it was made for.
    pub fn reinforce(&mut self, siege: &SiegeDef) {
        if self.world.state().players() <= self.play.wave_players.into() {
            return;
        }
        let before = self.play.wave_threat(siege);
        self.play.wave_players = self.world.state().players() as u8;
        let room = MAX_WAVE.saturating_sub(self.play.monsters_left(self.world));
        for (index, raider) in
            self.choose_monsters(siege, self.play.wave_threat(siege) - before, room).into_iter().enumerate()
        {
            let gate = self.play.gates.get(index % self.play.gates.len().max(1)).copied().unwrap_or(0);
            let due = self.play.arrivals.first().map_or(self.play.clock, |last| last.due).saturating_add(STRAGGLE);
            // The wave's experience was all shared out at dusk.
            self.play.arrivals.insert(
                0,
                Arrival { due, kind: raider.actor, gate, bounty: 0, is_boss: false, pack_size: 0, is_elite: false },
            );
        }
        for raider in self.raiders() {
            let usual = self.raider_scaling(siege, self.play.boss == Some(raider));
            self.set_scale(
                raider,
                &if self.play.elites.contains(&raider) { siege.elite_scaling(usual) } else { usual },
            );
        }
    }

    fn raider_scaling(&self, siege: &SiegeDef, is_boss: bool) -> Scaling {
        let mut scaling = Scaling { steadfast: is_boss, ..self.monster_scaling(siege) };
        if let Some(boss) = siege.boss(self.play.stage, self.play.night).filter(|_| is_boss) {
            // One boss stands for what would be a larger wave.
            let crowding = siege.strength(0, self.world.state().players()).threat;
            scaling.life = scale(scale(scaling.life, boss.life.into(), 1000), crowding, 1000);
        }
        scaling
    }

    /// Lets in those who are due.
    pub fn admit(&mut self, siege: &SiegeDef) {
        while let Some(arrival) = self.play.arrivals.pop_if(|next| next.due <= self.play.clock) {
            let Arrival { kind, gate, bounty, is_boss, pack_size, is_elite, .. } = arrival;
            let gate = Sites::of(self.world.terrain()).gates.get(usize::from(gate)).copied();
            let Some((goal, gate)) = self.play.runestone.zip(gate) else { continue };
            let aside = Heading::X.turned(self.random(360) as i32).times(CELL / 4);
            let scaling = self.raider_scaling(siege, is_boss);
            let notice = siege.notice.saturating_mul(if is_boss { BOSS_NOTICE } else { 1 });
            let Ok(actor) = self.world.spawn(&Spawn {
                experience: Some(siege.bounty(bounty, is_elite)),
                ..monster(kind, gate + aside.extend(0))
            }) else {
                continue;
            };
            self.set_scale(actor, &scaling);
            if is_elite {
                self.promote(siege, actor, 0);
            }
            if siege.monsters.iter().any(|raider| raider.actor == kind && raider.saps)
                && self.play.sappers.len() < MAX_WAVE
            {
                self.play.sappers.push(actor);
            } else {
                self.order(actor, Some(goal), notice);
            }
            self.play.stirred_at = self.play.clock;
            if is_boss {
                self.play.boss = Some(actor);
                self.emit(ModeEvent::BossAppeared { actor });
            } else if pack_size > 0 {
                self.emit(ModeEvent::PackArrived { at: gate.into(), count: pack_size });
            }
        }
    }

    /// A monster's strength in this level and company.
    pub fn monster_scaling(&self, siege: &SiegeDef) -> Scaling {
        let Strength { life, damage, .. } = siege.strength(self.play.pace, self.world.state().players());
        Scaling { life, damage, to_pieces: siege.to_pieces.into(), ..Scaling::default() }
    }

    /// A monster that is stuck out of reach must not hold up the dawn for ever.
    pub fn is_wave_over(&mut self, siege: &SiegeDef) -> bool {
        let (world, last) = (&*self.world, self.world.state().tick.checked_sub(1));
        let raiders = || world.state().actors.iter().filter(|actor| is_raider(world, actor));
        if raiders().any(|raider| raider.action.is_some() || raider.hurt_at == last) {
            self.play.stirred_at = self.play.clock;
        }
        let is_stalled = self.play.clock.saturating_sub(self.play.stirred_at) > siege.patience.into();
        self.play.arrivals.is_empty()
            && self.play.boss.is_none_or(|boss| !self.is_alive(boss))
            && (is_stalled || raiders().next().is_none())
    }
}
