"""Each student gets their own mark."""

import struct
import zipfile
import zlib

import pytest

import pyrunner
from pyrunner import PuzzleError

RIGHT, WRONG = "{ a; b }. :- a, b.", "{ a; b }."
UUID = "0f8fad5b-d9cb-469f-a165-70867728950e"


@pytest.fixture(autouse=True)
def reference(write):
    write("ref.lp", RIGHT + "#show a/0. #show b/0.")


@pytest.fixture
def marked(write):
    def mark(files, where="class"):
        for name, text in files.items():
            write(f"{where}/{name}", text)
        return [(each.student, each.id, each.score) for each in pyrunner.grade("ref.lp", where).students]

    return mark


@pytest.mark.parametrize(
    ("wrong", "right", "students"),
    [
        (
            "alice_20260115_093000_x.lp",
            "bob_20260115_101500_x.lp",
            [("alice_20260115_093000_x", ""), ("bob_20260115_101500_x", "")],
        ),
        ("alice_2026_101_x.lp", "bob_2026_102_x.lp", [("alice_2026_101_x", ""), ("bob_2026_102_x", "")]),
        ("anon_aB3xZ_50003_f.lp", "anon_aB3xz_50004_f.lp", [("anon_aB3xZ",) * 2, ("anon_aB3xz",) * 2]),
        ("o_neilann_41_9001_f.lp", "team_b_LATE_7_9002_f_1_2.lp", [("o_neilann", "41"), ("team_b", "7")]),
        (
            "Default group_assignsubmission_file/f.lp",
            "Team 1_3_assignsubmission_file/f.lp",
            [("Default group", ""), ("Team 1", "3")],
        ),
        (
            "Ann Lee_3_assignsubmission_file/f.lp",
            "Team 1_3_assignsubmission_file/f.lp",
            [("Ann Lee", "3"), ("Team 1", "3")],
        ),
        ("week 1/ann.lp", "week 1/bo.lp", [("ann", ""), ("bo", "")]),
        ("all/week 1/ann/f.lp", "all/week 1/bo/f.lp", [("ann", ""), ("bo", "")]),
    ],
)
def test_two_students_stay_two(marked, wrong, right, students):
    assert sorted(marked({wrong: WRONG, right: RIGHT})) == [(*students[0], 0), (*students[1], 1)]


def test_a_ninth_upload_is_still_included(marked):
    files = {
        "leeann_41_9001_main.lp": '{ a; b }. #include "more.lp".',
        f"leeann_41_9002_more-{UUID}.lp": ":- a, b.",
        "parkbo_42_9003_main.lp": WRONG,
    }
    assert marked(files) == [("leeann", "41", 1), ("parkbo", "42", 0)]


@pytest.mark.parametrize(
    "names",
    [
        ("hw_101_2001_alice.lp", "hw_101_2002_bob.lp", "cy.lp"),
        ("late/al.lp", "late/bob.lp", "kim.lp"),
        ("monday/ann/f.lp", "monday/bo/f.lp", "tuesday/cy/f.lp"),
    ],
)
def test_work_is_not_merged_on_a_guess(marked, names):
    with pytest.raises(PuzzleError, match=f"{names[0]} and .*{names[1]} may be .* several students"):
        marked(dict.fromkeys(names, RIGHT))


class RawName(zipfile.ZipInfo):
    def _encodeFilenameFlags(self):
        return self.filename.encode("cp437"), 0  # Python 3.15 would flag it as UTF-8.


def students_in_zip(entries):
    with zipfile.ZipFile("class.zip", "w") as archive:
        for (raw, unicode_path), text in zip(entries, (WRONG, RIGHT), strict=True):
            info = RawName(raw.decode("cp437"))
            if unicode_path:
                field = struct.pack("<BL", 1, zlib.crc32(raw)) + unicode_path.encode()
                info.extra = struct.pack("<HH", 0x7075, len(field)) + field
            archive.writestr(info, text)
    return {each.student: each.score for each in pyrunner.grade("ref.lp", "class.zip").students}


@pytest.mark.parametrize("spell", [lambda name: name.encode("cp932"), lambda name: b"??/a.lp"])
@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_unicode_path_fields_give_the_names(spell):
    entries = [(spell(name), name) for name in ("田中/a.lp", "佐藤/a.lp")]
    assert students_in_zip(entries) == {"田中": 0, "佐藤": 1}


@pytest.mark.parametrize(
    ("encoding", "names"),
    [("cp850", ("José", "Søren Müller")), ("cp932", ("田中", "佐藤")), ("utf-8", ("José", "田中"))],
)
def test_a_zip_that_does_not_name_its_encoding(encoding, names):
    entries = [(f"{name}/a.lp".encode(encoding), "") for name in names]
    assert students_in_zip(entries) == dict(zip(names, (0, 1), strict=True))
