from tenfold_pearls import GAME

from tenfold import Table, load_scene
from tenfold.testing import check_game


def test_pearls_keeps_every_promise():
    check_game(GAME)


def test_a_shark_takes_the_hand_and_spares_the_basket():
    table = Table.start(load_scene("the-lagoon"))
    for line in ("dive Nuri --roll 0", "surface Nuri", "bench Sefa", "bench Okko"):
        table.play(line)
    table.play("dive Nuri --depth 2 --roll 1,2")
    table.play("dive Nuri --depth 2 --roll 1,9")
    nuri = table.state.character("Nuri")
    assert (nuri.hand, nuri.basket) == (0, 1)
