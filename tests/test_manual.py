"""The manual's links lead somewhere, and so do the mentions of its pages in the code."""

import re

import pytest

from tests.support import ROOT

README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def links_of(page):
    return re.findall(r"\]\((?!\w+:)([^)]+)\)", prose_of(page))


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)$", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_anchor_resolves(page):
    assert [link for link in links_of(page) if not resolves(page, link)] == []


def test_a_missing_page_or_heading_does_not_resolve():
    links = ["docs/qa.md#the-command-line", "docs/qa.md#no-such-heading", "docs/no-such-page.md"]
    assert [resolves(README, link) for link in links] == [True, False, False]


def test_the_readme_leads_to_every_page():
    assert set(PAGES) - {ROOT / link for link in links_of(README)} == {README}


def test_the_code_names_only_pages_that_exist():
    sources = (file for folder in ("game", "tools") for file in (ROOT / folder).rglob("*.py"))
    named = {
        page
        for source in sources
        for page in re.findall(r"docs/[\w-]+\.md", source.read_text(encoding="utf-8"))
    }
    assert named
    assert [page for page in named if not (ROOT / page).exists()] == []
