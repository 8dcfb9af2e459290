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
reason-fits = { $move }: { $fitting } of the { $unseen } unseen cards would have a move in that cell.
reason-one-more-home = { $move }: it brings one more card home.
reason-new-card = { $move }: it brings a new card into play.
reason-spare = { $move }: no card beside it can be built on it.
reason-hold-back = { $move }: keep the { $card } back, to lift a card off the waste later.
reason-lifts = { $move }: it lifts { $card } off the waste.
reason-digs = { $move }: it digs towards { $card } in the waste, which will then go home.
reason-from-waste = { $move }: it leaves the waste without taking up a cell.
hand-count = Moves in hand: { $count }.
hand-or-more = Moves in hand: { $count } or more.
hand-line = In this order: { $moves }.
verdict-flawless = Flawless: no slip and no mistake.
verdict-sound = Well played: no mistakes.
verdict-recovered = You recovered from a mistake at move { $number }.
verdict-unlucky = You played well; the cards were against you.
verdict-frittered = No one move lost the game, but the chances given away added up.
verdict-costly = Move { $number } mattered most: the game never recovered from it.
verdict-unfinished = This game was not played to its end.
verdict-no-choices = No move is wrong in this game: the shuffle decides.
verdict-won = You won, with no mistake.
verdict-bad-luck = In the end, bad luck decided it. The worst card came into view at move { $number }.
verdict-long-odds = The cards left you little chance.
mark-mistake = Mistake
mark-slip = Slip
mark-good-luck = Good luck
mark-bad-luck = Bad luck
analysis-marks = Mistakes: { $mistakes }. Slips: { $slips }.
analysis-undos = Undos: { $undos }. Only the moves that stand are judged.
analysis-move = Move { $number }: { $move }.
analysis-marked = Move { $number }: { $mark }
analysis-cost = You played { $move }, and the chance fell from { $before }% to { $after }%.
analysis-better = The better move is { $move }.
analysis-good-luck = Good luck: { $card } came into view at move { $number }, and raised the chance from { $before }% to { $after }%.
analysis-bad-luck = Bad luck: { $card } came into view at move { $number }, and cut the chance from { $before }% to { $after }%.
analysis-try = Try from here

## Why a move is marked. $yours is a count for the move $played, and $better the same count for $best

why-in-hand =
    Beginning with { $played } you could empty { $yours ->
        [0] no cell
        [one] { $yours } cell
       *[other] { $yours } cells
    }; beginning with { $best }, { $better ->
        [10] at least 10
       *[other] { $better }
    }.
why-same-hand = The moves in hand do not tell them apart.
why-open-cells =
    After { $played } you have { $yours ->
        [0] no cell
        [one] { $yours } cell
       *[other] { $yours } cells
    } that one move would empty; after { $best }, { $better }, which gives the next card more places to go.
why-fit-the-hole = In the cell that { $played } empties, { $yours } of the { $unseen } unseen cards would have a move; in the one that { $best } empties, { $better }.
why-helpful = Beginning with { $played }, { $yours } of the { $unseen } unseen cards would add to your moves in hand if shown next; beginning with { $best }, { $better }.
why-ranks = After { $played } the top cards have { $yours } different ranks; after { $best }, { $better }, which gives more to build on.
why-held-back =
    After { $played } the grid holds back { $yours ->
        [0] no card
        [one] { $yours } card
       *[other] { $yours } cards
    } that could go home; after { $best }, { $better }. Each can lift a card off the waste later.
why-dug-out = Beginning with { $played } you are sure to reach { $yours } of the cards now in the waste; beginning with { $best }, { $better }.
why-depth =
    No card in the waste is needed sooner than { $card }. After { $played } it is number { $yours } from the top; after { $best }, { $better ->
        [0] it is out
        [1] it is on top
       *[other] number { $better }
    }.
why-judgement = No simple count puts { $best } ahead of { $played }: this is the coach's judgement.

## The answer to a try at a better move

attempt-best = Right: { $move } is the coach's move too.
attempt-right = Right: { $move } is a good move. The coach would play { $best }.
attempt-shuttle = { $move } loses nothing, but empties no cell. Go on from here.
attempt-short =
    Not { $move }: beginning with it you could empty { $yours ->
        [0] no cell
        [one] { $yours } cell
       *[other] { $yours } cells
    }, and there is a way to empty { $better }. Try again.
attempt-wrong = Not { $move }: it gives too much of the chance away. Try again.
