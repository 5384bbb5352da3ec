//! Items, bags, drops and recipes, as the API shows them.

use serde::Serialize;
use tsify::Tsify;

use crate::content::item::{Counts, Item, Rarity, RecipeDef};
use crate::content::status::{Modifier, Stat};
use crate::content::{Content, Id, ListOr, Origin, Pairs};
use crate::math::{Sorting, in_cells};
use crate::sim::building::PieceId;
use crate::sim::items::{Bag, Drop, Stack};
use crate::sim::{Actor, ActorId, World};

/// Counts by item, as an object whose keys are in order.
pub type Amounts<'a> = Pairs<&'a str, u32>;

pub fn amounts<'a>(content: &'a Content, counts: &Counts) -> Amounts<'a> {
    Pairs(content.in_order(counts).into_iter().map(|(item, count)| (content.items.name(item), count)).collect())
}

/// Every item that some piece costs, even where there is none of it.
pub fn materials<'a>(content: &'a Content, counts: &Counts) -> Amounts<'a> {
    Pairs(content.supplies.materials.iter().map(|&item| (content.items.name(item), counts.get(item))).collect())
}

fn title(content: &Content, item: Item) -> &str {
    content.items[item].name.as_deref().unwrap_or(content.items.name(item))
}

/// A kind of item.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ItemInfo<'a> {
    item: &'a str,
    /// What players see it called.
    name: &'a str,
    about: Option<&'a str>,
    icon: Option<&'a str>,
    color: Option<[u8; 3]>,
    /// The most in one slot, or null for no limit.
    stack: Option<u32>,
    /// Where it is worn.
    slot: Option<&'a str>,
    usable: bool,
    /// Whether it is the built-in game's, and no pack's.
    built_in: bool,
    /// The skill that its use is.
    skill: Option<&'a str>,
    /// Those that its wearer has.
    skills: Vec<&'a str>,
    modifiers: Vec<ModifierInfo<'a>>,
    /// That of one with no affixes.
    rarity: Rarity,
    /// The fewest and the most affixes that one is made with, if it rolls any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "[number, number]", optional)]
    affixes: Option<[u8; 2]>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ModifierInfo<'a> {
    stat: Stat,
    tag: Option<&'a str>,
    flat: f64,
    percent: f64,
    /// It counts only while its bearer has this tag.
    #[serde(rename = "while", skip_serializing_if = "Option::is_none")]
    #[tsify(type = "string", optional)]
    during: Option<&'a str>,
    /// It counts only against blows from in front.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    frontal: bool,
}

