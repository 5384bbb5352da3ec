// The skill screen: the hero's trees, and the skill that is chosen.

import { drawing } from "../../ui/art/icons.js";
import { schoolOf } from "../../ui/art/skill-icons.js";
import { skillFigures } from "../../ui/skill-words.js";
import { icon } from "../art/icons.js";
import { skillIcon } from "../art/skill-icons.js";
import { button, element, labelled } from "../dom.js";
import { actionCap } from "../input/caps.js";
import { fitsSlot } from "../input/loadout.js";
import { aboutOf, listText, nameOf, t, words } from "../text/text.js";
import { openDialog } from "./dialog.js";
import { command } from "./parts.js";
import { confirm } from "./prompts.js";
import { isTouch } from "./screen.js";

/** @import { SkillInfo, World } from "../../shell/index.js" */
/** @import { Session } from "../session.js" */
/** @typedef {NonNullable<ReturnType<World["hero"]>>["skills"][number] & { info: SkillInfo }} Branch */

/** @param {Session} session */
export function openSkills(session) {
  const { game } = session;
  const detail = element("aside", "detail");
  let chosen = "";

  const dialog = openDialog({
    name: "skill-screen",
    action: "skills",
    title: () => t("action.skills"),
    draw() {
      const actor = game.player ?? 0;
      const [hero, infos] = [game.world.hero(actor), game.world.skills(actor)];
      const branches = (hero?.skills ?? []).flatMap((branch) => {
        const info = infos.find(({ skill }) => skill === branch.id);
        return info ? [{ ...branch, info }] : [];
      });
      const first = branches.find(({ canLearn }) => canLearn) ?? branches[0];
      if (!hero || !first) return [];
      chosen ||= first.id;
      const describe = () => {
        const branch = branches.find(({ id }) => id === chosen) ?? first;
        detail.replaceChildren(...details(session, branch, branches, () => dialog.redraw()));
      };
      const node = (/** @type {Branch} */ { id, info, rank, maxRank, canLearn }) => {
        const count = element("span", "rank", maxRank > 1 ? `${rank}/${maxRank}` : String(rank));
        const made = button(
          "node",
          () => enter(),
          skillIcon(info),
          count,
          canLearn ? element("span", "plus", "+") : "",
        );
        const enter = () => {
          made.focus();
          /** @type {HTMLElement | null} */ (detail.querySelector("button:enabled"))?.focus({
            preventScroll: isTouch(),
          });
        };
        made.addEventListener("focus", () => {
          if (chosen !== id) detail.scrollTop = 0;
          chosen = id;
          for (const other of made.closest(".trees")?.querySelectorAll(".node") ?? [])
            other.ariaPressed = String(other === made);
          describe();
        });
        made.dataset.state = rank > 0 ? "known" : canLearn ? "open" : "locked";
        Object.assign(made, {
          name: id,
          title: words.skill(info),
          autofocus: id === chosen,
          ariaPressed: String(id === chosen),
        });
        return labelled(made, `${words.skill(info)}, ${t("skill.rank", { rank, most: maxRank })}`);
      };
      const levels = [...new Set(branches.map(({ level }) => level))].sort((a, b) => a - b);
      const schools = [...new Set(branches.map((branch) => treeOf(branch, branches)))];
      const trees = schools.map((school) =>
        tree(
          school,
          branches.filter((branch) => treeOf(branch, branches) === school),
          levels,
          node,
        ),
      );
      const scale = element(
        "div",
        "levels",
        ...levels.map((level) => element("span", "", t("level.short", { level }))),
      );
      const { actor: kind = "", name } = game.world.actor(actor) ?? {};
      const who = t("saves.hero", { hero: nameOf("actors", kind, name), level: hero.level });
      const points = element("b", hero.points > 0 ? "points" : "faint", t("skill.points", { count: hero.points }));
      describe();
      return [
        element("p", "standing", who, points),
        element("div", "split", element("div", "trees", scale, ...trees), detail),
      ];
    },
  });
  const stops = /** @type {const} */ (["learned", "unlearned", "levelledUp"]).map((type) =>
    game.on(type, () => dialog.redraw()),
  );
  for (const stop of stops) dialog.signal.addEventListener("abort", stop);
}

/**
 * A spell of no element grows on the tree of what it needs.
 * @param {Branch} branch
 * @param {Branch[]} all
 * @returns {string}
 */
function treeOf({ info, requires }, all) {
  const parent = all.find(({ id }) => id === requires[0]);
  return schoolOf(info) === "arcane" && parent ? treeOf(parent, all) : schoolOf(info);
}

/**
 * @param {string} school
 * @param {Branch[]} branches
 * @param {number[]} levels One row for each.
 * @param {(branch: Branch) => HTMLElement} node
 */
