import pytest

from derivcli.cli import context


@pytest.fixture
def collection(tmp_path):
    anki = pytest.importorskip("anki.collection", reason="needs the peers extra")
    opened = anki.Collection(str(tmp_path / "collection.anki2"))
    yield opened
    opened.close()


@pytest.fixture
def export_into_anki(deriv, collection, tmp_path):
    from anki.collection import ImportAnkiPackageRequest

    def run():
        package = tmp_path / "deck.apkg"
        assert deriv("export", "anki", package, "--force").code == 0
        return collection.import_anki_package(
            ImportAnkiPackageRequest(package_path=str(package))
        ).log

    return run


def only_card(collection, note_id):
    (found,) = collection.find_cards(f'"Id:{note_id}"')
    return collection.get_card(found)


def test_every_item_arrives_with_its_tags_and_mathjax(collection, export_into_anki):
    export_into_anki()
    for outline in context.library().outlines:
        assert collection.find_notes(f"deck:deriv::regression tag:deriv::{outline.id}"), outline.id
    assert len(collection.find_notes("tag:deriv::formula -tag:deriv::question")) == 38
    assert len(collection.find_notes("tag:deriv::core -tag:deriv::question")) == 4
    card = only_card(collection, "F7.s2")
    fraction = r"\frac{\mathrm{RSS}}{n-p}\)"
    assert fraction in card.answer()
    assert fraction not in card.question()


def test_a_second_import_updates_notes_and_keeps_reviews(
    deriv, clock, collection, export_into_anki
):
    added = len(export_into_anki().new)
    collection.sched.set_due_date([only_card(collection, "C7").id], "5")
    clock.go_to_day(1)
    deriv("slips", "C7", "--add", "forgot the trace")
    again = export_into_anki()
    assert (len(again.new), collection.note_count(), collection.card_count()) == (0, added, added)
    card = only_card(collection, "C7")
    assert "forgot the trace" in card.answer()
    assert card.due == 5


def test_a_slip_stays_text(deriv, collection, export_into_anki):
    deriv("slips", "C7", "--add", r"<script>x</script> [sound:a.mp3] \(oops")
    export_into_anki()
    card = only_card(collection, "C7")
    assert "&lt;script&gt;x&lt;/script&gt;" in card.answer()
    assert r"\(oops" not in card.answer()
    assert card.answer_av_tags() == []


def test_the_name_must_be_one_that_anki_opens(deriv, tmp_path):
    outcome = deriv("export", "anki", tmp_path / "deck.txt")
    assert (outcome.code, ".apkg" in outcome.err) == (1, True)
    assert not (tmp_path / "deck.txt").exists()


def test_a_full_disk_is_reported_and_leaves_no_package(deriv_process, tmp_path, monkeypatch):
    resource = pytest.importorskip("resource")
    monkeypatch.setenv("TMPDIR", str(tmp_path))

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1024, 1024))

    code, _, err = deriv_process("export", "anki", tmp_path / "a.apkg", preexec_fn=fill_the_disk)
    assert code == 1 and err.startswith(f"Cannot build the package in {tmp_path} ")
    assert list(tmp_path.glob("*a.apkg*")) == []
