// Stands in for the server: it holds one definition, whose `copies` must be a figure.
import { applied } from "../../../cardgen/web/static/logic/values.js";

let projects = 0;

export function serve(values) {
  const file = `ships/heron-${++projects}.yaml`;
  const server = { values, version: 1, kept: new Map(), asked: [], undo: "", isDown: false };
  const saved = () => ({ file, index: 0, among: 1, version: String(server.version), values: server.values });
  const check = (edits) => {
    const { copies = "1" } = edits.reduce(applied, server.values);
    return { notes: /^\d+$/.test(copies) ? [] : [{ key: ["copies"], severity: "error" }] };
  };
  const actions = {
    open: () => ({ ...saved(), unsaved: [...server.kept.values()] }),
    check: ({ edits }) => check(edits),
    save: ({ edits }) => {
      const found = check(edits);
      if (!found.notes.length) server.write(edits.reduce(applied, server.values));
      return { saved: found.notes.length ? null : saved(), check: found, versions: ["", ""] };
    },
    merge: ({ base, mine }) => {
      const changed = Object.keys(mine).filter((name) => mine[name] !== base[name]);
      return { saved: saved(), edits: changed.map((name) => ({ op: "set", key: [name], value: mine[name] })) };
    },
    keep: (form) => {
      if (form.edits.length) server.kept.set(form.id, form);
      else server.kept.delete(form.id);
      return { unsaved: [] };
    },
    undo: () => ({ label: server.undo }),
    status: () => ({ folder: "", version: String(server.version), unsaved: [] }),
  };
  server.open = actions.open;
  server.write = (next) => Object.assign(server, { values: next, version: server.version + 1 });
  globalThis.fetch = async (address, { body }) => {
    if (server.isDown) throw new TypeError("Failed to fetch");
    const [action, request] = [address.split("/").at(-1), JSON.parse(body)];
    server.asked.push({ action, ...request });
    if (request.version && request.version !== String(server.version)) {
      return Response.json([{ place: file, message: "this file was changed", hint: "" }], { status: 409 });
    }
    return Response.json(actions[action](request));
  };
  return server;
}
