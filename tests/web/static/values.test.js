import assert from "node:assert/strict";
import { test } from "node:test";
import { withDeployment } from "../../../cardgen/web/static/logic/deployment.js";
import { terrainEdits } from "../../../cardgen/web/static/logic/terrain.js";
import { alike, applied, stepped } from "../../../cardgen/web/static/logic/values.js";

test("an edit gives new values, and leaves the old ones alone", () => {
  const values = { guns: ["a", "b", "c"] };
  const after = (op, key, value) => applied(values, { op, key, value });
  assert.deepEqual(after("insert", ["guns", 1], "x").guns, ["a", "x", "b", "c"]);
  assert.deepEqual(after("move", ["guns", 0], 2).guns, ["b", "c", "a"]);
  assert.deepEqual(after("remove", ["guns", 1]).guns, ["a", "c"]);
  assert.deepEqual(after("set", ["sails", "masts"], "3").sails, { masts: "3" });
  assert.deepEqual(after("remove", ["sails", "masts"]), { guns: ["a", "b", "c"] });
});

test("the order of fields and what is left empty make no difference, but the order of a list does", () => {
  assert.ok(alike({ a: "1", b: "2", c: "", d: {} }, { b: "2", a: "1" }));
  assert.ok(!alike(["1", "2"], ["2", "1"]));
  assert.ok(!alike({ a: false }, {}));
});

test("a step keeps its unit and its bounds", () => {
  const field = { step: 10, min: 10, max: 2000 };
  const found = ["90 ft", "1,000", "1995", "", "long"].map((text) => stepped(text, 1, field));
  assert.deepEqual(found, ["100 ft", "1010", "2000", "10", null]);
});

test("a starting place follows its side", () => {
  const model = {
    values: { sides: ["Red", "Vault Bat"], deployment: [{ side: "vault bat" }, { side: "Red" }] },
    edit: (...edits) => (model.values = edits.reduce(applied, model.values)),
  };
  const form = withDeployment(model, () => {});
  form.edit({ op: "set", key: ["sides", 1], value: "Roc" });
  form.edit({ op: "remove", key: ["sides", 0] });
  assert.deepEqual(model.values, { sides: ["Roc"], deployment: [{ side: "Roc" }] });
});

test("a hex has one terrain, which a second click clears", () => {
  const start = { map: { terrain: [{ type: "cloud", at: ["1,2", "0303"] }] } };
  const painted = (type) => terrainEdits(start, "0102", type).reduce(applied, start).map.terrain;
  const rest = { type: "cloud", at: ["0303"] };
  assert.deepEqual(painted("rock"), [rest, { type: "rock", at: ["0102"] }]);
  assert.deepEqual(painted("cloud"), [rest]);
});
