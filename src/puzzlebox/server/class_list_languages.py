"""The headings of class lists in the ten languages, in small letters and with no accents. They are model-labelled."""

from __future__ import annotations


def _each(text: str) -> frozenset[str]:
    return frozenset(" ".join(own.split()) for own in text.split(","))


FIRST_NAME = _each(
    """first name, first names, firstname, first, forename, forenames, given name, preferred name, legal forename,
    preferred forename, student first name, vorname, rufname, prenom, prenoms, primer nombre, primeiro nome,
    nome proprio, voornaam, roepnaam, imie, imiona, имя, ad, adi, isim"""
)
LAST_NAME = _each(
    """last name, lastname, last, surname, family name, legal surname, preferred surname, student last name, nachname,
    familienname, nom de famille, apellido, apellidos, primer apellido, cognome, apelido, sobrenome, achternaam,
    nazwisko, фамилия, soyad, soyadi, soyisim"""
)
WHOLE_NAME = _each(
    """name, names, full name, student, students, student name, student names, pupil name, pupil names, pupil, pupils,
    pupil full name, student full name, child name, name of student, name of pupil, name of child,
    child, children, learner, namen, schuler, schulerin, schuler in, schulername, nom, noms, eleve, eleves,
    nom prenom, nom et prenom, nom de l eleve, nombre, nombres, alumno, alumnos, alumno a, estudiante,
    nombre y apellidos, apellidos y nombre, nombre completo, nome, nomi, nomes, alunno, alunni, studente,
    cognome e nome, nome e cognome, aluno, alunos, nome completo, nome do aluno, naam, leerling, leerlingen, uczen,
    uczniowie, imie i nazwisko, nazwisko i imie, фио, ф и о, ученик, ученики, фамилия имя, ad soyad, adi soyadi,
    ogrenci, ogrenciler"""
)
# A line at the top that has one of these is a title.
CLASS_WORDS = _each(
    """class, list, register, roster, roll, grade, year, period, homeroom, group, school, teacher, boys, girls,
    klasse, klassenliste, liste, schule, classe, ecole, clase, curso, grupo, lista, elenco, turma, klas, groep,
    klassenlijst, klasa, класс, класса, список, sinif, sinifi, listesi"""
)
# A line among the names that has only these is a heading.
SUBHEADINGS = _each(
    """boys, girls, table, group, total, row, team, class, year, jungen, madchen, gruppe, tisch, gesamt, garcons,
    filles, groupe, ninos, ninas, grupo, mesa, maschi, femmine, gruppo, totale, meninos, meninas, jongens, meisjes,
    groep, totaal, chlopcy, dziewczeta, grupa, razem, мальчики, девочки, группа, всего, erkekler, kizlar, grup,
    toplam"""
)
# A cell that is one of these is no part of a name.
NO_NAMES = _each(
    """male, female, boy, girl, jr, sr, mannlich, weiblich, garcon, fille, masculin, feminin, masculino, femenino,
    feminino, maschio, femmina, jongen, meisje, chlopiec, dziewczynka, муж, жен, erkek, kiz"""
)