/// What is in one slot.
#[derive(Serialize, Tsify)]
pub struct StackInfo<'a> {
    item: &'a str,
    count: u32,
    /// What players see it called, with its affixes.
    name: String,
    affixes: Vec<AffixInfo<'a>>,
    rarity: Rarity,
    /// What salvaging one gives.
    #[tsify(type = "Record<string, number>")]
    salvage: Amounts<'a>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct AffixInfo<'a> {
    affix: &'a str,
    /// What it adds to its item's name.
    name: Option<&'a str>,
    /// Whether that goes after it.
    suffix: bool,
    /// Those that its wearer has.
    skills: Vec<&'a str>,
    /// As they were rolled.
    modifiers: Vec<ModifierInfo<'a>>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct InventoryInfo<'a> {
    /// With what is worn. An item of which there is none is left out.
    #[tsify(type = "Record<string, number>")]
    counts: Amounts<'a>,
    /// The item in each slot that has one.
    #[tsify(type = "Record<string, string>")]
    equipped: Pairs<&'a str, &'a str>,
    /// The same, with their affixes.
    #[tsify(type = "Record<string, StackInfo>")]
    worn: Pairs<&'a str, StackInfo<'a>>,
    /// Every place in the bag.
    slots: Vec<Option<StackInfo<'a>>>,
    /// The first is being made, and the rest wait.
    crafting: Vec<JobInfo<'a>>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct JobInfo<'a> {
    recipe: &'a str,
    ticks_left: u32,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ChestInfo<'a> {
    #[tsify(type = "Record<string, number>")]
    counts: Amounts<'a>,
    slots: Vec<Option<StackInfo<'a>>>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct DropInfo<'a> {
    id: u32,
    #[serde(flatten)]
    stack: StackInfo<'a>,
    /// The only one who can pick it up.
    owner: Option<ActorId>,
    x: f64,
    y: f64,
    z: f64,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct RecipeInfo<'a> {
    recipe: &'a str,
    /// What players see it called.
    name: &'a str,
    #[tsify(type = "Record<string, number>")]
    takes: Amounts<'a>,
    #[tsify(type = "Record<string, number>")]
    makes: Amounts<'a>,
    /// A kind of piece.
    station: Option<&'a str>,
    /// The lowest that the station may be of.
    tier: Option<&'a str>,
    roofed: bool,
    ticks: u32,
    /// For an actor, how many it can draw on of each item that this takes, with what is in chests.
    #[tsify(type = "Record<string, number>")]
    has: Amounts<'a>,
    /// For an actor, why no station serves where it stands.
    #[tsify(type = "\"noStation\" | \"stationTier\" | \"noRoof\" | null")]
    station_refusal: Option<&'static str>,
    /// For an actor, the first reason why it cannot craft this now.
    refusal: Option<&'static str>,
}

impl<'a> ItemInfo<'a> {
    pub fn all(content: &'a Content) -> Vec<Self> {
        let describe = |(id, _): (Item, u32)| {
            let def = &content.items[id];
            Self {
                item: content.items.name(id),
                name: title(content, id),
                about: def.about.as_deref(),
                icon: def.icon.as_deref(),
                color: def.color,
                stack: Some(def.most()).filter(|&most| most < u32::MAX),
                slot: def.slot.as_deref(),
                usable: def.usage.is_some(),
                built_in: content.items.entry(id).is_some_and(|entry| entry.origin == Origin::BuiltIn),
                skill: if let Some(ListOr::Other(skill)) = def.usage { Some(content.skills.name(skill)) } else { None },
                skills: def.skills.iter().map(|&skill| content.skills.name(skill)).collect(),
                modifiers: ModifierInfo::all(content, &def.modifiers, 1000),
                rarity: Stack::plain(id, 1).rarity(content),
                affixes: def.affixes.as_ref().map(|affixes| affixes.count),
            }
        };
        content.in_order(&content.items.iter().map(|(id, _)| (id, 1)).collect()).into_iter().map(describe).collect()
    }
}

impl<'a> ModifierInfo<'a> {
    fn all(content: &'a Content, modifiers: &[Modifier], power: i32) -> Vec<Self> {
        let describe = |modifier: &Modifier| {
            let ((flat, share), tag) = (modifier.at_power(power), modifier.tag.map(|tag| content.tags.name(tag)));
            let (during, frontal) = (modifier.during.map(|tag| content.tags.name(tag)), modifier.frontal);
            Self { stat: modifier.stat, tag, flat: flat.to_number(), percent: f64::from(share) / 10.0, during, frontal }
        };
        modifiers.iter().map(describe).collect()
    }
}

impl<'a> StackInfo<'a> {
    fn new(content: &'a Content, stack: &Stack) -> Self {
        let defs = || stack.affixes.iter().map(|affix| &content.affixes[affix.kind]);
        let names = |suffix| defs().filter(move |def| def.suffix == suffix).filter_map(|def| def.name.as_deref());
        let words: Vec<_> = names(false).chain([title(content, stack.item)]).chain(names(true)).collect();
        let affixes = stack.affixes.iter().zip(defs()).map(|(affix, def)| AffixInfo {
            affix: content.affixes.name(affix.kind),
            name: def.name.as_deref(),
            suffix: def.suffix,
            skills: def.skills.iter().map(|&skill| content.skills.name(skill)).collect(),
            modifiers: ModifierInfo::all(content, &def.modifiers, affix.power.into()),
        });
        Self {
            item: content.items.name(stack.item),
            count: stack.count,
            name: words.join(" "),
            affixes: affixes.collect(),
            rarity: stack.rarity(content),
            salvage: amounts(content, &stack.salvage(content)),
        }
    }

    fn slots(content: &'a Content, bag: &Bag, size: usize) -> Vec<Option<Self>> {
        (0..size.max(bag.slots().len()))
            .map(|place| Some(Self::new(content, bag.slots().get(place)?.as_ref()?)))
            .collect()
    }
}

impl<'a> InventoryInfo<'a> {
    pub fn new(content: &'a Content, actor: &Actor) -> Self {
        let inventory = actor.inventory(content);
        let jobs = inventory
            .jobs
            .iter()
            .map(|job| JobInfo { recipe: content.recipes.name(job.recipe), ticks_left: job.ticks_left });
        Self {
            counts: amounts(content, &inventory.counts()),
            equipped: Pairs(
                inventory.worn.iter().map(|stack| (stack.worn_in(content), content.items.name(stack.item))).collect(),
            ),
            worn: Pairs(
                inventory.worn.iter().map(|stack| (stack.worn_in(content), StackInfo::new(content, stack))).collect(),
            ),
            slots: StackInfo::slots(content, &inventory.bag, content.actors[actor.kind].slots()),
            crafting: jobs.collect(),
        }
    }
}

impl<'a> ChestInfo<'a> {
    pub fn of(world: &'a World, piece: PieceId) -> Option<Self> {
        let (content, empty) = (&**world.content(), Bag::default());
        let size = content.pieces[world.site().building().piece(piece)?.at.kind].storage;
        let bag = world.state().goods.chest(piece).map(|chest| &chest.bag).or((size > 0).then_some(&empty))?;
        Some(Self { counts: amounts(content, &bag.counts()), slots: StackInfo::slots(content, bag, size.into()) })
    }
}

impl<'a> DropInfo<'a> {
    pub fn new(content: &'a Content, drop: &Drop) -> Self {
        let [x, y, z] = drop.position.to_array().map(in_cells);
        Self { id: drop.id, stack: StackInfo::new(content, &drop.stack), owner: drop.owner, x, y, z }
    }
}

impl<'a> RecipeInfo<'a> {
    pub fn all(world: &'a World, crafter: Option<&Actor>) -> Vec<Self> {
        let content = &**world.content();
        let mut ids: Vec<_> = content.recipes.iter().map(|(id, _)| id).collect();
        ids.retain(|&id| world.state().has_recipe(content, &content.recipes[id]));
        ids.order_by(|&id| (content.recipes[id].order, content.recipes.name(id)));
        let describe = |id: Id<RecipeDef>| {
            let (def, recipe) = (&content.recipes[id], content.recipes.name(id));
            let prospect = crafter.map(|crafter| crafter.prospect(world.space(), world.state(), def));
            let stock = |(item, _)| (content.items.name(item), prospect.as_ref().map_or(0, |it| it.stock.get(item)));
            Self {
                recipe,
                name: def
                    .name
                    .as_deref()
                    .or_else(|| Some(title(content, content.in_order(&def.makes).first()?.0)))
                    .unwrap_or(recipe),
                takes: amounts(content, &def.takes),
                makes: amounts(content, &def.makes),
                station: def.station.map(|kind| content.pieces.name(kind)),
                tier: def.tier.map(|tier| content.tiers.name(tier)),
                roofed: def.roofed,
                ticks: def.ticks,
                has: Pairs(content.in_order(&def.takes).into_iter().map(stock).collect()),
                station_refusal: prospect.as_ref().and_then(|it| it.station).map(Into::into),
                refusal: crafter
                    .zip(prospect.as_ref())
                    .and_then(|(crafter, prospect)| crafter.may_craft(content, def, prospect).err())
                    .map(|refusal| refusal.reason),
            }
        };
        ids.into_iter().map(describe).collect()
    }
}
