import polars as pl
import pytest

CLEAN = "kick,stay,dive\nleft,1.5,-0.5\nright,-0.5,0.5\n"


@pytest.fixture
def file(tmp_path):
    def write(text, name="game.csv"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write


def test_it_prints_the_value_and_both_strategies(cli, file, tmp_path):
    outcome = cli("game", file(CLEAN + "wide,-2,-2\n"), "--output", tmp_path / "out.csv")
    assert "The row player wins 0.16666" in outcome.out
    assert ["column", "dive", "0.6667"] in [line.split() for line in outcome.out.splitlines()]
    assert "wide" not in outcome.out
    written = pl.read_csv(tmp_path / "out.csv")["probability"].to_list()
    assert written == pytest.approx([1 / 3, 2 / 3, 0, 1 / 3, 2 / 3], abs=1e-5)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (CLEAN, ["left", "right"]),
        ("\ufeffkick;stay;dive\r\nleft;1,5;-0,5\r\nright;-0,5;0,5\r\n", ["left", "right"]),
        ("Penalties\n\n,stay,dive\nleft,1.5,-0.5\nright,-0.5,0.5\n", ["left", "right"]),
        (",10,20\n10,1.5,-0.5\n20,-0.5,0.5\n", ["10", "20"]),
        ("price,10,20\n10,1.5,-0.5\n20,-0.5,0.5\n", ["10", "20"]),
        ("stay,dive\n1.5,-0.5\n-0.5,0.5\n", ["0", "1"]),
        ("1.5,-0.5\n-0.5,0.5\n", ["0", "1"]),
    ],
)
def test_files_as_people_save_them(cli, file, text, rows):
    game = cli("game", file(text), "--json", "--tolerance", 1e-9).json
    assert game["value"] == pytest.approx(1 / 6, abs=1e-9)
    assert game["row_names"] == rows


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,3\n2,0\n", "first row"),
        ("kick,stay,dive\nleft,1,\nright,0,1\n", "row 2, column 'dive'"),
        ("kick,stay,dive\nleft,1,0\nright,lots,1\n", "row 3, column 'stay'"),
        ("stay,dive\n1,0\n0,1\n2,1\nlots,1\n", "row 5, column 'stay'"),
    ],
)
def test_an_unclear_file_is_refused(cli, file, text, cause):
    assert cause in cli("game", file(text)).error


def test_two_files_give_a_correlated_equilibrium(cli, file):
    mine = file(",quiet,confess\nquiet,3,0\nconfess,5,1\n")
    theirs = file(",confess,quiet\nquiet,5,3\nconfess,1,0\n", "theirs.csv")
    assert cli("game", mine, theirs, "--json").json["joint"][1][1] > 0.999
    assert "correlated equilibrium" in cli("game", mine, theirs).out
    assert "it is an input" in cli("game", mine, theirs, "--output", theirs).error


def test_both_payoffs_in_one_cell_are_not_a_decimal(cli, tmp_path):
    (file := tmp_path / "dilemma.csv").write_text(',stay,tell\nstay,"3,3","0,5"\ntell,"5,0","1,1"')
    assert "could be both players' payoffs" in cli("game", file).error
