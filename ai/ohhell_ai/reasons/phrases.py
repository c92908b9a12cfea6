"""Every sentence that a reason can be made of, by the kind of fact. `voice` knows the formats.

`{I}`, `{me}` and `{my}` become `you` and `your` in advice, so they take no `am`. Another seat may be called
`you` as well, so `{seat:who}` takes only verbs such as `would`, which are the same for every person.
"""

VERDICTS = {
    "better": "{better:move}, not {worse:move}",
    "worse": "Not {worse:move}",
    "worse_than": "Not {worse:move}, but {better:move}",
    "bit_worse": "{worse:move} is nearly as good as {better:move}",
    "either": "{one:move} or {other:move}",
    "just": "{better:move}, just ahead of {worse:move}",
}

NO_DIFFERENCE = {
    "only_bid": "The rules leave {me} no bid but {bid}.",
    "last_card": "It is {my} last card.",
    "must_follow": "It is {my} only {suit:suit}, and {I} must follow suit.",
    "must_trump": "{I} have no {suit:suits}, so {I} must play {my} only trump.",
    "only_suit": "It is the only suit that {I} may name.",
    "wizards_alike": "One wizard is as good as another.",
    "jesters_alike": "One jester is as good as another.",
    "trumps_unbroken": "Trumps are not yet broken, and {I} have nothing else to lead.",
    "only_card": "It is the only card that {I} may play.",
    "equals": "{verdict}: they are equals, as no card still out lies between them.",
    "all_equals": "Any of them will do: {cards:and} are equals, as no card still out lies between them.",
    "both_sure": "{verdict}: both are sure to win, as nobody else can hold a higher card.",
    "both_dead": "{verdict}: neither wins this trick, and whoever does cannot lead to the one that {I} keep.",
    "level": "{verdict}: there is little between them.",
    "now_or_later": "{card:move} goes for this trick and {worse:move} lets it go, but {I} make {my} bid "
    "about as often either way ({made:%}).",
    "stands_lost": "{my} bid is already lost.",
    "stands_unlikely": "{my} bid is all but lost.",
    "stands_short": "{I} still need {need:tricks}, and {my} chance of making the bid is {made:%}.",
    "stands_zero": "{I} want no tricks, and {my} chance of making the bid is {made:%}.",
    "stands_met": "{I} want no more tricks, and {my} chance of making the bid is {made:%}.",
}

PLANS = {
    "bid_zero": "{verdict}: {I} want no tricks.",
    "bid_met": "{verdict}: {I} have {my} bid and want no more.",
    "need": "{verdict}: {I} still need {need:tricks}.",
    "need_all": "{verdict}: {I} need every trick that is left.",
    "need_no_extra": "{verdict}: {I} need just {need:tricks}, and the danger is taking too many.",
    "counts_on": "{verdict}: {I} count on {cards:and} for the {need:tricks} that {I} need.",
    "counts_on_enough": "{verdict}: {I} count on {cards:and} for the {need:tricks} that {I} need, "
    "and want no more.",
    "counts_on_after": "{verdict}: after this trick {I} count on {cards:and}, and want no more.",
    "no_plan": "{verdict}.",
    "bid_lost": "{verdict}: {my} bid is lost, so {I} play for what points are left.",
    "bid_unlikely": "{verdict}: {my} bid is all but lost.",
    "side_tricks": "{verdict}: it brings {my} side more tricks.",
    "tricks_too": "{verdict}: {my} bid is as safe either way, and every trick scores.",
    "fewer_too": "{verdict}: {my} bid is as safe either way, and extra tricks cost points.",
    "lost_tricks": "{verdict}: {my} bid is lost, so {I} play for tricks.",
    "lost_fewer": "{verdict}: {my} bid is lost, and each extra trick costs points.",
    "unlikely_tricks": "{verdict}: {I} give up on {my} bid, a long shot, and play for tricks.",
    "unlikely_fewer": "{verdict}: {I} give up on {my} bid, a long shot, and avoid costly tricks.",
    "lost_spoil": "{verdict}: {my} bid is lost, so {I} play against {seat:who}.",
    "unlikely_spoil": "{verdict}: {I} give up on {my} bid, a long shot, and play against {seat:who}.",
    "free_spoil": "{verdict}: {my} own bid does as well either way, so {I} play against {seat:who}.",
    "need_and_spoil": "{verdict}: {I} still need {need:tricks}, and can hurt {seat:who} as well.",
    "risk_spoil": "{verdict}: {I} take a small risk with {my} own bid, to play against {seat:who}.",
}

