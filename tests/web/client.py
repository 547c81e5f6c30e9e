"""Asking the editor as its page does, without a browser or a socket."""

import json
from contextlib import chdir, contextmanager
from pathlib import Path

from cardgen.web.command import start_command
from cardgen.web.server.routes import web_app
from cardgen.web.state import running

SECRET = "open-sesame"


@contextmanager
def in_process(project):
    with chdir(project), running(start_command()) as state:
        yield Client(state)


class Client:
    def __init__(self, state):
        self.http, self.state = web_app(state, SECRET).test_client(), state

    def ask(self, action, upload=b"", status=200, **request):
        body = json.dumps(request).encode() + b"\n" + upload
        reply = self.http.post(f"/api/{action}", data=body, headers={"X-Cardgen-Secret": SECRET})
        assert reply.status_code == status, reply.text
        return reply.json

    def refusal(self, action, upload=b"", status=422, **request):
        return self.ask(action, upload, status, **request)[0]["message"]

    def request(self, file, *edits, index=0, **more):
        """Each edit is an op, a key and perhaps a value and an earlier text."""
        version = self.ask("open", file=file, index=index)["version"]
        edits = [dict(zip(("op", "key", "value", "earlier"), edit, strict=False)) for edit in edits]
        return {"file": file, "index": index, "version": version, "edits": edits, **more}

    def save(self, file, *edits, **more):
        reply = self.ask("save", **self.request(file, *edits, **more))
        assert reply["saved"], reply["check"]["notes"]
        return reply["check"]

    def notes(self, file, *edits):
        return self.ask("check", **self.request(file, *edits))["notes"]

    def finished(self, task):
        self.state.tasks.named(task).outcome.exception()
        return task

    def printed(self, product, upload=b"", **order):
        """What is said of it, and the file, saved beside the project."""
        task = self.finished(self.ask("print", upload, product=product, **order)["task"])
        made = self.ask("task", id=task)
        path = Path("..", made["file"]) if "file" in made else None
        if path:
            path.write_bytes(self.http.get(f"/made/{task}").data)
        return made["report"]["words"], path


def files_in(folder="."):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


def figures(check):
    listed = check["card"]["figures"] if "card" in check else check["fleet"]["totals"]
    return {figure["caption"].partition(" · ")[0]: figure["value"] for figure in listed}
