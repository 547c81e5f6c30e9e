import assert from "node:assert/strict";
import { test } from "node:test";
import { matches } from "../../../cardgen/web/static/logic/filter.js";
import { renamings } from "../../../cardgen/web/static/logic/renamings.js";

test("the filter takes a name however it is typed, or the start of other words", () => {
  assert.ok(matches("odins", "Odin’s Eye") && matches("soren", "Søren") && matches("man o war", "Man-O-War"));
  assert.ok(matches("sky fri", "Frigate", "Sky Galleons"));
  assert.ok(!matches("leons", "Frigate", "Sky Galleons") && !matches("?", "Frigate"));
});

test("a renamed card is the nearest newcomer in its file, or else the only newcomer", () => {
  const card = (id, file, line) => ({ id, file, line });
  const after = [card("far", "a", 1), card("near", "a", 22), card("other", "b", 20)];
  assert.deepEqual([...renamings([card("old", "a", 20)], after)], [["old", "near"]]);
  assert.deepEqual([...renamings([card("old", "c", 1)], after)], []);
  assert.deepEqual([...renamings([card("old", "c", 1)], after.slice(2))], [["old", "other"]]);
});
