import pytest

from puzzlebox.server import class_list
from puzzlebox.server.names import BadName

CLASS = ["Ada Lovelace", "Grace Hopper", "Alan Turing"]


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lovelace\nGrace Hopper\nAlan Turing",
        "\ufeff Ada  Lovelace \r\n\r\nGrace\u00a0Hopper\r\n-----\r\nAlan Turing\r\n",
        "1. Ada Lovelace\n2) Grace Hopper\n10 Alan Turing",
        "1.\tAda Lovelace\n2.\tGrace Hopper\n3.\tAlan Turing",
        "\u2022 Ada Lovelace\n- Grace Hopper\n* Alan Turing",
        "Lovelace, Ada\nHopper, Grace\nTuring,Alan",
        "1. LOVELACE, Ada\n2. HOPPER, Grace\n3. TURING, Alan",
        "LOVELACE Ada\nHOPPER Grace\nAlan TURING",
        "ADA LOVELACE\nGRACE HOPPER\nALAN TURING",
        "Ada Lovelace, Grace Hopper, Alan Turing",
        "Ada Lovelace <ada@example.org>; Grace Hopper <grace@example.org>; Alan Turing <alan@example.org>",
        "Name\nAda Lovelace\nGrace Hopper\nAlan Turing",
        "Student Name\nLovelace, Ada\nHopper, Grace\nTuring, Alan",
        "Class 4B\nMrs Okafor's pupils:\n\n1 Ada Lovelace\n2 Grace Hopper\n3 Alan Turing",
        "4B 2026\nAda Lovelace\nGrace Hopper\nAlan Turing",
        "Ada\tLovelace\tF\t4B\nGrace\tHopper\tF\t4B\nAlan\tTuring\tM\t4B",
        "1\tLovelace, Ada\t10/12/2017\n2\tHopper, Grace\t09/12/2017\n3\tTuring, Alan\t23/06/2018",
        "No.\tSurname\tForename\tHouse\n1\tLovelace\tAda\tRed\n2\tHopper\tGrace\tRed\n3\tTuring\tAlan\t",
        'Register,,\nID,Student,Year\n7,"Lovelace, Ada",4\n8,"Hopper, Grace",4\n9,"Turing, Alan",4\n,,',
        "Name;Vorname;Klasse\nLovelace;Ada;4b\nHopper;Grace;4b\nTuring;Alan;4b",
        "Nombre,Apellidos\nAda,Lovelace\nGrace,Hopper\nAlan,Turing",
        "NOM\tPr\u00e9nom\nLOVELACE\tAda\nHOPPER\tGrace\nTURING\tAlan",
        "| Name | Group |\n|---|---|\n| Ada Lovelace | a |\n| Grace Hopper | a |\n| Alan Turing | b |",
        "Lovelace, Ada, Jr.\nHopper, Grace\nTuring, Alan",
        "Lovelace,Ada,Female\nHopper,Grace,Female\nTuring,Alan,Male",
        "Ada Lovelace\tRed\nGrace Hopper\tBlue\nAlan Turing\tRed",
        "1. Ada Lovelace\t2. Grace Hopper\n3. Alan Turing",
        "1. Ada Lovelace 2. Grace Hopper 3. Alan Turing",
        "Ada Lovelace (EAL)\nGrace Hopper - SEN, nut allergy\nAlan Turing [new]",
        "Ada Lovelace 10 December 2017\nGrace Hopper 9th Dec 2017\n3. Alan Turing 23. Juni 2018",
        "Child's name\nAda Lovelace\nGirls\nGrace Hopper\nTable 2\nAlan Turing\nTotal: 3",
    ],
)
def test_a_list_as_a_teacher_has_it_gives_the_same_names(text):
    found = class_list.read(text)
    assert found.names == CLASS
    assert {why.code for _, why in found.left_out} <= {"class-list.heading"}


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Pupil 1\nPupil 2\nPupil 3", ["Pupil 1", "Pupil 2", "Pupil 3"]),
        ("Sam B\nSam K.\nJo\nTJ Smith", ["Sam B", "Sam K.", "Jo", "TJ Smith"]),
        ("Smith, J\nJones, K.", ["J Smith", "K. Jones"]),
        ("Mia, Leo, Zo\u00eb\nNoah, Ava, Eli", ["Mia", "Leo", "Zo\u00eb", "Noah", "Ava", "Eli"]),
        ("O'Brien, Mary-Kate\nvan der Berg, Jan", ["Mary-Kate O'Brien", "Jan van der Berg"]),
        ("Maria Fernanda Garcia Lopez\nMaximilian Featherstonehaugh", ["Maria Lopez", "Maximilian F."]),
        ("\u674e\u660e\n\u738b\u82b3", ["\u674e\u660e", "\u738b\u82b3"]),
        ("DE LA TOUR Anne", ["Anne De La Tour"]),
        ("Garc\u00eda L\u00f3pez, Mar\u00eda del Carmen\nLi, Mei", ["Mar\u00eda Garc\u00eda L\u00f3pez", "Mei Li"]),
        ("", []),
    ],
)
def test_a_name_stays_a_name(text, names):
    assert class_list.read(text).names == names


def test_two_pupils_of_one_name_are_told_apart_and_a_list_pasted_again_adds_only_newcomers():
    first = class_list.read("Sam\nMia\nsam")
    assert (first.names, first.numbered) == (["Sam", "Mia", "sam 2"], ["sam 2"])
    again = class_list.read("Sam\nMia\nsam\nLeo", first.names)
    assert (again.names, [why.code for _, why in again.left_out]) == (["Leo"], ["class-list.present"] * 3)


def test_every_line_that_gives_no_name_is_listed_with_its_cause():
    found = class_list.read("Name\nAda\n17.\n" + "x" * 30 + "\nBob")
    assert [(text[:4], why.code) for text, why in found.left_out] == [
        ("Name", "class-list.heading"),
        ("17.", "class-list.no-name"),
        ("xxxx", "name.long"),
    ]
    with pytest.raises(BadName, match="at most 1,000 lines"):
        class_list.read("Ada\n" * 1001)
