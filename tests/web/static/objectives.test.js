import assert from "node:assert/strict";
import { test } from "node:test";
import { withDeployment } from "../../../cardgen/web/static/logic/deployment.js";
import { aimEdits, objectiveEdits } from "../../../cardgen/web/static/logic/objectives.js";
import { labelEdits, terrainEdits } from "../../../cardgen/web/static/logic/terrain.js";
import { applied } from "../../../cardgen/web/static/logic/values.js";

const BATTLE = {
  columns: 5,
  rows: 5,
  sides: [{ name: "Red" }, { name: "Roc" }],
  vessels: [
    { side: 0, name: "Dart", hex: "0102" },
    { side: 1, name: "Roc", hex: "0503" },
  ],
};
const after = (objective, edits) => edits.reduce(applied, { objectives: [objective] }).objectives[0];

test("a click names only a vessel that the objective may name, or else an edge", () => {
  const clicked = (objective, hex) => after(objective, objectiveEdits(objective, 0, hex, BATTLE));
  assert.deepEqual(clicked({ side: "red", destroy: [] }, "0503").destroy, ["Roc"]);
  assert.deepEqual(clicked({ side: "red", destroy: [] }, "0102").destroy, []);
  assert.deepEqual(clicked({ side: "Red", escape: ["dart"] }, "0102").escape, []);
  assert.equal(clicked({ side: "Red", escape: [] }, "0503").edge, "east");
  assert.equal(clicked({ side: "Red", escape: [], edge: "east" }, "0505").edge, "south");
});

test("a new aim keeps the vessels only if they are of the same side", () => {
  const old = { side: "Red", escape: ["Dart"], edge: "east", need: "1" };
  assert.deepEqual(after(old, aimEdits(old, 0, "survive")), { side: "Red", survive: ["Dart"], need: "1" });
  assert.deepEqual(after(old, aimEdits(old, 0, "destroy")), { side: "Red", destroy: [] });
});

test("objectives follow a side that is changed, and go with one that is removed", () => {
  const objectives = [{ side: "Roc" }, { side: "Red", destroy: ["Roc"] }, { side: "roc" }];
  const model = { values: { sides: ["Red", "Roc"], objectives } };
  model.edit = (...edits) => (model.values = edits.reduce(applied, model.values));
  const { edit } = withDeployment(model, () => {});
  edit({ op: "set", key: ["sides", 1], value: "Imp" });
  assert.deepEqual(model.values.objectives, [{ side: "Imp" }, { side: "Red", destroy: ["Imp"] }, { side: "Imp" }]);
  edit({ op: "remove", key: ["sides", 1] });
  assert.deepEqual(model.values.objectives, [{ side: "Red", destroy: ["Imp"] }]);
});

test("a label is reworded or cleared, and a terrain's rule outlasts its last hex", () => {
  const weed = { name: "Weed", rule: "Stop.", at: ["0101"] };
  const start = { map: { labels: [{ at: "1.2", text: "Well" }], terrain: [weed] } };
  assert.equal(labelEdits(start, "0102", "Pit").reduce(applied, start).map.labels[0].text, "Pit");
  assert.deepEqual(labelEdits(start, "0102", "Well").reduce(applied, start).map.labels, []);
  assert.deepEqual(terrainEdits(start, "0101", "Weed", true).reduce(applied, start).map.terrain, [{ ...weed, at: [] }]);
});
