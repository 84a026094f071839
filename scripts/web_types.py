"""Write the page's TypeScript types from the Python's, so that a renamed key stops `tsc`. `make lint` runs this."""

from __future__ import annotations

import importlib
import json
import subprocess
from pathlib import Path
from typing import Any, get_type_hints

from fastapi import FastAPI
from pydantic import TypeAdapter
from typing_extensions import TypedDict

from puzzlebox import GAMES
from puzzlebox.bridge.operations import Bridge
from puzzlebox.bridge.shapes import FirstScreen, Reply
from puzzlebox.engine.shapes import Ended
from puzzlebox.player.shapes import CampaignReport
from puzzlebox.server import api

WEB = Path(__file__).parent.parent / "web"
Schema = dict[str, Any]


def bridge() -> Schema:
    """Each operation's request and reply, from its method's signature."""
    names: dict[str, Any] = {"Tally": dict[str, Any]}
    for package in ("engine", "player", "bridge"):
        names |= vars(importlib.import_module(f"puzzlebox.{package}.shapes"))
    operations = {}
    for name, method in vars(Bridge).items():
        if name.startswith("op_"):
            request, op = get_type_hints(method, localns=names), name.removeprefix("op_")
            reply = request.pop("return")
            operations[op] = _typed(f"{op}Operation", request=_typed(f"{op}Request", **request), reply=reply)
    whole = _typed(
        "Bridge",
        operations=_typed("Operations", **operations),
        reply=Reply,
        end=Ended,
        map=CampaignReport,
        first=FirstScreen,
    )
    schema: Schema = TypeAdapter(whole).json_schema()
    return schema


def game(name: str) -> Schema:
    shapes = importlib.import_module(f"puzzlebox.games.{name.replace('-', '_')}.shapes")
    return TypeAdapter(shapes.KIND).json_schema()


def http() -> Schema:
    """Each route, as "GET me", with its parameters, its body and its reply."""
    app = FastAPI()
    app.include_router(api.router)
    document = app.openapi()
    routes = {}
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            given = {parameter["name"]: parameter for parameter in route.get("parameters", [])}
            required = [name for name in given if given[name].get("required")]
            success = next(reply for status, reply in route["responses"].items() if status.startswith("2"))
            routes[f"{method.upper()} {path.removeprefix(api.router.prefix + '/')}"] = _object(
                parameters=_object(**{name: given[name]["schema"] for name in given}) | {"required": required},
                body=_content(route.get("requestBody", {})),
                reply=_content(success),
            )
    whole = _object(**routes) | {"title": "Routes", "$defs": document["components"]["schemas"]}
    schema: Schema = json.loads(json.dumps(whole).replace("#/components/schemas/", "#/$defs/"))
    return schema


def _typed(name: str, /, **keys: object) -> Any:  # noqa: ANN401
    return TypedDict(name, keys)  # type: ignore[operator]


def _object(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _content(message: Schema) -> Schema:
    schema: Schema = message.get("content", {}).get("application/json", {}).get("schema", {"type": "null"})
    return schema


def _untitled(schema: object, keep: bool = True) -> object:
    """Drop the titles of single keys, each of which would become a type of its own."""
    if isinstance(schema, list):
        return [_untitled(part, False) for part in schema]
    if not isinstance(schema, dict):
        return schema
    return {
        key: {name: _untitled(part, key == "$defs") for name, part in value.items()}
        if key in ("$defs", "properties")
        else _untitled(value, False)
        for key, value in schema.items()
        if (keep or key != "title") and not (key == "description" and "$ref" in schema)
    }


def main() -> None:
    schemas = {"src/bridge/bridge.gen.ts": bridge(), "src/online/routes.gen.ts": http()}
    schemas |= {f"src/games/{name}/types.gen.ts": game(name) for name in GAMES}
    text = json.dumps({path: _untitled(schema) for path, schema in schemas.items()})
    subprocess.run(["node", "write-types.mjs"], cwd=WEB, input=text, text=True, check=True)


if __name__ == "__main__":
    main()
