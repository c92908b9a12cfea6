"""A request may offer fewer moves than the rules allow, and every bot keeps to them."""

from dataclasses import replace
from itertools import islice

import pytest

from ohhell import WHIST, Budget, Rules
from ohhell.bots.registry import load_bot
from ohhell.bots.roster import LADDER
from tools.harness.staging import decisions


@pytest.mark.parametrize("name", LADDER)
@pytest.mark.parametrize("rules", [Rules(sequence=(4,), trump="dealer"), replace(WHIST, target=1)])
def test_a_bot_keeps_to_the_moves_that_it_is_offered(name, rules):
    bot = load_bot(name)
    for seen, usual, _ in islice(decisions(rules, [load_bot("steady")] * 4, 1), 12):
        others = tuple(move for move in seen.legal if move != usual.move)
        for offered in {others, others[-1:]} - {()}:
            assert bot.choose(replace(seen, legal=offered), Budget(work=0.02)).move in offered
