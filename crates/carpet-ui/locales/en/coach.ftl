## The coach, who sees what the player sees. A chance is a number of percent

advice-chance = The coach, with no peek, puts your chance at { $chance }%.
advice-over = The game is over: there is no move to advise.
reason-decided = { $move }: nothing can lose the game now.
reason-any-order = { $move }: in this game no order of moves is wrong.
reason-only-move = { $move }: it is the only move.
reason-next-goes-home = { $move }: the { $next } that comes can go home.
reason-next-builds = { $move }: the { $next } that comes can go onto { $onto }.
reason-next-takes = { $move }: { $card } can then go onto the { $next } that comes.
reason-frees = { $move }: it clears the way home for { $card }.
reason-prepares = { $move }: it clears the way for { $card } onto { $onto }.
reason-before = { $move }: do this first, and then { $then }.
reason-fits = { $move }: { $fitting } of the { $unseen } unseen cards would give a move in that cell.
reason-leaves =
    { $cells ->
        [one] { $move }: a cell can still be emptied after it.
       *[other] { $move }: { $cells } cells can still be emptied after it.
    }
reason-one-more-home = { $move }: it brings one more card home.
reason-new-card = { $move }: it brings a new card into play.
reason-spare = { $move }: no card beside it can be built on it.
reason-hold-back = { $move }: keep the { $card } back, to lift a card off the waste later.
reason-lifts = { $move }: it lifts { $card } off the waste.
reason-digs = { $move }: it digs down to { $card } in the waste, which can go home.
reason-from-waste = { $move }: it leaves the waste without taking up a cell.
verdict-flawless = Flawless: no slip and no mistake.
verdict-sound = Well played: no mistakes.
verdict-recovered = You recovered from a mistake at move { $number }.
verdict-unlucky = You played well; the cards were against you.
verdict-frittered = There was no one mistake, but small chances given away added up.
verdict-costly = Move { $number } gave away the most.
verdict-unfinished = This game was not played to its end.
verdict-no-choices = No move is wrong in this game: the shuffle decides.
mark-mistake = Mistake
mark-slip = Slip
mark-good-luck = Good luck
mark-bad-luck = Bad luck
analysis-marks = Mistakes: { $mistakes }. Slips: { $slips }.
analysis-undos = Undos: { $undos }. Only the moves that stand are judged.
analysis-move = Move { $number }: { $move }.
analysis-marked = Move { $number }: { $mark }
analysis-cost = You played { $move }, and the chance fell from { $before }% to { $after }%.
# $advice is one of the `reason-` messages.
analysis-better = The better move is { $advice }
analysis-good-luck = Good luck: { $card } came into view, and raised the chance from { $before }% to { $after }%.
analysis-bad-luck = Bad luck: { $card } came into view, and cut the chance from { $before }% to { $after }%.
analysis-try = Try from here
