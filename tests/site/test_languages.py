"""The catalogues are complete, and a faulty one is caught."""

import ast
import io
from gettext import GNUTranslations

import pytest
from babel.messages import Catalog

from red7core import Red7Error
from red7core.language.progress import star_won
from red7core.message import use_catalogue
from red7core.site.catalogues import Catalogue
from red7core.site.phrases import Markup, Phrase
from red7core.site.sources import CATALOGUES
from tools import languages

CARDS = ("{name} has {count} card.", "{name} has {count} cards.")


@pytest.fixture(scope="module")
def wanted():
    return languages.template()


def test_the_template_is_up_to_date(wanted):
    assert languages.TEMPLATE.read_text("utf-8") == languages.written(wanted).decode(), (
        "Run `python run.py languages`."
    )


def test_messages_come_from_python_markup_and_the_loader(wanted):
    kinds = {file.rpartition(".")[2] for message in wanted for file, _ in message.locations}
    assert kinds == {"py", "html", "js"}


def test_babel_misses_no_message_in_the_python(wanted):
    """It passes over a call whose text is not a literal, and some whose arguments confuse it."""
    missed = []
    for path in [*languages.ROOT.glob("red7core/**/*.py"), *languages.ROOT.glob("web/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("_" | "ngettext"), [ast.Constant(text), *_]) if wanted.get(text):
                    pass
                case ast.Call(ast.Name("pgettext"), [ast.Constant(context), ast.Constant(text)]) if (
                    wanted.get(text, context)
                ):
                    pass
                case ast.Call(ast.Name("_" | "ngettext" | "pgettext")):
                    missed.append(f"{path.name}:{node.lineno}")
    assert missed == []


def test_no_english_holds_the_mark_between_forms(wanted):
    assert [message.id for message in wanted if "|" in "".join(message.id)] == []


def test_every_catalogue_is_complete_and_right(wanted):
    found = {
        path.name: list(languages.problems(languages.read(path), wanted)) for path in CATALOGUES.glob("*.po")
    }
    assert {name: problems for name, problems in found.items() if problems} == {}


def russian(english, translation, **fields):
    wanted, catalog = Catalog(), languages.new_catalogue("ru")
    wanted.add(english)
    catalog.add(english, translation, **fields)
    return catalog, wanted


@pytest.mark.parametrize(
    ("english", "translation", "problem"),
    [
        ("Play {card}.", "", "is not translated"),
        ("Play {card}.", "Сыграйте.", "lacks {card}"),
        ("Play {card}.", "Сыграйте {card} {karta}.", "has {karta}"),
        ("Play {card}.", "Сыграйте {card} {card.", "has a brace"),
        ("Play {card}.", "Сыграйте {card:2}.", "a form that no word has"),
        ("red {number}", "красная {number}|красную", "lacks {number}"),
        ("Press <kbd>P</kbd>.", "Нажмите P.", "the same tags"),
        ("Press <kbd>P</kbd>.", "Нажмите </kbd>P<kbd>.", "the same tags"),
        ("Press P.", "Нажмите <script>P</script>.", "the same tags"),
        (CARDS, ("{name}: {count} карта", "{name}: {count} карты", ""), "is not translated"),
        (CARDS, ("{name}: карта", "{name}: {count} карты", "{name}: {count} карт"), "for both 1 and 21"),
    ],
)
def test_a_faulty_translation_is_named(english, translation, problem):
    [found] = languages.problems(*russian(english, translation))
    assert problem in found


def test_a_fuzzy_translation_is_named_and_not_used():
    catalog, wanted = russian("Undo", "Отменить", flags=["fuzzy"])
    [found] = languages.problems(catalog, wanted)
    assert "fuzzy" in found
    assert Catalogue("ru", languages.written(catalog)).translate(Phrase("Undo")) == "Undo"


def test_the_build_reads_what_babel_writes_as_an_editor_on_windows_saves_it():
    catalog, _ = russian(CARDS, ("{name}: {count} карта", "{name}: {count} карты", "{name}: {count} карт"))
    catalog.add("Play", 'Играть "сейчас"|игру', context="a game")
    catalogue = Catalogue("ru", b"\xef\xbb\xbf" + languages.written(catalog).replace(b"\n", b"\r\n"))
    assert catalogue.name == "Русский"
    assert catalogue.translate(Phrase("Play", "a game")) == 'Играть "сейчас"'
    assert GNUTranslations(io.BytesIO(catalogue.compiled)).ngettext(*CARDS, 22) == "{name}: {count} карты"


def test_the_build_refuses_a_translation_that_would_break_the_page():
    catalog, _ = russian("Play {card}.", "Сыграйте {karta}.")
    with pytest.raises(Red7Error, match=r"ru\.po, line \d+: .* has \{karta\}"):
        Catalogue("ru", languages.written(catalog))


@pytest.mark.parametrize(
    ("html", "messages"),
    [
        ('<button title="Go back"><i class="symbol"></i> Undo </button>', ["Go back", "Undo"]),
        (
            "<p>Press <kbd>P</kbd>,\n  then <kbd>E</kbd>.<br>Go!</p>",
            ["Press <kbd>P</kbd>, then <kbd2>E</kbd2>.<br/>Go!"],
        ),
        ("<label>Theme <select><option>Dark</option></select></label>", ["Theme", "Dark"]),
        ("<p><strong>Bank</strong> <span>Cards leave.</span></p>", ["Bank", "Cards leave."]),
        ('<p>Type <code translate="no">end</code> &amp; go.</p>', ["Type <code/> & go."]),
        ('<h1 translate="no">Red<b>7</b></h1><b>7</b><kbd>P</kbd><script>let a</script>', []),
    ],
)
def test_the_sentences_of_some_markup(html, messages):
    assert [phrase.text for phrase in Markup(html).phrases()] == messages


def test_a_translation_moves_the_elements_that_are_there():
    markup = Markup('<p><svg></svg> See <a href="x" title="More">the rules</a> first.</p>')
    words = {"See <a>the rules</a> first.": "<a>Regeln</a> zuerst!", "More": "Mehr"}
    assert (
        markup.marked()
        == '<p data-t="0"><svg></svg> See <a data-t="1" href="x" title="More">the rules</a> first.</p>'
    )
    assert markup.translated(lambda phrase: words[phrase.text]) == [
        {"content": [[0], " ", [1, ["Regeln"]], " zuerst!"]},
        {"attributes": {"title": "Mehr"}},
    ]


@pytest.mark.parametrize(
    ("code", "sentence"), [("de", "Sieg gegen die Motte"), ("ru", "Вы обыграли Мотылька")]
)
def test_an_opponents_name_takes_the_form_that_its_sentence_needs(code, sentence):
    catalogue = Catalogue(code, (CATALOGUES / f"{code}.po").read_bytes())
    use_catalogue(GNUTranslations(io.BytesIO(catalogue.compiled)))
    try:
        assert str(star_won("moth", "standard")) == sentence
    finally:
        use_catalogue(None)
