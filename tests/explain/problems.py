"""Problems solved once for all the tests that look at them."""

from functools import cache

import engine
from engine.core.trace import Trace
from engine.pipeline import case_of


@cache
def solved(text: str, working: str | None = None) -> Trace:
    """With no `working`, the grammar's own chain, whatever the learned reader makes of it."""
    case = case_of(text)
    trace = engine.solve(text, working=working) if working else case.trace(case.unvetoed)
    assert trace.answer, trace.refusal
    return trace


CARS = "There are 29 children going on a trip. Each car holds 4 children. How many cars are needed?"
BOXES = "A farmer has 50 eggs. He packs them in boxes of 6. How many full boxes can he make?"
SPARE = "A farmer has 50 eggs. He packs them in boxes of 6. How many eggs are left over?"
GIRLS = "There are 30 children in a class. 2/5 of them are boys. How many girls are there?"
LUNCH = (
    "Ali had £60. He spent 1/3 of it on a game and 1/4 of the remainder on lunch. "
    "How much did he have left?"
)
BOOK = (
    "Mia spent 3/8 of her money on a book. She spent £12 on the book. "
    "How much money did she have at first?"
)
PEN = (
    "Mia spent 1/4 of her money on a book and 1/3 of the remainder on a pen. She had £12 left. "
    "How much money did she have at first?"
)
BEADS = (
    "The ratio of red beads to blue beads is 3:5. There are 40 beads altogether. How many are blue?"
)
DOGS = (
    "The ratio of cats to dogs at a shelter is 4:7. There are 15 more dogs than cats. "
    "How many cats are there?"
)
CHOIR = (
    "For every 2 girls in the choir there are 3 boys. There are 12 girls. How many boys are there?"
)
FLOUR = "A recipe for 4 people uses 300 g of flour. How much flour is needed for 6 people?"
WALKERS = (
    "There are 240 pupils in a school. 35% of them walk to school. How many pupils walk to school?"
)
SPELLING = "Nina scored 18 out of 24 in a spelling test. What percentage did she get?"
BIKE = "After a 10% discount, a bike costs £180. What was the original price?"
CLASS = "A class has 12 boys and 18 girls. What is the ratio of boys to girls in its simplest form?"
RED = "There are 20 sweets in a bag and 8 of them are red. What fraction of the sweets are red?"
STAMPS = (
    "Jo has 3 times as many stamps as Raj. Together they have 48 stamps. "
    "How many stamps does Jo have?"
)
MARBLES = (
    "Ann and Bo have 50 marbles altogether. Ann has 10 more marbles than Bo. "
    "How many marbles does Bo have?"
)
RUNS = "Kim ran 2 1/2 km on Saturday and 1 3/4 km on Sunday. How far did she run in total?"
GLASSES = "A jug holds 3/4 litre of juice. How many 1/8 litre glasses can be filled?"
FILM = "A film starts at 2:35 pm and lasts 90 minutes. What time does it end?"
JOURNEY = "A bus leaves at 14:20 and arrives at 16:05. How long does the journey take?"
FENCE = "A rectangle is 8 cm long and 5 cm wide. What is its perimeter?"
SHELLS = (
    "Lily has 15 shells. Tom has 4 fewer shells than Lily. How many shells do they have altogether?"
)
TOYS = (
    "Omar has 12 toy cars. He has 5 fewer toy cars than Priya. How many toy cars does Priya have?"
)
RIBBON = "A ribbon is 2 m long. Sam cuts off 40 cm. How many centimetres are left?"
BAGS = (
    "Leo has 6 bags with 8 marbles in each bag. He gives 13 marbles to his brother. "
    "How many marbles does he have left?"
)
LESSONS = (
    *(CARS, BOXES, SPARE, GIRLS, LUNCH, BOOK, PEN, BEADS, DOGS, CHOIR, FLOUR, WALKERS, SPELLING),
    *(BIKE, CLASS, RED, STAMPS, MARBLES, RUNS, GLASSES, FILM, JOURNEY, FENCE, SHELLS, TOYS),
    *(RIBBON, BAGS),
)
