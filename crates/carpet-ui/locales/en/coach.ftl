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
hand-at-least = Moves in hand: at least { $count }.
hand-line = In this order: { $moves }.

## The verdict on a game

verdict-flawless = Flawless: no slip and no mistake.
verdict-sound = Well played: no mistakes.
verdict-won = You won, with no mistake.
verdict-helped = Won with help, and with no mistake.
verdict-recovered = You recovered from a mistake at move { $number }.
verdict-unlucky = You played well; the cards were against you.
verdict-helped-unlucky = There was no mistake; the cards were against you.
verdict-costly = Move { $number } mattered most: the game never recovered from it.
verdict-frittered = No one move lost the game, but the chances given away added up.
verdict-bad-luck = Bad luck mattered most: the worst card came at move { $number }.
verdict-long-odds = The cards left you little chance.
verdict-unfinished = This game was not played to its end.
verdict-no-choices = No move is wrong in this game: the shuffle decides.
verdict-mistake = There was a mistake at move { $number }.

## The analysis

mark-mistake = Mistake
mark-slip = Slip
mark-good-luck = Good luck
mark-bad-luck = Bad luck
turn-then = { $first }, then { $next }
analysis-marks = Mistakes: { $mistakes }. Slips: { $slips }.
analysis-undos = Undos: { $undos }. Moves that were undone are not analysed.
analysis-move = Move { $number }: { $move }.
analysis-marked = Move { $number }: { $mark }
analysis-end = end
analysis-cost = Your { $move } cut the chance from { $before }% to { $after }%.
analysis-better = Better: { $turn }.
analysis-good-luck = Good luck: { $card } came into view at move { $number }, and raised the chance from { $before }% to { $after }%.
analysis-bad-luck = Bad luck: { $card } came into view at move { $number }, and cut the chance from { $before }% to { $after }%.
analysis-parting = The coach’s winning line parts from yours at move { $number }.
analysis-parts-here = From here the coach goes on to win.
analysis-parts-by-luck = Here the coach plays { $best }, and goes on to win. Your { $played } was about as good, but less lucky.
analysis-try = Try from here
line-yours = Your line
line-coachs = The coach’s line

## Why the coach's turn, which has just been named, is better than the move $played.
## $better is a count for that turn, and $yours the same count for the move

why-goes-home = That way { $card } can go home; after { $played } it is stuck for now.
why-next-plays = That way the next card, { $card }, lets you empty a cell at once; after { $played } it does not.
why-in-hand =
    You can then empty { $better ->
        [10] at least 10 cells
        [one] { $better } cell
       *[other] { $better } cells
    }; beginning with { $played }, { $yours ->
        [0] none
       *[other] only { $yours }
    }.
why-open-cells =
    That leaves { $better ->
        [one] { $better } cell
       *[other] { $better } cells
    } that one move would empty, to choose from for the next card; { $played } leaves { $yours ->
        [0] none
       *[other] { $yours }
    }.
why-fit-the-cell = Of the { $unseen } unseen cards, { $better } would have a move in that cell; in the one that { $played } empties, { $yours }.
why-helpful = That way { $better } of the { $unseen } unseen cards would add to your moves in hand if they came next; after { $played }, { $yours }.
why-ranks = That leaves { $better } different ranks on top to build on; { $played } leaves { $yours }.
why-held-back =
    That holds back { $better ->
        [one] { $better } card
       *[other] { $better } cards
    } that could go home; { $played } holds back { $yours ->
        [0] none
       *[other] { $yours }
    }. Each can lift a card off the waste later.
why-dug-out = That way you are sure to reach { $better } of the cards now in the waste; beginning with { $played }, { $yours }.
why-depth =
    That leaves { $card }, the waste’s most needed card, { $better ->
        [0] out of the waste
        [1] on top
       *[other] number { $better } from the top
    }; after { $played } it is number { $yours }.
why-judgement = No simple count puts that ahead of { $played }: this is the coach’s judgement.

## The answer to a try at a better turn

attempt-best = Right: { $turn }. The coach plays the same.
attempt-good = Right: { $turn } is good too.
attempt-free = So far: { $turn }. Nothing is lost; now empty a cell.
attempt-round = The cards are back where they were. Find a better move.
attempt-short =
    Not { $turn }: that way you can empty { $yours ->
        [0] no cell
        [one] { $yours } cell
       *[other] { $yours } cells
    }, and there is a way to empty { $better }. Try again.
attempt-wrong = Not { $turn }: it gives too much of the chance away. Try again.

## Skill

skill-in = Skill in { $game }
skill-line = Skill: { $skill } of 100.
skill-of-game = Skill: about { $skill } of 100.
skill-over-games =
    { $count ->
        [1] Over one game, so only roughly.
       *[other] Over your latest { $count } games.
    }
skill-risen = It has risen from { $before }.
skill-fallen = It has fallen from { $before }.
skill-means = 0 is choosing at random, and 100 is choosing as well as the coach. A game counts up to its first help, or its first undo of a move that turned a card. A deal played before does not count.
skill-awaited = To see your skill, play a new deal without help, and with at most one next card shown.
skill-curve = Skill went from { $first } to { $last }.
landmark = { $name }: { $skill }
landmark-two-principles = two principles
landmark-three-principles = three principles
landmark-five-principles = five principles
