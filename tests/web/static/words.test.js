import assert from "node:assert/strict";
import { test } from "node:test";
import { sequelTo } from "../../../cardgen/web/static/logic/words.js";

test("the next battle's name goes on counting, and is free", () => {
  const played = ["Clash", "Clash II", "Clash IV", "Clash VIII", "Clash X", "Clash 11", "Mix"];
  assert.deepEqual(
    played.map((name) => sequelTo(name, [])),
    ["Clash II", "Clash III", "Clash V", "Clash IX", "Clash 11", "Clash 12", "Mix II"],
  );
  assert.equal(sequelTo("Clash", ["Clash II", "Clash III"]), "Clash IV");
});
