//! A pack's own game, and what its players may do with their items and pieces.

use std::rc::Rc;

use runemason::content::{Content, Id};
use runemason::games::World;
use runemason::sim::building::PieceId;
use runemason::sim::items::{Bag, Stack};
use runemason::sim::{ActorId, OverlayTiming};
use serde_json::{Value, json};

use crate::sim::play::Player;

pub const PACK: &str = include_str!("pack.json");
pub const ITEMS: [&str; 11] =
    ["wood", "stone", "iron", "nail", "berry", "bomb", "petal", "spark", "club", "torch", "hat"];
pub const LEVELS: [&str; 2] = ["yard", "orchard"];

pub fn world(content: Rc<Content>, seed: u64) -> World {
    World::with_game(content, Id::of("homestead"), Id::of(LEVELS[0]), seed, OverlayTiming::default())
}

/// Mostly something that is in the bag, by name or by place, and all or some of it.
fn some_of(dice: &mut Player, content: &Content, bag: &Bag) -> (Value, Option<usize>) {
    let place = dice.below(bag.slots().len() + 1);
    let item = match bag.slots().get(place) {
        Some(Some(Stack { item, .. })) if dice.below(2) == 0 => json!(content.items.name(*item)),
        _ => json!(place),
    };
    (item, Some(dice.below(4)).filter(|&count| count > 0))
}

/// An item command or a build, of which about half can be done.
pub fn order(dice: &mut Player, world: &World, hero: ActorId) -> Value {
    let (content, state) = (world.content(), world.state());
    let bag = state.anyone(hero).map(|hero| hero.inventory(content).bag.clone()).unwrap_or_default();
    let standing: Vec<_> = world.site().building().pieces().collect();
    let chests: Vec<_> = standing.iter().filter(|it| content.pieces[it.at.kind].storage > 0).copied().collect();
    let [piece, chest] = [standing, chests].map(|all| if all.is_empty() { 1 } else { dice.pick(&all).id.0 });
    let (kind, z) = dice.pick(&[("foundation", 0), ("wall", 1), ("chest", 0), ("chest", 1), ("barrel", 0)]);
    let (cell, (item, count)) = ([dice.pair(2).to_vec(), vec![z]].concat(), some_of(dice, content, &bag));
    let mut order = match dice.below(28) {
        0..5 => json!({ "type": "place", "kind": kind, "cell": cell }),
        5 | 6 => json!({ "type": "remove", "piece": piece }),
        7 => json!({ "type": "replace", "piece": piece, "with": { "kind": kind, "cell": cell } }),
        8 => json!({ "type": "movePiece", "piece": chest, "cell": cell }),
        9 => json!({ "type": "upgrade", "piece": piece }),
        10 => json!({ "type": "repair", "piece": piece }),
        11 => json!({ "type": "undo" }),
        12 => json!({ "type": dice.pick(&["undo", "redo", "redo"]) }),
        13..17 => json!({ "type": "store", "piece": chest, "item": item, "count": count }),
        17..19 => {
            let held = state.goods.chest(PieceId(chest));
            let (item, count) = some_of(dice, content, &held.map(|it| it.bag.clone()).unwrap_or_default());
            json!({ "type": "withdraw", "piece": chest, "item": item, "count": count })
        }
        19..22 => json!({ "type": "drop", "item": item, "count": count }),
        22 | 23 => json!({ "type": "equip", "item": dice.pick(&[item, json!("club"), json!("hat"), json!("torch")]) }),
        24 => json!({ "type": "unequip", "slot": dice.pick(&["hand", "head"]) }),
        25 => json!({ "type": "use", "item": dice.pick(&[item, json!("berry"), json!("bomb")]) }),
        _ => json!({ "type": "craft", "recipe": dice.pick(&["nails", "club", "hat"]) }),
    };
    order["actor"] = json!(hero);
    order
}
