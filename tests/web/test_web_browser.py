"""The page, used in Chromium."""

import time

import pytest

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed.").expect

RIGHT = "def third(x):\n    return x / 3\n"
WRONG = "def third(x):\n    return 0.33 * x\n"
EDITOR = "#editor .cm-content"


def visit(page, server, problem="third"):
    page.goto(f"{server.origin}/problems/{problem}?token={server.token}")
    expect(page.locator(EDITOR)).to_be_visible()


def write(page, code):
    page.click(EDITOR)
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)


def grade(page, action):
    page.click(f"#{action}")
    expect(page.locator("#result")).to_have_attribute("aria-busy", "false")
    return page.locator("#result")


def await_text(path, text):
    for _ in range(400):
        if path.exists() and path.read_text() == text:
            break
        time.sleep(0.05)
    assert path.read_text() == text


def test_fail_with_a_hint_fix_pass_and_restart(page, own_server):
    page.goto(own_server.url)
    page.get_by_role("link", name="Take a third").click()
    expect(page.locator("#result")).to_contain_text("Run checks the examples")
    expect(page.locator("#python")).to_contain_text("Python 3.")
    expect(page.locator("#description mfrac")).to_be_visible()
    expect(page.get_by_text("Divide once.")).to_be_hidden()
    assert "token" not in page.url

    write(page, WRONG)
    expect(page.locator(".token-keyword")).to_have_text(["def", "return"])
    result = grade(page, "submit")
    expect(result).to_contain_text("Wrong answer0 of 3 cases passed")
    expect(result.locator(".hint")).to_contain_text("0.33 is not a third.")
    expect(result.locator(".expected mark")).to_have_text("33")
    write(page, RIGHT)
    expect(grade(page, "submit")).to_contain_text("Accepted3 of 3 cases passed")
    expect(page.locator("#is-solved")).to_be_visible()

    own_server.stop()
    own_server.start()
    page.evaluate("localStorage.clear()")
    page.goto(own_server.url)
    expect(page.locator("#solved")).to_have_text("1 of 3 solved")
    page.get_by_role("link", name="Take a third").click()
    expect(page.locator(EDITOR)).to_contain_text("return x / 3")
    page.get_by_role("tab", name="Submissions").click()
    expect(page.locator(".outcome")).to_have_text(["Accepted", "Wrong answer"])
    page.locator(".outcome").last.click()
    page.get_by_role("button", name="Show its result").click()
    expect(page.locator(".hint")).to_be_visible()
    page.get_by_role("button", name="Restore this code").click()
    await_text(own_server.draft(), WRONG)
    page.keyboard.press("ControlOrMeta+z")
    await_text(own_server.draft(), RIGHT)


def test_markup_stays_text(page, server):
    page.goto(server.url)
    link = page.get_by_role("link", name="<i id=planted>Title</i>")
    expect(link).to_contain_text("<i id=planted>Topic</i>")
    link.click()
    write(page, "def echo(text):\n    print(text)\n    raise ValueError(text)\n")
    result = grade(page, "run")
    expect(result.locator(".printed pre")).to_have_text("<i id=planted>input</i>")
    expect(page.locator(".error-remark")).to_contain_text("<i id=planted>input</i>")
    for text in ("<script>window.planted = 1</script>", "maths</i>", "<i id=planted>rule</i>"):
        expect(page.locator("#description")).to_contain_text(text)
    expect(page.locator("#planted, main img, main script, math [href]")).to_have_count(0)
    assert page.evaluate("window.planted") is None


