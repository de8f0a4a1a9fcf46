"""Whole events in Chromium, against a real `judge host`."""

import csv
import io
import re
import signal
import zipfile

import pytest

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed.").expect

PROBLEM = """
title: {title}
difficulty: easy
statement: Multiply $x$ by {factor}.
function: {name}
parameters: {{x: float}}
limits: {{seconds: 60}}
examples:
  - {{input: {{x: 1}}, output: {factor}}}
hidden:
  - {{input: {{x: -0.1}}, output: -0.{factor}}}
"""
ASSIGNMENT = """
title: Evening <i id=planted>contest</i>
statement: Two **small** problems.
questions: [{problem: double, points: 4}, {problem: triple, points: 6}]
"""
DOUBLE, TRIPLE = "def double(x): return 2 * x", "def triple(x): return 3 * x"
UNSIGNED = "def double(x): return 2 * abs(x)"
CY = "<i id=planted>Cy</i>"
PASTE = """(node, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  node.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""
PHONE = {"viewport": {"width": 360, "height": 740}}


@pytest.fixture
def host(new_host):
    files = {
        "assignments/evening.yaml": ASSIGNMENT,
        "solutions/double/mistakes/unsigned.py": f'"""The sign is lost."""\n{UNSIGNED}',
    }
    for name, factor, code in ("double", 2, DOUBLE), ("triple", 3, TRIPLE):
        text = PROBLEM.format(title=name.title(), name=name, factor=factor)
        files |= {f"problems/{name}.yaml": text, f"solutions/{name}/solution.py": code}
    return new_host("evening", files).start()


class Person:
    def __init__(self, page, address):
        self.page, self.at, self.asked = page, page.locator, []
        self.editor, self.result = self.at("#editor .cm-content"), self.at("#result")
        page.on("dialog", lambda question: question.accept())
        page.on("request", lambda request: self.asked.append(request.url))
        page.goto(address)

    def press(self, name, role="button"):
        self.page.get_by_role(role, name=name).first.click()

    def tab(self, name):
        self.press(name, "tab")
        return self.at(f"#{name.lower()}")

    def join(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.press("Join")
        return self

    def open(self, title):
        self.press(title, "link")
        self.editor.wait_for()

    def write(self, code):
        self.editor.click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def grade(self, action, code):
        self.write(code)
        self.page.click(f"#{action}")
        self.page.wait_for_selector("#result[aria-busy=false]")
        return self.result

    def upload(self, button, path):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files(path)

    def download(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path().read_bytes()

    def own_link(self):
        self.press("Show my link")
        link = self.at("dialog input").input_value()
        self.press("Close")
        return link

    def set(self, **fields):
        self.tab("Event")
        for name, value in fields.items():
            self.at(f"#settings [name={name}]").fill(value)
        self.press("Save")
        expect(self.at("#settings .said")).to_have_text("Saved.")

    def expect_ranking(self, points):
        board = self.tab("Scoreboard")
        expect(board.locator("td.name")).to_have_text(list(points))
        expect(board.locator("td.name + td b")).to_have_text(list(map(str, points.values())))

    def fits(self):
        return self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def rows_of(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_a_whole_event(host, bank, new_device):
    organiser = Person(new_device(), host.organisers_link)
    expect(organiser.at("#address input")).to_have_value(host.link)
    organiser.set(start="2099-01-01T18:00", end="2099-01-01T20:00", attempts="2")
    organiser.tab("People")
    organiser.upload("Choose a file", bank.write("roster.csv", "name,id\nBob,102\n"))
    (listed,) = rows_of(organiser.download("Download links.csv"))

    # Ann and Cy come with the code, and Bob with his link.
    ann = Person(new_device(), host.link).join("Ann")
    bob = Person(new_device(), listed["link"])
    cy = Person(new_device(**PHONE), host.link).join("Bob")
    expect(cy.at("#join .notice")).to_contain_text("name")
    cy.join(CY)
    expect(ann.at("#clock")).to_contain_text("Starts in")
    expect(ann.at("#list")).to_contain_text("The problems open at")
    organiser.tab("Event")
    organiser.press("Start now")
    expect(ann.at("#clock")).to_contain_text("left")

    ann.open("Double")
    assert ann.at("#description .prose p").first.bounding_box()["height"] < 40  # Maths is in line.
    expect(ann.grade("run", UNSIGNED)).to_contain_text("1 of 1 examples passed")
    expect(ann.at("#attempts")).to_have_text("2 attempts left")
    expect(ann.grade("submit", DOUBLE)).to_contain_text("It earns 4 of 4 points.")
    expect(ann.at("#attempts")).to_have_text("1 attempt left")
    bob.upload("Upload", bank.notebook(UNSIGNED, TRIPLE))
    expect(bob.at("#submissions .outcome")).to_have_text(["Accepted", "Wrong answer"])
    cy.open("Double")
    expect(cy.grade("submit", UNSIGNED)).to_contain_text("Wrong answer")
    expect(cy.result).not_to_contain_text("The sign is lost.")
    ann.expect_ranking({"Bob": 8, "Ann": 4, CY: 2})

    group = organiser.tab("Progress").locator(".group")
    expect(group).to_contain_text("The sign is lost.")
    expect(group.locator("bdi")).to_have_count(2)
    organiser.press(CY)
    expect(organiser.at("dialog .listing")).to_contain_text(UNSIGNED)
    organiser.press("Close")
    organiser.tab("Event")
    organiser.at("#text").fill("Mind <i id=planted>the sign</i>.")
    organiser.press("Announce")
    expect(cy.at("#unread")).to_contain_text("Mind <i id=planted>the sign</i>.")
    expect(bob.at("#announcements")).to_contain_text("the sign")
    assert cy.fits()
    cy.press("Dismiss")

    # After the end, only Cy has time, and the frozen scoreboard hides what Cy does with it.
    organiser.tab("People")
    organiser.press(CY)
    organiser.page.get_by_label("Extension").fill("30")
    organiser.at("dialog form button").click()
    expect(organiser.at("#people-list")).to_contain_text("30 min")
    organiser.press("Close")
    organiser.tab("Event")
    organiser.press("Freeze now")
    expect(ann.at("#scoreboard")).to_contain_text("frozen")
    organiser.press("End now")
    expect(ann.at("#clock")).to_have_text("Ended")
    expect(ann.at("#submit")).to_be_disabled()
    expect(cy.at("#clock")).to_have_text(re.compile(r"0:(30|29):\d\d left"))
    expect(cy.grade("submit", DOUBLE)).to_contain_text("Accepted")
    expect(cy.at("#submit")).to_be_disabled()
    cy.expect_ranking({"Bob": 8, "Ann": 4, CY: 2})
    organiser.expect_ranking({"Bob": 8, "Ann": 4, CY: 4})

    # The problem is mended, so that the sign no longer matters.
    path = host.bank / "problems" / "double.yaml"
    path.write_text(path.read_text().replace("x: -0.1}, output: -0.2", "x: 5}, output: 10"))
    organiser.tab("Progress")
    organiser.press("Judge again")
    expect(organiser.at("#changes .outcome")).to_have_text(["Wrong answer", "Accepted"] * 2)
    organiser.tab("Event")
    organiser.press("Unfreeze")
    cy.expect_ranking({"Bob": 10, "Ann": 4, CY: 4})
    expect(organiser.tab("Submissions").locator("tbody tr")).to_have_count(5)
    organiser.tab("Marks")
    with zipfile.ZipFile(io.BytesIO(organiser.download("Download grades.zip"))) as grades:
        (name,) = (each for each in grades.namelist() if each.endswith("grades.csv"))
        marks = {row["student"]: float(row["points"]) for row in rows_of(grades.read(name))}
    assert marks == {"Ann": 4, "Bob": 10, CY: 4}

    tokens = [link.partition("#token=")[2] for link in (host.organisers_link, listed["link"])]
    for person in organiser, ann, bob, cy:
        assert not person.at("#planted").count()
        assert not [url for url in [*person.asked, person.page.url] for t in tokens if t in url]


def test_work_outlasts_a_second_device_a_kill_and_a_new_link(host, new_device):
    laptop = Person(new_device(), host.link).join("Ann")
    link = laptop.own_link()
    laptop.open("Double")
    laptop.write("# first")
    expect(laptop.at("#saved")).to_have_text("Saved")
    phone = Person(new_device(**PHONE), link)
    phone.open("Double")
    expect(phone.editor).to_have_text("# first")

    # Both devices type while the server is down. One text wins, and the other is kept.
    host.stop(signal.SIGKILL)
    expect(laptop.at("#connection")).to_contain_text("does not answer")
    phone.write("# on the train")
    expect(phone.at("#trouble")).to_contain_text("kept in this browser")
    phone.page.goto("about:blank")
    laptop.write(DOUBLE)
    laptop.page.click("#submit")
    expect(laptop.result).to_contain_text("Not submitted yet")
    host.start()
    expect(laptop.result).to_contain_text("Accepted")
    expect(laptop.at("#saved")).to_have_text("Saved")
    phone.page.goto(laptop.page.url)
    expect(phone.editor).to_have_text(DOUBLE)
    phone.press("Show them")
    expect(phone.at("#earlier")).to_contain_text("# on the train")
    expect(phone.tab("Submissions").locator(".outcome")).to_have_text(["Accepted"])

    # A submission is stored, but its answer is lost. The page sends it again, and it counts once.
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    laptop.page.route("**/api/submissions", lose_the_answer, times=1)
    expect(laptop.grade("submit", UNSIGNED)).to_contain_text("Wrong answer")
    laptop.page.reload()
    expect(laptop.editor).to_have_text(UNSIGNED)
    listed = laptop.tab("Submissions").locator(".outcome")
    expect(listed).to_have_text(["Wrong answer", "Accepted"])
    listed.last.click()
    laptop.press("Restore this code")
    expect(laptop.editor).to_have_text(DOUBLE)

    # A reload keeps the place in the queue, and a paste that is too large to save.
    laptop.write("import time; time.sleep(59)")
    laptop.page.click("#submit")
    expect(laptop.result).to_contain_text("It is being judged")
    laptop.write(DOUBLE)
    laptop.page.click("#submit")
    expect(laptop.result).to_contain_text("number 1 in the queue")
    laptop.editor.evaluate(PASTE, ("# large" * 10 + "\n") * 4000)
    expect(laptop.at("#trouble")).to_contain_text("kept in this browser")
    laptop.page.reload()
    expect(laptop.result).to_contain_text("number 1 in the queue")
    expect(laptop.editor).to_contain_text("# large# large")
    laptop.write(DOUBLE)
    expect(laptop.at("#saved")).to_have_text("Saved")

    # The old link stops working, even in a browser where another person is signed in.
    shared = phone
    shared.page.goto(host.organisers_link)
    shared.tab("People")
    shared.press("Ann")
    shared.press("New link")
    new_link = shared.page.get_by_label("The new link").input_value()
    shared.page.goto(host.link)
    shared.join("Bob")
    expect(shared.at("#me")).to_have_text("Bob")
    shared.page.goto(link)
    expect(shared.at("#join .notice")).to_contain_text("This link does not work")
    shared.page.goto(new_link)
    expect(shared.at("#me")).to_have_text("Ann")
    expect(shared.at("#total")).to_have_text("4 of 10 points")
