import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from render.markdown import pages, to_markdown, to_plain
from rules.text import block, bold, code, mention, moment


@given(st.text("*_~|`\\[]()<>#-+@:/.1 a", min_size=1, max_size=20).map(str.strip).filter(bool))
def test_any_text_shows_literally(typed):
    parser = MarkdownIt("commonmark").enable("strikethrough").disable("lheading")
    tokens = parser.parse(to_markdown(typed))
    assert [token.type for token in tokens] == ["paragraph_open", "inline", "paragraph_close"]
    assert [(token.type, token.content) for token in tokens[1].children] == [("text", typed)]


@pytest.mark.parametrize(
    ("marked", "markdown"),
    [
        (bold("a*b"), r"**a\*b**"),
        ("||secret||", r"\|\|secret\|\|"),
        ("<@1> @everyone", "\\<@1> @\u200beveryone"),
        (f"{mention(1)} {moment(2)}", "<@1> <t:2:R>"),
        (code("/done"), "`/done`"),
        (code("a`b"), r"a\`b"),
        (bold(mention(1)), "**1**"),
    ],
)
def test_only_marks_become_markdown(marked, markdown):
    assert to_markdown(marked) == markdown


def test_plain_text_has_no_marks():
    assert to_plain(f"{bold('a*')} {mention(7)} {moment(60)}") == "a* user 7 1970-01-01 00:01 UTC"


@pytest.mark.parametrize("text", ["*" * 5000, "🐉" * 5000, "word " * 2000, "line\n" * 2000])
def test_long_text_is_paged_whole(text):
    paged = pages(text)
    assert max(len(page.encode("utf-16-le")) for page in paged) <= 4000
    assert "".join("".join(paged).split()) == "".join(to_markdown(text).split())


def test_a_block_is_closed_and_reopened_across_pages():
    paged = pages(block("." * 70 + "\n```\n" + "\n".join(["." * 70] * 64)))
    assert len(paged) > 1
    assert all(page.count("```") == 2 for page in paged)
