"""What test/quick/python.test.ts does with the installed client. It prints one function's result as JSON."""

import inspect
import json
import sys
from pathlib import Path

from loopx_client import Client, LoopXError

name, url, agent_token = sys.argv[1:]
client = Client(url)


def methods():
    client._post = lambda path, fields: (path, fields)
    found = {}
    for name, method in inspect.getmembers(client, inspect.ismethod):
        if name.startswith("_") or name in ("events", "evidence_content"):
            continue
        parameters = inspect.signature(method).parameters.values()
        assert all(each.annotation is not each.empty for each in parameters), name
        path, sent = method(**{each.name: each.name.rstrip("_") for each in parameters})
        found[name] = {
            "path": path,
            "fields": sorted(field for field, value in sent.items() if field == value),
            "required": sorted(each.name.rstrip("_") for each in parameters if each.default is each.empty),
        }
    return found


def refusal(call):
    try:
        call()
    except LoopXError as error:
        return [error.code, error.status, error.hint]


def calls():
    client.start_goal(text="The objective", goal_id="g", max_turns=5, scope=["src"])
    preview = client.todo_add("Not yet", dry_run=True)
    client.todo_add("Café", priority=0)
    return {
        "preview": [event["type"] for event in preview["events"]],
        "todos": [[todo["text"], todo["priority"]] for todo in client.todo_list(status="open")["todos"]],
        "bytes": list(client.evidence_content(client.evidence_add("plot.png")["evidence"]["id"])),
        "report": client.presentation_report(format="csv")["format"],
        "errors": [
            refusal(lambda: client.todo_show("t9")),
            refusal(Client(url, agent_token).goal_pause),
            refusal(Client(url, "wrong").events),
        ],
    }


def events():
    with client.events() as stream:
        client.todo_add("First")
        first = next(stream)
        Path("listening").write_text("yes")
        live = [first["text"], next(stream)["text"]]
    with client.events(after=first["number"]) as stream:
        return {"live": live, "resumed": next(stream)["text"]}


print(json.dumps(globals()[name]()))