TAKING_TRICKS = {
    "win_now": "{better:move} takes this trick {now:often}; kept, it would win {later:only}.",
    "ruff_now": "Ruffing with {better:move} wins {now:often}; kept, it would win {later:only}.",
    "cash_before_ruff": "{better:move} wins now {now:often}; kept, it risks a ruff and wins {later:only}.",
    "likelier_now": "{better:move} takes this trick {a:often}, and {worse:move} {b:only}.",
    "both_lose_keep": "Neither beats {best:played}, so {I} keep {worse:move}, which wins later {a:often}.",
    "win_cheaply": "{better:move} is enough here, and saves {worse:move} to win another trick {a:often}.",
    "sure_can_wait": "{worse:move} will win whenever {I} play it, so it can wait.",
    "wizard_waits": "{worse:move} can take almost any trick, so {I} keep it for when {I} need it.",
    "take_now": "{better:move} takes this trick {now:often}, while {worse:move} would lose to {best:played}.",
    "keep_for_later": "{worse:move} is better kept: it wins later {later:often}, but now {now:only}.",
    "cash_and_wait": "{better:move} wins now {a:often}, and {worse:move} has a better chance later "
    "({later:%}) than now ({now:%}).",
    "take_and_keep": "{better:move} takes this trick {now:often}, and "
    "{worse:move} still wins a later one {later:often}.",
    "keep_stronger": "{worse:move} is the one to keep: it wins later {a:often}, and {better:move} {b:only}.",
    "guards": "{worse:move} guards {card:move}, which wins {a:often} with it and {b:%} without.",
    "void_to_ruff": "Out of {suit:suits}, {I} can ruff: {card:move} then wins {a:often}, against {b:%}.",
    "lose_to_ruff": "{I} lead {better:move} to lose it and be out of {suit:suits}: {card:move} then wins "
    "{a:often}, against {b:%}.",
    "draws_trumps": "Drawing trumps protects {card:move}, which then wins {a:often}, against {b:%}.",
    "helps": "After {better:move}, {card:move} wins {a:often}; after {worse:move}, {b:only}.",
    "partner_holds": "{best:played} takes this trick {a:often}, so {I} save {worse:move}.",
    "partner_takes": "{my} partner takes this trick {a:often} after {better:move}, against {b:%}.",
    "sure_waits": "{worse:move} is sure, so {I} try {better:move} first, and make {my} bid {a:often}, "
    "against {b:%}.",
    "too_early": "{worse:move} is worth more later: spend it now and {I} fall short {b:often}, against "
    "{a:%}.",
}

LOSING_TRICKS = {
    "duck": "{better:move} loses to {best:played}, while {worse:move} would take this trick {b:often}.",
    "lose_first": "{worse:move} still wins later {later:often}, so {I} first get rid of {better:move}, "
    "which might win one too many.",
    "likelier_loser": "{worse:move} would take this trick {b:often}, and {better:move} {a:only}.",
    "both_lose_shed": "Both lose to {best:played}, but kept, {better:move} would win later {b:often}, "
    "and {worse:move} {a:only}.",
    "throw_danger": "{I} throw the more dangerous card: kept, {better:move} would win {b:often}, "
    "and {worse:move} {a:only}.",
    "throw_bare": "{worse:move} has a lower card to duck with; kept, it would win {a:often}, and "
    "{better:move} {b:often}.",
    "lead_to_lose": "{I} lead {better:move} to lose it: kept, it would win {later:often}, but now "
    "{now:only}.",
    "lose_before_sure": "{worse:move} will win whenever {I} play it, so {I} lose {better:move} first; "
    "kept, that would win {later:often}.",
    "win_high": "Either should win this trick, so {I} use up {better:move}: kept, it would win later "
    "{b:often}, and {worse:move} {a:only}.",
    "spend_danger": "{better:move} is the riskier one to keep: it would win later {b:often}, "
    "and {worse:move} {a:only}.",
    "win_with_danger": "{I} go for a trick with {better:move} now: kept, it would win later {b:often}, "
    "perhaps when {I} have enough.",
    "sure_then_duck": "{I} take a sure trick with {better:move} now, before another card "
    "wins one by accident.",
    "keeps_exit": "{I} keep {worse:move} to duck with: without it {card:move} wins {b:often}, against {a:%}.",
    "void_to_throw": "Out of {suit:suits}, {I} can throw {card:move} away: it then wins {a:often}, "
    "against {b:%}.",
    "disarms": "After {worse:move}, {card:move} wins a trick {b:often}; after {better:move}, {a:only}.",
    "jester_waits": "{worse:move} can duck any trick, so {I} keep it for when {I} need it.",
    "win_and_unload": "Better to win with {better:move} now than be stuck with it: after {worse:move} "
    "{I} go over {b:often}, against {a:%}.",
}