def test_keyboard_alone(page, server):
    page.goto(server.url)
    expect(page.locator("li")).to_have_count(3)
    page.keyboard.type("/third\n")
    expect(page.locator(EDITOR)).to_be_visible()
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.locator(f"{EDITOR}:focus").count():
            break
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("def third(x):\ny = x\nreturn y / 0")
    page.keyboard.press("ControlOrMeta+Enter")
    expect(page.locator(".error-line")).to_have_text("    return y / 0")
    page.keyboard.press("Backspace")
    page.keyboard.type("3")
    expect(page.locator(".error-line")).to_have_count(0)
    page.keyboard.press("ControlOrMeta+Shift+Enter")
    expect(page.locator("#result")).to_contain_text("3 of 3 cases passed")
    assert server.draft().read_text() == "def third(x):\n    y = x\n    return y / 3"
    for key in ("Escape", "Tab", "Tab", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator("#own")).to_be_visible()


def test_filters_theme_and_a_narrow_window(page, server):
    server.grade("submit", RIGHT)
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(server.url)
    titles = page.locator("li:visible .title")
    for name, value, shown in [
        ("collection", "Basics", ["Take a third", "A counter"]),
        ("topic", "Classes", ["A counter"]),
        ("difficulty", "easy", ["Take a third"]),
        ("status", "solved", ["Take a third"]),
    ]:
        page.select_option(f"[name={name}]", value)
        expect(titles).to_have_text(shown)
        page.select_option(f"[name={name}]", "")
    page.fill("[name=q]", "no such thing")
    page.click("#theme")
    page.reload()
    expect(page.get_by_text("No problem matches.")).to_be_visible()
    visit(page, server)
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    expect(grade(page, "run").locator(".verdict")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_own_input_and_a_syntax_error(page, server):
    visit(page, server)
    expect(grade(page, "run")).to_contain_text("0 of 1 examples passed")
    write(page, WRONG)
    for text, shown in [("300", "The reference100.0"), ("[1", "Type one such as 1.0")]:
        page.get_by_role("tab", name="Your input").click()
        page.fill("textarea[name=x]", text)
        expect(grade(page, "run")).to_contain_text(shown)
    write(page, "x = 1\ndef third(x)\n")
    expect(grade(page, "submit")).to_contain_text("Load error")
    expect(page.locator(".error-line")).to_have_text("def third(x)")


def test_an_outside_edit_is_followed_and_never_overwritten(page, server):
    visit(page, server)
    server.draft().write_text(RIGHT)
    expect(grade(page, "run")).to_contain_text("1 of 1 examples passed")
    expect(page.locator(EDITOR)).to_contain_text("x / 3")

    for choice, kept in [("Keep mine", "# mine 0"), ("Use the file", "# theirs 1")]:
        page.context.set_offline(True)
        write(page, f"# mine {kept[-1]}")
        server.draft().write_text(f"# theirs {kept[-1]}")
        page.context.set_offline(False)
        expect(grade(page, "submit")).to_contain_text("which version to keep")
        assert server.draft().read_text() == f"# theirs {kept[-1]}"
        page.get_by_role("button", name=choice).click()
        expect(page.locator(EDITOR)).to_have_text(kept)
        expect(page.locator("#saved")).to_have_text("Saved")
        assert server.draft().read_text() == kept


def test_the_last_keystrokes_outlive_the_tab(page, server):
    page.clock.install()
    visit(page, server)
    page.clock.pause_at(time.time() + 3600)  # So that no timer saves them.
    write(page, "# last words")
    page.close(run_before_unload=True)
    await_text(server.draft(), "# last words")


def test_edits_outlive_a_stopped_server(page, own_server):
    visit(page, own_server)
    own_server.stop()
    write(page, RIGHT)
    expect(page.locator("#trouble")).to_contain_text("Your edits are kept in this browser.")
    page.close()
    own_server.start()
    visit(page.context.new_page(), own_server)
    await_text(own_server.draft(), RIGHT)


def test_without_the_token_the_page_shows_nothing(page, server):
    page.goto(f"{server.origin}/problems/third?token=wrong")
    expect(page.get_by_role("alert")).to_contain_text("Open the address that judge serve printed")
    visit(page, server)
    page.goto(f"{server.origin}/problems/absent?token=stale")
    expect(page.get_by_role("alert")).to_contain_text("There is no problem absent")
    assert page.context.cookies() == []
