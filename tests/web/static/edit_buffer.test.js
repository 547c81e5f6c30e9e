import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { EditBuffer } from "../../../cardgen/web/static/logic/edit_buffer.js";
import { takeBack } from "../../../cardgen/web/static/logic/saving.js";
import { serve } from "./server.js";

mock.timers.enable({ apis: ["setTimeout"] });

const HERON = { name: "Heron", length: "120" };
const set = (name, value) => ({ op: "set", key: [name], value });
const saves = (server) => server.asked.filter(({ action }) => action === "save");

async function settled(buffer) {
  do await new Promise(setImmediate);
  while (buffer.isBusy);
  return buffer;
}

async function opened(server = serve(HERON)) {
  const typing = { held: false, isHeld: () => typing.held, visit: () => 1, pictureSize: () => "small" };
  return { server, typing, buffer: await settled(new EditBuffer(server.open(), typing)) };
}

async function withError() {
  const found = await opened();
  found.buffer.edit(set("copies", "many"), set("subtitle", "Mine"));
  await found.buffer.save();
  return found;
}

test("an edit is saved after a pause, unless the user is still typing", async () => {
  for (const held of [false, true]) {
    const { server, typing, buffer } = await opened();
    typing.held = held;
    buffer.edit(set("length", "150"));
    await settled(buffer);
    assert.equal(server.values.length, "120");
    mock.timers.tick(1000);
    await settled(buffer);
    assert.equal(server.values.length, held ? "120" : "150");
  }
});

test("retyping a field is one edit, and its saves are one step to undo", async () => {
  const { server, buffer } = await opened();
  buffer.edit(set("length", "1"), set("length", "15"));
  await buffer.save();
  buffer.edit(set("length", "150"));
  await buffer.save();
  const [first, second] = saves(server);
  assert.deepEqual(first.edits, [set("length", "15")]);
  assert.ok(first.group && first.group === second.group);
});

test("what is typed while a save is on its way is not lost", async () => {
  const { server, buffer } = await opened();
  buffer.edit(set("length", "15"));
  await settled(buffer);
  const saving = buffer.save();
  buffer.edit(set("length", "150"));
  await saving;
  assert.deepEqual([server.values.length, buffer.edits], ["15", [set("length", "150")]]);
});

test("edits with an error are not saved, and another tab takes them up", async () => {
  const { server, buffer } = await withError();
  assert.deepEqual([server.values, buffer.hasErrors], [HERON, true]);
  assert.equal((await opened(server)).buffer.values.subtitle, "Mine");
});

test("edits outlast a stopped server", async () => {
  const { server, buffer } = await opened();
  server.isDown = true;
  buffer.edit(set("length", "150"));
  await buffer.save();
  assert.match(buffer.trouble, /no answer/);
  server.isDown = false;
  await buffer.refresh();
  assert.deepEqual([server.values.length, buffer.trouble], ["150", ""]);
});

test("a form with no edits follows a change from elsewhere", async () => {
  const { server, buffer } = await opened();
  server.write({ ...HERON, length: "90" });
  await buffer.refresh();
  assert.deepEqual([buffer.values.length, buffer.theirs], ["90", null]);
});

test("a change from elsewhere is not overwritten until the user merges", async () => {
  const { server, buffer } = await opened();
  server.write({ ...HERON, length: "90" });
  buffer.edit(set("copies", "3"));
  await buffer.save();
  assert.deepEqual([buffer.clashes, server.values.copies], [["length"], undefined]);
  await buffer.layOverTheirs();
  assert.deepEqual(server.values, { name: "Heron", length: "90", copies: "3" });
});

test("discarding takes their version, and gives back what was dropped", async () => {
  const { server, buffer } = await withError();
  server.write({ ...HERON, length: "90" });
  await buffer.refresh();
  assert.equal((await buffer.discard()).edits.length, 2);
  assert.deepEqual(buffer.values, { name: "Heron", length: "90" });
});

test("unsaved edits follow a card that is renamed elsewhere, without asking", async () => {
  const { server, buffer } = await withError();
  server.write({ ...HERON, name: "Crane" });
  await buffer.refresh();
  assert.deepEqual([buffer.theirs, buffer.values.name, buffer.values.subtitle], [null, "Crane", "Mine"]);
});

test("Undo takes back unsaved edits before any saved step, and Redo returns them", async () => {
  const { server, buffer } = await withError();
  server.undo = "Make Heron";
  assert.deepEqual([await takeBack("undo", buffer), await takeBack("undo", buffer)], ["", ""]);
  assert.deepEqual(buffer.values, HERON);
  await takeBack("redo", buffer);
  assert.deepEqual(buffer.values, { ...HERON, copies: "many" });
  await takeBack("undo", buffer);
  assert.equal(await takeBack("undo", buffer), "Undone: Make Heron.");
});

test("a new edit leaves nothing to redo", async () => {
  const { buffer } = await withError();
  await takeBack("undo", buffer);
  buffer.edit(set("length", "90"));
  assert.deepEqual(buffer.undone, []);
  await buffer.save();
});