SPOILING = {
    "leave_full": "{better:move} leaves {seat:who} with this trick, which is one too many.",
    "leave_early": "{better:move} leaves this trick to {seat:who}, who may then take too many.",
    "take_from": "{better:move} keeps this trick from {seat:who}, whose bid is still {need:tricks} short.",
    "force_full": "This trick would be one too many for {seat:who}, who would get it {a:often} after "
    "{better:move}, but {b:only} after {worse:move}.",
    "force_extra": "A trick this early would put {seat:who} in danger of going over, and that happens "
    "{a:often} after {better:move}, but {b:only} after {worse:move}.",
    "deny": "Still {need:tricks} short, {seat:who} would take this one {b:often} after {worse:move}, "
    "but {a:only} after {better:move}.",
    "rival_suffers": "{better:move} makes the bid harder for {seat:who}.",
    "rival_short": "Still {need:tricks} short, {seat:who} would make it {b:often} after {worse:move}, "
    "but {a:only} after {better:move}.",
    "rival_full": "Wanting no more tricks, {seat:who} would escape {b:often} after {worse:move}, "
    "but {a:only} after {better:move}.",
}

COUNTS = {
    "one_card": "{verdict}: {card:move} takes the trick {chance:often}.",
    "one_card_loses": "{verdict}: {card:move} takes the trick {chance:only}.",
    "forehead": "{verdict}: the highest card that {I} can see is {card:move}, and {mine} takes the trick "
    "{chance:only}.",
    "forehead_bids": "{verdict}: the highest card that {I} can see is {card:move}; going by the bids too, "
    "{mine} takes the trick {chance:only}.",
    "turns_on": "{verdict}: the best hope of a {nth:nth} trick is {card:move}, which wins {chance:often}.",
    "no_winner": "{verdict}: even if {I} play for a trick, {my} best hope, {card:move}, wins {chance:only}.",
    "can_be_lost": "{verdict}: {card:move} would win {chance:often} if {I} played for it, but "
    "{I} would rather duck throughout.",
    "all_must_win": "{verdict}: a {nth:nth} trick would rest on {card:move}, and that wins {chance:often}.",
    "sure_and_likely": "{verdict}: {cards:and} cannot lose, but a {nth:nth} trick needs {card:move}, "
    "which wins {chance:often}.",
    "one_sure_then_doubt": "{verdict}: {cards:and} is sure, but {my} next best, {card:move}, "
    "wins {chance:only}.",
    "sure_then_doubt": "{verdict}: {cards:and} are sure, but {my} next best, {card:move}, wins "
    "{chance:only}.",
    "likely_then_doubt": "{verdict}: {cards:and} should win, but {my} next best, {card:move}, "
    "wins {chance:only}.",
    "next_is_doubtful": "{verdict}: a {nth:nth} trick would rest on {card:move}, which wins {chance:only}.",
    "sure_trick": "{verdict}: {cards:and} cannot lose.",
    "sure_tricks": "{verdict}: {cards:and} cannot lose.",
    "some_hopes": "{verdict}: no card is certain, but a trick can come from {cards:or}.",
    "best_hope": "{verdict}: {my} best hope of a trick is {card:move}, which wins {chance:often}.",
    "several_hopes": "{verdict}: a {nth:nth} trick can come from {cards:or}.",
    "one_and_hopes": "{verdict}: after {first:move}, a second trick can come from {cards:or}.",
    "a_winner": "{verdict}: {card:move} wins a trick {chance:often}.",
    "another_winner": "{verdict}: {I} count on {cards:and}, and {card:move} wins {chance:often} too.",
    "nth_winner": "{verdict}: {card:move} is good for a {nth:nth} trick {chance:often}.",
    "bid_odds": "The chance of making {better} is {a:%}, against {b:%} for {worse}.",
    "hooked_odds": "The hook forbids {barred}; the chance of making {better} is {a:%}, against {b:%} for "
    "{worse}.",
    "close_odds": "It is close: {a:%} to make {one}, and {b:%} to make {other}.",
    "bid_pays_more": "Both bids are about as safe ({a:%} and {b:%}), and {better} scores more.",
    "bid_leaves_spare": "Both bids are about as safe ({a:%} and {b:%}), and "
    "the lower leaves more unwanted tricks for the others.",
    "bid_leaves_short": "Both bids are about as safe ({a:%} and {b:%}), and "
    "the higher leaves fewer tricks for the others.",
    "toss_up_pays": "That is near enough to even, and {better} scores more.",
    "toss_up_hinders": "That is near enough to even, and {better} makes the bidding harder for the others.",
    "bid_gambles": "Making {better} is less likely ({a:%} against {b:%}), "
    "but it scores enough more to be worth the risk.",
}