function tree(school, branches, levels, node) {
  const rows = levels.map((level) => branches.filter((branch) => branch.level === level));
  const columns = Math.max(3, ...rows.map((row) => row.length));
  /** @type {Map<string, number[]>} */
  const cells = new Map();
  for (const [y, row] of rows.entries()) {
    const free = Array.from({ length: columns }, (_, x) => x);
    // Those that need another choose first, and stand under it if they can.
    for (const { id, requires } of row.toSorted(
      (a, b) => Math.sign(b.requires.length) - Math.sign(a.requires.length),
    )) {
      // On a line that comes from another skill than its own parent, it would look like a step of that line.
      const passing = branches.flatMap((below) => (below.level > levels[y] ? below.requires : []));
      const taken = passing.filter((above) => above !== requires[0]).map((above) => cells.get(above)?.[0]);
      const wanted = cells.get(requires[0])?.[0] ?? (columns - 1) / 2;
      const cost = (/** @type {number} */ x) => Math.abs(x - wanted) + (taken.includes(x) ? columns : 0);
      cells.set(id, [free.sort((a, b) => cost(a) - cost(b)).shift() ?? 0, y]);
    }
  }
  const middle = (/** @type {string} */ id) => cells.get(id)?.map((cell) => cell + 0.5);
  const links = branches.flatMap(({ id, requires, rank }) =>
    requires.flatMap((parent) =>
      cells.has(parent) ? [`<path class="${rank > 0 ? "known" : ""}" d="M${middle(parent)}L${middle(id)}"/>`] : [],
    ),
  );
  const lines = drawing(links.join(""), "links", `0 0 ${columns} ${rows.length}`);
  lines.setAttribute("preserveAspectRatio", "none");
  const nodes = rows.flat().map((branch) => {
    const [x, y] = cells.get(branch.id) ?? [0, 0];
    const made = node(branch);
    made.style.gridArea = `${y + 1} / ${x + 1}`;
    return made;
  });
  const grid = element("div", "grid", lines, ...nodes);
  grid.style.gridTemplate = `repeat(${rows.length}, 1fr) / repeat(${columns}, 1fr)`;
  return element("section", `tree ${school}`, element("h3", "", icon(school), t(`school.${school}`)), grid);
}

/**
 * @param {Session} session
 * @param {Branch} branch
 * @param {Branch[]} all
 * @param {() => void} redraw
 */
function details(session, branch, all, redraw) {
  const { game, loadout } = session;
  const { id, info, rank, maxRank, canLearn } = branch;
  const learn = command(
    t(rank > 0 ? "skill.improve" : "skill.learn"),
    () => canLearn && session.send({ type: "learn", actor: game.player ?? 0, skill: id }),
  );
  Object.assign(learn, {
    className: canLearn ? "command main" : "command faint",
    name: "learn",
    ariaDisabled: String(!canLearn),
  });
  // Once spent, it stays while it has the focus. That would pass to a slot, where one more Enter changes the bar.
  const hasFocus = document.activeElement?.getAttribute("name") === "learn";
  const slots = loadout.bar.map((held, slot) => {
    const assign = () => {
      loadout.assign(slot, held === id ? null : id);
      redraw();
    };
    const cap = isTouch() ? String(slot + 1) : actionCap(`slot${slot + 1}`);
    const made = labelled(button("", assign, cap), t("action.slot", { number: slot + 1 }));
    return Object.assign(made, { name: `slot ${slot}`, ariaPressed: String(held === id) });
  });
  return [
    skillIcon(info),
    element("h3", "", words.skill(info)),
    element("small", "faint", rank > 0 ? t("skill.rank", { rank, most: maxRank }) : t("skill.unlearned")),
    element("p", "", aboutOf("skills", id)),
    skillFigures(words, info, rank > 0 ? info.next : null),
    canLearn || hasFocus ? learn : "",
    canLearn ? "" : element("p", "hindrance", hindrance(branch, all)),
    rank > 0 && fitsSlot(info) ? element("div", "slots", element("small", "faint", t("skill.slot")), ...slots) : "",
    ...unlearning(session, branch),
  ];
}

/**
 * The way to take a rank back, with its price and what stands against it, in a game that allows it.
 * @param {Session} session
 * @param {Branch} branch
 */
function unlearning(session, { id, info, unlearnRefusal: refusal }) {
  const actor = session.game.player ?? 0;
  const cost = session.game.world.hero(actor)?.unlearnCost;
  if (!cost || refusal === "noMode" || refusal === "noRank") return [];
  const price = words.materials(cost) || t("skill.free");
  const question = t("skill.unlearn.sure", { skill: words.skill(info), price });
  const ask = () =>
    confirm({ title: t("skill.unlearn"), question, decline: t("saves.keep") }, () =>
      session.send({ type: "unlearn", actor, skill: id }),
    );
  const made = Object.assign(command(t("skill.unlearn"), ask), { name: "unlearn", disabled: Boolean(refusal) });
  return [
    element("div", "unlearn", made, element("small", "faint", t(`skill.unlearn.${refusal ?? "price"}`, { price }))),
  ];
}

/**
 * The world's reason why the next rank cannot be learned, in words.
 * @param {Branch} branch
 * @param {Branch[]} all
 */
function hindrance({ refusal, requires, nextLevel }, all) {
  if (refusal === "maxRank") return t("skill.mastered");
  if (refusal === "heroLevel") return t("skill.needsLevel", { level: nextLevel ?? 0 });
  if (refusal === "noPoints") return t("skill.noPoints");
  const lacking = all.filter((other) => requires.includes(other.id) && other.rank === 0);
  return t("skill.needs", { skills: listText(lacking.map((other) => words.skill(other.info))) });
}
