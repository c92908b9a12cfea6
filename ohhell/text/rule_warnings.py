"""Rules that can be played, but can hardly be what was meant."""

from functools import lru_cache

from ohhell.core.cards import NO_TRUMP
from ohhell.core.errors import OhHellError
from ohhell.core.rules import MAX_HANDS, Rules
from ohhell.core.schedule import schedule
from ohhell.core.scoring import BOOK
from ohhell.core.trumps import trump_rules, trump_source
from ohhell.language import tr


def rules_warning(rules: Rules, players: int) -> str | None:
    """A warning, if they deserve one. Rules that do not suit the table get an error elsewhere."""
    try:
        sizes = schedule(rules, players)
    except OhHellError:
        return None
    if sizes and _scoreless(rules, (min(sizes), max(sizes))):
        sentences = [tr("Nobody can ever score under these rules.")]
        if not rules.has_bids:
            sentences.append(tr("A side scores only for tricks past {n}, and no hand has so many.", n=BOOK))
        if rules.target:
            sentences.append(tr("The game would go on for {n} hands.", n=MAX_HANDS))
        return " ".join(sentences)
    sources = {trump_source(rules, players, 0, cards) for cards in sizes}
    if trump_rules(rules) == {"turned"} and sources == {NO_TRUMP}:
        return tr(
            "No hand will have trumps, because no card is left to turn. To take them from the "
            'dealer’s last card, use trump = "last-card".'
        )
    return None


@lru_cache(maxsize=32)
def _scoreless(rules: Rules, sizes: tuple[int, int]) -> bool:
    """A game of nothing but penalties is fine, unless it has a target to reach."""
    if rules.streak and rules.streak.bonus:
        return False
    points = (
        rules.points(bid, tricks, cards)
        for cards in sizes
        for bid in (range(cards + 1) if rules.has_bids else [None])
        for tricks in range(cards + 1)
    )
    return not any(gain > 0 if rules.target else gain for gain in points)