FOR_THE_GAME = {
    "game_spoil": "{verdict}: the one to beat is {seat:who}, so {I} play against that bid.",
    "game_safe": "{verdict}: {I} lead by {lead}, so {I} play safe.",
    "game_ahead": "{verdict}: {I} lead by {lead}, and play to stay ahead.",
    "game_level": "{verdict}: {I} share the lead, and play for the game.",
    "game_gamble": "{verdict}: {I} trail by {lead}, so {I} gamble.",
    "game_behind": "{verdict}: {I} trail by {lead}, and play to catch up.",
    "game_long_shot": "The game is nearly lost, and {worse:move} would do better only in this hand.",
    "game_odds": "That wins the game {a:often}, against {b:%}, though {worse:move} does better in this hand.",
}

NAMING = {
    "trumps_longer": "{verdict}: {I} hold {held:length} and {against:length}.",
    "trumps_shorter": "{verdict}, although {I} hold {against:length} and {held:length}.",
    "trumps_higher": "{verdict}: {I} hold as many of each, but {my} {better:move} are higher.",
    "trumps_as_long": "{verdict}, although {I} hold as many of each.",
    "trumps_void": "{verdict}, although {I} hold none of either.",
    "trumps_double": "{verdict}: with {better:move} as trumps the points count double.",
    "trumps_single": "{verdict}: with {worse:move} as trumps the points would count double, for everyone.",
    "trumps_unseen": "{verdict}, going by the cards that {I} can see.",
    "trumps_take_more": "With {better:move} {I} take {a:mean} tricks on average, against {b:mean}.",
    "trumps_safer": "With {better:move} {I} make {my} bid {a:often}, against {b:%}.",
    "trumps_score_more": "With {better:move} {I} score {a:mean} on average, against {b:mean}.",
    "trumps_hurt_others": "The others score less with {better:move} as trumps.",
}

# The policy gives each move a chance, and forecasts only the hand as a whole.
FORECASTS = {
    "forecast_short": "{verdict}: {I} still need {need:tricks}, and put {my} chances at {made:%}.",
    "forecast_met": "{verdict}: {I} want no more tricks, and put {my} chances at {made:%}.",
    "forecast_zero": "{verdict}: {I} want no tricks, and put {my} chances at {made:%}.",
    "forecast_bid": "{I} expect to make it {made:often}.",
    "forecast_hooked": "The hook forbids {barred}, and {I} expect to make {better} {made:often}.",
    "relies_on": "{verdict}: {I} count on {cards:and}.",
    "relies_no_more": "{verdict}: {I} count on {cards:and}, but do not trust the rest for a {nth:nth} trick.",
    "relies_in_part": "{verdict}: with {cards:and} to start from, the hand looks worth {bid:tricks}.",
    "relies_between": "{verdict}: between them, {cards:and} look worth {bid:tricks}.",
    "relies_on_nothing": "{verdict}: {I} see no card to count on.",
}

