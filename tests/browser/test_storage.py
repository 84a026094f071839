"""A real database that another page has locked."""

from playwright.sync_api import expect

from tests.browser.checks import check_screen

# Holds every lock, as a page that WebKit has frozen in the middle of a write does, until `locked` is false.
LOCK = """() => new Promise((resolve) => {
  window.locked = true;
  indexedDB.open('puzzlebox').onsuccess = ({ target: { result: db } }) => {
    const saves = db.transaction([...db.objectStoreNames], 'readwrite').objectStore('saves');
    const hold = () => locked && (saves.count().onsuccess = hold);
    saves.count().onsuccess = () => resolve(void hold());
  };
})"""
# The page counts silence in ticks of half a second.
IMPATIENT = "{ const every = setInterval; window.setInterval = (run, ms) => every(run, ms === 500 ? 150 : ms); }"


def test_the_hub_says_that_storage_is_silent_until_it_answers(player):
    player.open("/")
    frozen = player.context.new_page()
    frozen.goto(player.site + "/healthz")
    frozen.evaluate(LOCK)
    player.page.bring_to_front()
    player.page.add_init_script(IMPATIENT)
    player.reload()
    expect(player.page.get_by_role("alert")).to_contain_text("cannot be read just now")
    check_screen(player)
    frozen.evaluate("locked = false")
    expect(player.page.get_by_role("alert")).to_have_count(0)
