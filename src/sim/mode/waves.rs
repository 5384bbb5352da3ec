//! A night's wave: who is in it, where and when each comes, and how strong.

use serde::{Deserialize, Serialize};

use super::{MONSTERS, ModeTick, Play, PlayEvent, Role, Sites};
use crate::content::Id;
use crate::content::actor::ActorDef;
use crate::content::mode::{Growth, MAX_WAVE, ModeDef, ModeKind, Raider, SiegeDef};
use crate::math::{CELL, Heading, IVec3, Tick, saturate, scale};
use crate::sim::{Actor, Scaling};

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
    fn wave_threat(&self, siege: &SiegeDef) -> i32 {
        let crowding = siege.strength(self.pace, self.wave_players.into()).threat;
        scale(siege.threat(self.stage, self.night) as i32, crowding, 1000)
    }
}

impl Actor {
    pub fn is_raider(&self) -> bool {
        self.is_monster() && matches!(self.role, Role::Raider { .. })
    }
}

impl ModeTick<'_> {
    pub(super) fn choose_gates(&mut self, play: &mut Play, siege: &SiegeDef) {
        let mut unused: Vec<u8> = (0..=u8::MAX).take(Sites::of(self.space.terrain).gates.len()).collect();
        let count = unused.len().min(siege.night(play.night).gates.into());
        play.gates = (0..count).map(|_| unused.remove(self.state.dice.index(unused.len()))).collect();
    }

    /// Spends threat on monsters, in the order that they will come.
    fn choose_monsters<'s>(&mut self, play: &Play, siege: &'s SiegeDef, mut left: i32, most: usize) -> Vec<&'s Raider> {
        let now = [play.stage + 1, play.night];
        let mut chosen = Vec::new();
        while chosen.len() < most {
            let choices =
                || siege.monsters.iter().filter(|raider| raider.from <= now && i32::from(raider.threat) <= left);
            let mut roll = self.state.dice.between(1, choices().map(|raider| i32::from(raider.weight)).sum());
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
    pub(super) fn plan_wave(&mut self, play: &mut Play, rules: &ModeDef, siege: &SiegeDef) {
        play.wave_players = self.state.players() as u8;
        let crowding = siege.strength(play.pace, self.state.players()).threat;
        let newcomers: Vec<_> = siege.monsters.iter().filter(|it| it.from == [play.stage + 1, play.night]).collect();
        let left = play.wave_threat(siege) - newcomers.iter().map(|raider| i32::from(raider.threat)).sum::<i32>();
        let mut chosen = self.choose_monsters(play, siege, left, MAX_WAVE - 1 - newcomers.len());
        chosen.extend(newcomers);

        let (packs, gates) = (usize::from(siege.night(play.night).packs), play.gates.len().max(1));
        let gate = |index: usize| play.gates.get(index % gates).copied().unwrap_or(0);
        let (mut arrivals, mut due) = (Vec::new(), 0);
        for pack in 0..packs {
            let members = pack * chosen.len() / packs..(pack + 1) * chosen.len() / packs;
            for (place, index) in members.clone().enumerate() {
                due = (due + STRAGGLE).max(pack as Tick * Tick::from(siege.gap));
                let Raider { actor: kind, threat, .. } = *chosen[index];
                let bounty = scale(i32::from(threat) * i32::from(siege.experience), 1000, crowding) as u32;
                let pack_size = if place < gates { (members.len() - place).div_ceil(gates) as u16 } else { 0 };
                arrivals.push(Arrival { due, kind, gate: gate(index), bounty, is_boss: false, pack_size });
            }
        }
        if let Some(boss) = siege.boss(play.stage, play.night) {
            let bounty = boss.experience.into();
            arrivals.push(Arrival { due, kind: boss.actor, gate: gate(0), bounty, is_boss: true, pack_size: 0 });
        }
        arrivals.reverse();
        play.arrivals = arrivals;

        // Those who lurked by day join in. A sandbox's are a dungeon in the making.
        if let Some(goal) = play.runestone.filter(|_| rules.kind == ModeKind::Siege) {
            for monster in self.state.actors.iter_mut().filter(|actor| actor.is_monster()) {
                monster.role = Role::Raider { goal, notice: siege.notice };
            }
        }
    }

    /// Brings the wave up to what it would have been, when more players are present than it was made for.
    pub(super) fn reinforce(&mut self, play: &mut Play, siege: &SiegeDef) {
        if self.state.players() <= play.wave_players.into() {
            return;
        }
        let before = play.wave_threat(siege);
        play.wave_players = self.state.players() as u8;
        let room = MAX_WAVE.saturating_sub(self.state.monsters().count() + play.arrivals.len());
        for (index, raider) in
            self.choose_monsters(play, siege, play.wave_threat(siege) - before, room).into_iter().enumerate()
        {
            let gate = play.gates.get(index % play.gates.len().max(1)).copied().unwrap_or(0);
            let due = play.arrivals.first().map_or(play.clock, |last| last.due).saturating_add(STRAGGLE);
            // The wave's experience was all shared out at dusk.
            play.arrivals.insert(0, Arrival { due, kind: raider.actor, gate, bounty: 0, is_boss: false, pack_size: 0 });
        }
        for index in
            (0..self.state.actors.len()).filter(|&index| self.state.actors[index].is_raider()).collect::<Vec<_>>()
        {
            let scaling = self.raider_scaling(play, siege, play.boss == Some(self.state.actors[index].id));
            self.state.actors[index].train(self.content, scaling);
        }
    }

    fn raider_scaling(&self, play: &Play, siege: &SiegeDef, is_boss: bool) -> Scaling {
        let mut scaling = Scaling { steadfast: is_boss, ..self.monster_scaling(play, siege) };
        if let Some(boss) = siege.boss(play.stage, play.night).filter(|_| is_boss) {
            // One boss stands for what would be a larger wave.
            let crowding = siege.strength(0, self.state.players()).threat;
            scaling.life = scale(scale(scaling.life, boss.life.into(), 1000), crowding, 1000);
        }
        scaling
    }

    /// Lets in those who are due.
    pub(super) fn admit(&mut self, play: &mut Play, siege: &SiegeDef) {
        while let Some(arrival) = play.arrivals.pop_if(|next| next.due <= play.clock) {
            let Arrival { kind, gate, bounty, is_boss, pack_size, .. } = arrival;
            let gate = Sites::of(self.space.terrain).gates.get(usize::from(gate)).copied();
            let Some((goal, gate)) = play.runestone.zip(gate) else { continue };
            let aside = Heading::X.turned(self.state.dice.between(0, 359)).times(CELL / 4);
            let scaling = self.raider_scaling(play, siege, is_boss);
            let notice = siege.notice.saturating_mul(if is_boss { BOSS_NOTICE } else { 1 });
            let Some(monster) = self.add_monster(kind, gate + aside.extend(0), scaling) else { continue };
            (monster.role, monster.bounty, play.stirred_at) = (Role::Raider { goal, notice }, bounty, play.clock);
            let actor = monster.id;
            if is_boss {
                play.boss = Some(actor);
                self.emit(PlayEvent::BossAppeared { actor });
            } else if pack_size > 0 {
                self.emit(PlayEvent::PackArrived { at: gate.into(), count: pack_size });
            }
        }
    }

    /// A monster's strength in this level and company.
    pub(super) fn monster_scaling(&self, play: &Play, siege: &SiegeDef) -> Scaling {
        let Strength { life, damage, .. } = siege.strength(play.pace, self.state.players());
        Scaling { life, damage, to_pieces: siege.to_pieces.into(), ..Scaling::default() }
    }

    pub(super) fn add_monster(&mut self, kind: Id<ActorDef>, at: IVec3, scaling: Scaling) -> Option<&mut Actor> {
        let next = self.state.tick.saturating_add(1);
        let monster = self.state.add_actor(self.space, kind, MONSTERS, at)?;
        monster.train(self.content, scaling);
        // This tick has passed the stage at which actors are greeted.
        monster.spawned_at = next;
        Some(monster)
    }

    /// A monster that is stuck out of reach must not hold up the dawn for ever.
    pub(super) fn is_wave_over(&self, play: &mut Play, siege: &SiegeDef) -> bool {
        let raiders = || self.state.actors.iter().filter(|actor| actor.is_raider());
        if raiders().any(|raider| raider.action.is_some() || raider.hurt_at == Some(self.state.tick)) {
            play.stirred_at = play.clock;
        }
        let is_stalled = play.clock.saturating_sub(play.stirred_at) > siege.patience.into();
        play.arrivals.is_empty()
            && play.boss.is_none_or(|boss| self.state.living(boss).is_none())
            && (is_stalled || raiders().next().is_none())
    }
}