DEEDS = {
    "sheds_higher": "Both lose to {best:played}, so {I} get rid of the higher.",
    "sheds_one_of_equals": "Neither wins this trick, so {I} get rid of a high card; "
    "{cards:or} would do just as well.",
    "sheds_spare": "Both lose to {best:played}, and keeping the lower leaves {me} free to duck later.",
    "throws_bare": "Neither wins this trick, and {worse:move} is safer to keep, with a lower card beside it.",
    "throws_to_void": "Neither wins this trick, and once out of {suit:suits} {I} can throw "
    "away another card when they are led.",
    "leads_above_exit": "{I} lead {better:move} while others can still beat it, and keep "
    "{worse:move} to duck with.",
    "keeps_higher": "Neither beats {best:played}, so {I} keep the higher.",
    "keeps_both_ends": "Neither beats {best:played}, so {I} keep the higher to win with, "
    "and {card:move} to duck with.",
    "keeps_better": "Neither wins this trick, so {I} keep {worse:move}, which may win a later one.",
    "keeps_either": "Neither beats {best:played}, and it hardly matters which {I} keep.",
    "throws": "Neither wins this trick, and {I} would rather keep {worse:move}.",
    "throws_above_exit": "Neither wins this trick, and {I} keep {worse:move} to duck with later.",
    "throws_riskier": "Neither wins this trick, and {better:move} looks the likelier to win one later.",
    "throws_spare": "Neither wins this trick, and {I} can spare {better:move}, which might win one too many.",
    "throws_last": "Neither wins this trick, and with no {suit:suits} left {I} can ruff them.",
    "throws_high": "Neither wins this trick, so {I} get rid of the higher card while {I} can.",
    "takes": "{better:move} takes this trick, which {worse:move} would leave to {best:played}.",
    "tries": "{better:move} goes for this trick, and holds it {now:often}.",
    "covers": "{better:move} beats {best:played}, and is no great loss if it is overtaken.",
    "lets_go": "{I} let {best:played} stand, and save {worse:move} for a later trick.",
    "beats_lower": "Both beat {best:played}, so {I} save the higher.",
    "risks_lower": "{better:move} may be overtaken, but {I} would rather save {worse:move} for later.",
    "beats_surer": "Both beat {best:played}, but the higher is likelier to hold.",
    "beats_higher": "Both beat {best:played}, so {I} use up the higher.",
    "beats_least": "Both beat {best:played}, but the lower is likelier to be overtaken.",
    "leads_winner": "{I} lead {better:move} for a trick: it wins {now:often}.",
    "leads_loser": "{I} lead {better:move} expecting to lose it, and keep {worse:move} for later.",
    "leads_lower": "Either should lose this trick, so there is little in it.",
    "leads_anyway": "{better:move} may well win, but {worse:move} looks no safer.",
    "leads_to_void": "{I} lead {better:move} expecting to lose it, and can then ruff {suit:suits} "
    "if need be.",
    "leads_exit": "{I} lead {better:move} expecting to lose it, and let the others lead to {me}.",
    "leads_trump": "{better:move} draws trumps, and {worse:move} can wait.",
    "leads_doubtful": "{I} find out first whether {better:move} wins, and keep {worse:move} back.",
}

