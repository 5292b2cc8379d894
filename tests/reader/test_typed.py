"""A problem as people type it gives the result of its clean twin."""

import pytest

import engine
from tests.reader.support import outcome

TWINS = [
    (
        "maya has 14 stickers and gets 9 more from her aunt. how many stickers does maya have now?",
        "Maya has 14 stickers and gets 9 more from her aunt. How many stickers does Maya have now?",
        "23",
    ),
    (
        "THERE ARE 7 BOXES WITH 6 CRAYONS IN EACH BOX. HOW MANY CRAYONS ARE THERE?",
        "There are 7 boxes with 6 crayons in each box. How many crayons are there?",
        "42",
    ),
    (
        "Kate reads 12 pages a day. How many pages does she read in 5 days.",
        "Kate reads 12 pages a day. How many pages does she read in 5 days?",
        "60",
    ),
    (
        "Owen  has 26 toy cars.  His  sister has 15.  How many toy cars do  they have altogether?",
        "Owen has 26 toy cars. His sister has 15. How many toy cars do they have altogether?",
        "41",
    ),
    (
        "Danny packs 54 eggs into boxes of\n6. How many boxes does he\nfill?",
        "Danny packs 54 eggs into boxes of 6. How many boxes does he fill?",
        "9",
    ),
    (
        "Lily’s jar has 34 buttons. Sam’s jar has 21 buttons. How many more buttons are"
        " in Lily’s jar?",
        "Lily's jar has 34 buttons. Sam's jar has 21 buttons. How many more buttons are"
        " in Lily's jar?",
        "13",
    ),
    (
        "Erin\u00a0has\u00a033\u00a0shells.\u00a0She\u00a0finds\u00a09\u00a0more.\u00a0"
        "How many shells does she have now?\u00a0",
        "Erin has 33 shells. She finds 9 more. How many shells does she have now?",
        "42",
    ),
    (
        "Reggie had $ 20.00 and spent $ 7.25 on lunch. How many dollars does he have left?",
        "Reggie had $20.00 and spent $7.25 on lunch. How many dollars does he have left?",
        "12.75",
    ),
    (
        "An eraser costs 40¢ and a pencil costs 35¢. How many cents do they cost together?",
        "An eraser costs 40 cents and a pencil costs 35 cents. How many cents do they "
        "cost together?",
        "75",
    ),
    (
        "Maisie has 75p. She spends 30p on a lolly. How many pence has she got left?",
        "Maisie has 75 pence. She spends 30 pence on a lolly. How many pence has she got left?",
        "45",
    ),
    (
        "A drink costs £1.20 and a biscuit costs 75p. What is the total cost in pence?",
        "A drink costs £1.20 and a biscuit costs 75 pence. What is the total cost in pence?",
        "195",
    ),
    (
        "Ines has 25 € and spends 9€ at the market. How many euros does she have left?",
        "Ines has €25 and spends €9 at the market. How many euros does she have left?",
        "16",
    ),
    (
        "A stadium has 12,000 seats. 8,450 seats are taken. How many seats are empty?",
        "A stadium has 12000 seats. 8450 seats are taken. How many seats are empty?",
        "3550",
    ),
    (
        "A cup holds 250ml. How many ml do 3cups hold?",
        "A cup holds 250 ml. How many ml do 3 cups hold?",
        "750",
    ),
    (
        "There are 18 cakes. ½ of them have icing. How many cakes have icing?",
        "There are 18 cakes. 1/2 of them have icing. How many cakes have icing?",
        "9",
    ),
    (
        "One cake needs 2½ cups of flour. How many cups of flour do 4 cakes need?",
        "One cake needs 2 1/2 cups of flour. How many cups of flour do 4 cakes need?",
        "10",
    ),
    (
        "Gran bought a dozen eggs and used five. How many eggs are left?",
        "Gran bought 12 eggs and used 5. How many eggs are left?",
        "7",
    ),
    (
        "Mrs. Lopez has 27 students. Mr. Grant has 24 students. How many students do "
        "Mrs. Lopez and Mr. Grant have in all?",
        "Mrs Lopez has 27 students. Mr Grant has 24 students. How many students do Mrs "
        "Lopez and Mr Grant have in all?",
        "51",
    ),
    (
        "Łukasz picked 31 plums and Siobhán picked 26. How many plums did they pick altogether?",
        "Lukasz picked 31 plums and Siobhan picked 26. How many plums did they pick altogether?",
        "57",
    ),
    (
        "Q4) A van carries 9 crates. Each crate holds 20 bottles. How many bottles does"
        " the van carry?",
        "A van carries 9 crates. Each crate holds 20 bottles. How many bottles does the van carry?",
        "180",
    ),
    (
        "A pet shop has 5 tanks with 12 fish in each. How many fish are there? Show your work.",
        "A pet shop has 5 tanks with 12 fish in each. How many fish are there?",
        "60",
    ),
    (
        "How many pears are left? There were 24 pears in a basket and the children ate 9.",
        "There were 24 pears in a basket and the children ate 9. How many pears are left?",
        "15",
    ),
    (
        "Alec has 83 stamps and Bex has 47. Work out how many more stamps Alec has than Bex.",
        "Alec has 83 stamps and Bex has 47. How many more stamps does Alec have than Bex?",
        "36",
    ),
    (
        "[Year 3] Hollie has 32 conkers and gives 10 to Raj. How many conkers does "
        "Hollie have left? [1 mark]",
        "Hollie has 32 conkers and gives 10 to Raj. How many conkers does Hollie have left?",
        "22",
    ),
    (
        "2) RENÉE’S BOTTLE HAS 750ML OF JUICE. SHE DRINKS 200ML. HOW MANY ML ARE LEFT? "
        "SHOW YOUR WORKING.",
        "Renée's bottle has 750 ml of juice. She drinks 200 ml. How many ml are left?",
        "550",
    ),
]


@pytest.mark.parametrize(("typed", "clean", "expected"), TWINS)
def test_a_typed_form(typed: str, clean: str, expected: str) -> None:
    assert (outcome(typed), outcome(clean)) == (expected, expected)


def test_a_misspelling_is_named_and_not_silently_corrected() -> None:
    text = "Tom had 21 marbles. He gvae 6 marbles to Ana. How many marbles does Tom have now?"
    refusal = engine.solve(text).refusal
    assert refusal and refusal.span
    assert (refusal.code, text[slice(*refusal.span)]) == ("unknown_word", "gvae")
    assert "gave" in refusal.message + refusal.mend
