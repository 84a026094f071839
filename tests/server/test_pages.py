import io
import re

import httpx
import pytest
from PIL import Image

import puzzlebox
from puzzlebox.server import pages
from puzzlebox.server.pages import FOLDER

WORKERS_AND_PICTURES = [
    f"/assets/{next((FOLDER / 'assets').glob(name)).name}" for name in ("worker-*.js", "icon-*.svg")
]


@pytest.fixture
def client(site):
    with httpx.Client(base_url=site, trust_env=False, timeout=60) as client:
        yield client


def test_health(client):
    assert client.get("/healthz").status_code == 200


def test_pages_are_revalidated(client):
    page = client.get("/cube-crash/")
    assert page.headers["cache-control"] == "no-cache"
    assert client.get("/cube-crash/", headers={"if-none-match": page.headers["etag"]}).status_code == 304


@pytest.mark.parametrize("encoding", ["br", "gzip"])
def test_assets_are_compressed_and_kept_for_ever(client, encoding):
    script = re.search(r'src="\.(/assets/[^"]+-[\w-]{8}\.js)"', client.get("/").text)[1]
    headers = client.head(script, headers={"accept-encoding": encoding}).headers
    assert headers["content-encoding"] == encoding
    assert "immutable" in headers["cache-control"]


@pytest.mark.parametrize("path", ["/", "/cube-crash/", "/healthz", "/nowhere", *WORKERS_AND_PICTURES])
def test_every_document_and_worker_carries_a_strict_policy(client, path):
    policy = client.get(path).headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert not re.search(r"'unsafe-|\*|https?:|data:|blob:", policy)


def test_a_missing_slash_keeps_the_puzzle(client):
    assert client.get("/cube-crash?level=3", follow_redirects=True).url.raw_path == b"/cube-crash/?level=3"


@pytest.mark.parametrize("path", ["/nowhere/", "/assets/gone.js", "/%2e%2e/cli.py", "/%00", "/docs"])
def test_an_unknown_page_points_to_the_hub_and_is_not_cached(client, path):
    answer = client.get(path, headers={"accept": "text/html"})
    assert (answer.status_code, answer.headers["cache-control"]) == (404, "no-cache")
    assert re.search(r'href="(\./|(\.\./)+)"', answer.text)


@pytest.mark.parametrize("path", ["/", "/clubs/", *(f"/{game}/" for game in puzzlebox.GAMES)])
def test_every_page_has_a_preview_for_chat_programs(site, path, tmp_path):
    def preview(text):
        return dict(re.findall(r'property="og:(\w+)" content="([^"]+)"', text))

    with httpx.Client(base_url=site, trust_env=False, timeout=60) as client:
        facts = preview(client.get(path + "?beat=1", headers={"user-agent": "WhatsApp/2.23"}).text)
        assert ("Puzzlebox" in facts["title"], facts["description"][-1]) == (True, ".")
        assert facts["image"] == f"{site}{path}preview.png"
        picture = client.get(facts["image"]).content
        assert (Image.open(io.BytesIO(picture)).size, len(picture) < 300_000) == ((1200, 630), True)
        proxied = {"user-agent": "TelegramBot", "x-forwarded-prefix": '/a"b', "x-forwarded-proto": "https"}
        assert preview(client.get(path, headers=proxied).text)["image"] == f"https{site[4:]}/a&quot;b{path}preview.png"
    pages.export(tmp_path, "https://example.org/games")
    exported = preview((tmp_path / path[1:] / "index.html").read_text())
    assert exported["image"] == f"https://example.org/games{path}preview.png"


@pytest.mark.parametrize(
    ("accepted", "words"),
    [
        ("ja, de-AT;q=0.9, en", 'lang="de"'),
        ("RU", "Такой страницы нет"),
        ("en-GB, de", "no such page"),
        ("..", "no such"),
    ],
)
def test_the_page_for_a_wrong_address_is_in_the_browser_s_language(client, accepted, words):
    answer = client.get("/nowhere", headers={"accept": "text/html", "accept-language": accepted})
    assert (answer.status_code, words in answer.text) == (404, True)