# What the novice tells itself, right or wrong.
HABITS = {
    "novice_counts": "{verdict}: {cards:and} ought to be worth about {bid:tricks}.",
    "novice_counts_many": "{verdict}: {my} trumps and picture cards ought to be worth about {bid:tricks}.",
    "novice_nothing": "{verdict}: {I} have no trumps or picture cards to win with.",
    "novice_too_little": "{verdict}: {cards:and} will hardly make a trick.",
    "novice_hooked": "{verdict}: the hook forbids {barred}, which {I} would like, and {bid} feels closest.",
    "novice_afraid": "{verdict}: {I} can see {card:move}, and doubt that {my} card is better.",
    "novice_unafraid": "{verdict}: {I} can see no trump and no picture card, so {my} card may well win.",
    "novice_leads_high": "{verdict}: {I} want tricks, so {I} lead something big.",
    "novice_leads_low": "{verdict}: {I} do not want a trick, so {I} lead something small.",
    "novice_avoids_trumps": "{verdict}: {I} do not want a trick, so "
    "{I} lead a small card that is not a trump.",
    "novice_wins_low": "{verdict}: {I} want this trick, and that is enough to beat {best:played}.",
    "novice_wins_high": "{verdict}: {I} want this trick, so {I} play as high as {I} can.",
    "novice_cannot_win": "{verdict}: {I} cannot beat {best:played}, so {I} save {my} good cards.",
    "novice_partner": "{verdict}: {my} partner is winning, so {I} play low.",
    "novice_ducks": "{verdict}: {I} do not want this trick, so {I} play low, as {I} always do.",
}

# Where a heuristic player's temperament overrules its own count.
TASTES = {
    "daring": "It is close, and {I} like to stretch a bid.",
    "wary": "It is close, and {I} would rather bid low and duck.",
    "likes_sheds_danger": "{verdict}: neither wins this trick, and {I} like to be rid of {my} high cards.",
    "likes_cashes_winners": "{verdict}: {I} still need {need:tricks}, and "
    "{I} like to cash a winner before it can be ruffed.",
    "likes_leads_trumps": "{verdict}: {I} still need {need:tricks}, and "
    "{I} like to draw the others’ trumps first.",
    "shuns_sheds_danger": "{verdict}: {I} still need {need:tricks}, and keep the other in reserve.",
    "shuns_cashes_winners": "{verdict}: {I} still need {need:tricks}, but "
    "{I} like to hold a winner back until {I} see how the rest go.",
    "shuns_leads_trumps": "{verdict}: {I} still need {need:tricks}, and {I} would rather keep "
    "{my} trumps for ruffing.",
}

# The maxims of Whist, by which the heuristic players choose there.
MAXIMS = {
    "draw_trumps": "{verdict}: {I} have the length in trumps to draw the opponents’.",
    "return_trumps": "{verdict}: {my} partner led trumps, so {I} return them.",
    "cash": "{verdict}: it is the best {suit:suit} left, so {I} cash it.",
    "give_ruff": "{verdict}: {my} partner is out of {suit:suits}, and may ruff.",
    "return_suit": "{verdict}: {my} partner led {suit:suits} first, so {I} return them.",
    "make_void": "{verdict}: it is {my} only {suit:suit}, so {I} may ruff the next one.",
    "long_suit": "{verdict}: {I} lead from {my} longest safe suit, to set it up.",
    "no_good_lead": "{verdict}: no suit is safe to lead, so {I} lead a low card.",
    "cannot_win": "{verdict}: {I} cannot beat {best:played}, so {I} play low.",
    "second_low": "{verdict}: second hand plays low, as {my} partner is still to come.",
    "second_cashes": "{verdict}: it is the best {suit:suit} left, so {I} take the trick while {I} can.",
    "split": "{verdict}: with touching honours, {I} put one up to force out the card above them.",
    "cover": "{verdict}: {I} cover an honour, so that it does not win cheaply.",
    "partner_wins": "{verdict}: {best:played} should hold the trick, so {I} keep {my} better cards.",
    "cheapest_winner": "{verdict}: it is the cheapest card that is good enough to beat {best:played}.",
    "third_high": "{verdict}: third hand plays high, to win or to force out a higher card.",
    "no_better": "{verdict}: nothing of {mine} would do better than {best:played}.",
    "ruff": "{verdict}: {I} have no {suit:suits}, and ruff as cheaply as {I} can.",
    "discard_to_partner": "{verdict}: {best:played} should hold the trick, so {I} throw what {I} need least.",
    "discard": "{verdict}: {I} cannot win this trick, so {I} throw what {I} need least.",
}

PHRASES = VERDICTS | NO_DIFFERENCE | PLANS | TAKING_TRICKS | LOSING_TRICKS | SPOILING | COUNTS
PHRASES |= FOR_THE_GAME | NAMING | DEEDS | FORECASTS | HABITS | TASTES | MAXIMS
