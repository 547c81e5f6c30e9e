"""Asking the editor as its page does, without a browser or a socket."""

import json
from pathlib import Path

SECRET = "open-sesame"


class Client:
    def __init__(self, app, shop):
        self.http, self.shop = app.test_client(), shop

    def ask(self, action, upload=b"", status=200, **request):
        body = json.dumps(request).encode() + b"\n" + upload
        reply = self.http.post(f"/api/{action}", data=body, headers={"X-Cardgen-Secret": SECRET})
        assert reply.status_code == status, reply.text
        return reply.json

    def refusal(self, action, upload=b"", status=422, **request):
        return self.ask(action, upload, status, **request)[0]["message"]

    def draft(self, file, *edits, index=0, **more):
        """Each edit is an op, a key and perhaps a value and an earlier text."""
        version = self.ask("open", file=file, index=index)["version"]
        edits = [dict(zip(("op", "key", "value", "earlier"), edit, strict=False)) for edit in edits]
        return {"file": file, "index": index, "version": version, "edits": edits, **more}

    def save(self, file, *edits, **more):
        reply = self.ask("save", **self.draft(file, *edits, **more))
        assert reply["saved"], reply["trial"]["notes"]
        return reply["trial"]

    def notes(self, file, *edits):
        return self.ask("try", **self.draft(file, *edits))["notes"]

    def finished(self, errand):
        self.shop.errands.named(errand).outcome.exception()
        return errand

    def printed(self, product, upload=b"", **order):
        """What is said of it, and the file, saved beside the project."""
        errand = self.finished(self.ask("print", upload, product=product, **order)["errand"])
        made = self.ask("errand", id=errand)
        path = Path("..", made["file"]) if made["file"] else None
        if path:
            path.write_bytes(self.http.get(f"/made/{errand}").data)
        return made["report"]["words"], path


def files_in(folder="."):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


def figures(trial):
    return {figure["caption"].partition(" · ")[0]: figure["value"] for figure in trial["card"]["figures"]}
