"""The real server, for the page's tests of syncing in web/tests. It takes a line of JSON, and answers with one.

Run it with `sqlite` or `postgresql`. Besides HTTP requests, it can be told to back up, restore, remove a player and
set its clock.
"""

import contextlib
import json
import sys
import tempfile
from http.cookies import SimpleCookie

import time_machine
from sqlalchemy import delete, insert, select
from starlette.testclient import TestClient
from typer.testing import CliRunner

from puzzlebox.cli import app
from puzzlebox.server.app import build_app
from puzzlebox.server.settings import Settings
from puzzlebox.server.store.database import Database
from puzzlebox.server.store.tables import schema
from scripts import postgres


def serve(address):
    database, backups = Database(address), {"empty": {}}
    with TestClient(build_app(database, Settings(rate_limit=False))) as client:
        for line in sys.stdin:
            order, answer = json.loads(line), {}
            if "back_up" in order:
                with database.reading() as db:
                    rows = {table: db.execute(select(table)).mappings().all() for table in schema.sorted_tables}
                backups[order["back_up"]] = rows
            elif "restore" in order:
                with database.writing() as db:
                    for table in reversed(schema.sorted_tables):
                        db.execute(delete(table))
                    for table, rows in backups[order["restore"]].items():
                        if rows:
                            db.execute(insert(table), rows)
            elif "now" in order:
                time_machine.travel(order["now"] / 1000).start()
            elif "remove" in order:
                assert (
                    CliRunner().invoke(app, ["player", "remove", order["remove"], "--database", address]).exit_code == 0
                )
            else:
                client.cookies.clear()
                jar = "; ".join(f"{name}={value}" for name, value in order.get("cookies", {}).items() if value)
                headers = {"cookie": jar} | order.get("headers", {})
                reply = client.request(order["method"], order["path"], content=order.get("body"), headers=headers)
                cookies = {
                    name: morsel.value
                    for line in reply.headers.get_list("set-cookie")
                    for name, morsel in SimpleCookie(line).items()
                }
                answer = {"status": reply.status_code, "text": reply.text, "cookies": cookies}
            print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    with contextlib.ExitStack() as stack:
        if sys.argv[1] == "sqlite":
            serve(stack.enter_context(tempfile.TemporaryDirectory()) + "/games.db")
        else:
            serve(stack.enter_context(postgres.running()).new_database())
