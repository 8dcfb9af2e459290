## The table

stock = Stock
waste = Waste
next-card = Next
figure-moves = Moves
figure-move = Move
figure-time = Time
figure-hand = In hand
figure-emptied = Emptied
figure-try = Try
key-space = Space
tag-daily = daily { $day }
tag-late = late
tag-practice = practice
tag-undos = with undos
figure-chance = Chance
percent = { $percent }%
too-small = Carpet needs more room: 40×16. Ctrl+C quits.
count-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
count-tries =
    { $count ->
        [one] { $count } try
       *[other] { $count } tries
    }
count-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
move-home = { $card } home
move-build = { $card } onto { $onto }
move-draw = Draw
outlook-winnable = Can still be won
outlook-lost = Cannot be won any more
outlook-unknown = Outlook unknown
searching = Thinking…

## Tools: a short name, and what it does

tool-undo = Undo
tip-undo = Undo a move
tool-redo = Redo
tip-redo = Redo a move
tool-restart = Restart
tip-restart = Restart this deal
tool-advice = Coach
tip-advice = Ask the coach, who sees only what you see
tool-hint = Hint
tip-hint = Get a hint that peeks at the stock
tool-rewind = Rewind
tip-rewind = Peek at the stock, and go back to where it could still be won
tool-analyse = Analysis
tip-analyse = Tell luck from mistakes, move by move
tool-new = New
tip-new = New game
tool-harder = Harder
tip-harder = The next step on offer: a harder game, a line of moves, a solution
tool-copy = Copy
tip-copy = Copy the result, for a friend
tool-sound = Sound
tip-sound = Turn sound on or off
tool-menu = Menu
tip-menu = { tool-menu }
tool-help = Help
tip-help = Help and rules
tool-full-screen = Full screen
tip-full-screen = Full screen, or back to a window
tool-first = First
tip-first = { tool-first }
tool-previous = Previous
tip-previous = { tool-previous }
tool-next = Next
tip-next = { tool-next }
tool-last = Last
tip-last = { tool-last }
tool-next-mistake = Mistake
tip-next-mistake = Go to the next slip or mistake
tool-watch = Watch
tip-watch = Play the game through, or stop
tool-close = Close
tip-close = { tool-close }

## Choosing a move

foundation-needs = This foundation needs { $card } next.
waste-is-empty = The waste is empty.
waste-depth =
    { $count ->
        [one] { $card } lies under one card of the waste, and surfaces next.
       *[other] { $card } lies under { $count } cards of the waste, which must leave first.
    }
stock-next = { $card } comes next: it fills the first cell that you empty, and cannot be played before that.
just-came = { $card } has just come, and has no move yet.
cell-is-empty = This cell is empty, and takes no card.
cell-is-face-down = This card lies face down: it neither moves nor takes a card.
only-place = Press { $onto } to put { $card } on it.
choose-place = Choose its place: { $moves }.
# Between the moves of a list.
list-separator = {", "}
press-again = Press it again to send { $card } home.
no-neighbour = No neighbour takes it either.
how-to-quit = To quit, press Ctrl+Q.
sound-on = Sound is on.
sound-off = Sound is off.
restarted = Restarted. Undo brings the game back.

## Refusals

nothing-to-undo = There is no move to undo.
nothing-to-redo = There is no move to redo.
not-decided = A game can be finished once the cards in view are enough to empty stock and waste.
not-counted = The piles can lie in too many ways to count them all, so it is not known yet whether the game can be finished. Play on.
already-won = The game is won already.
too-many-moves = A game holds at most { $limit } moves. Undo some, or restart.
still-dealing = One moment: the cards are being dealt.
no-memory = There is not enough memory to find this day’s deal.
game-is-open-elsewhere = That game is open in another tab or program. Close it there first.
no-such-game = No unfinished game has this id.
no-knot-that-day = There is no knot of { $day }: they begin on 2026-01-01.
no-such-knot = No knot has this id.
only-in-a-knot = Only a knot has a solution to show.
not-in-a-knot = That is for games, not for knots.
not-a-history = This file is not a history of Carpet.
newer-history = This history is from a newer Carpet.
cannot-merge = Cannot add to the history: { $cause }.
in-stock = { $card } is still in the stock.
already-home = { $card } is home already, and only undo brings it back.
covered = { $card } lies under { $top }, which must leave first.
not-next = { $card } needs { $before } on the foundation first.
far-from-next = { $card } needs { $before } on the foundation first, and { $next } is next.
no-building = In this game cards only go home, never onto each other.
not-neighbours = { $card } can go only straight up, down, left or right, and { $onto } is not there.
wrong-rank = { $card } goes only onto the next rank up ({ $rank }), not onto { $onto }.
king-stays = { $card } is a king, and goes onto no card.
no-waste = There is no drawing in this game: the stock fills each emptied cell by itself.
stock-is-empty = The stock is empty, and there is no second pass.

## The solver, which peeks at the stock

hint = Hint, with a peek at the stock: { $move }.
hint-lost = This game cannot be won from here. Rewind goes back to where it could.
solver-unknown = I do not know: the solver could not settle this position.
review-lost-by = Move { $number } ({ $played }) lost the game, and another ({ $better }) would have kept it. That is easy to say with the stock in view.
review-winnable = Nothing is lost: this game can still be won.
review-never = No move was at fault: this deal could never be won, and counts as no loss.
rewound = Back before move { $number } ({ $move }). From here the game can be won.
unwinnable = This deal cannot be won. Giving it up counts as no loss.
unbeatable = A peek at the stock: from here no play can win any more. An earlier position may.
open-elsewhere = Your game is open in another tab or program, and stays there. This is another one.
taken-over = Play has moved to another tab.
take-back = Play here

## The end of a game

give-up-title = Give up this game?
give-up-loss = It counts as a loss, if the deal could be won.
give-up-layout = Own layouts stay out of the statistics.
give-up-side = A side game is not kept: its moves will be gone.
give-up-yes = Give up
give-up-no = Play on
decided = The cards in view are enough to win.
finish = Finish
won = You won
won-in =
    { $count ->
        [one] { $time }, { $count } move.
       *[other] { $time }, { $count } moves.
    }
won-at = Level: { $level }.
best-first = Your first timed win: now beat it.
best-beaten = Your best time! It was { $best }.
best-and-median = Your best is { $best }, your median { $median }.
median-only = Your median is { $median }.
untimed-hints = No best time: you had help.
untimed-known = No best time: you had played these cards before.
untimed-refusals = No best time: over three moves were refused.
untimed-layout = No best time: this is an own layout.
untimed-practice = Practice: no statistic has changed.
untimed-replayed = This game was counted at its first win.
hints-used = Hints: { $hints }.
coach-used =
    { $count ->
        [one] The coach helped in { $count } position.
       *[other] The coach helped in { $count } positions.
    }
solver-used =
    { $count ->
        [one] You peeked at the stock in { $count } position.
       *[other] You peeked at the stock in { $count } positions.
    }
earlier-help = These cards had help earlier.
run-of-days =
    { $count ->
        [one] That makes { $count } day in a row.
       *[other] That makes { $count } days in a row.
    }
undos-used = Undos: { $undos }.
try-game = Try { $game }
try-level = Next level: { $level }
dead-end = Dead end
dead-end-why = No move leads on
dead-end-builds = Builds such as { $move } only pass cards between piles: in any order, they empty no cell and free no card to go home.
got-so-far = Cards home: { $home } of 52. Left in the stock: { $stock }.
copied = Copied, to paste to a friend.
copied-maybe = Sent to the clipboard, though it may not have arrived.
not-copied = The result could not be copied.
peek-hint = Peek: hint
peek-rewind = Peek: rewind
back-to-game = Back to your game

## An analysis that asks, and a line of moves on the cards

analysis-ask = Find a better move, and make it on the cards.
analysis-show = Show me
analysis-lines = Watch both lines
try-better = Try { $better } this time, in place of { $played }.
try-another = You played { $played } here. Try another move, and see how the stock falls.
show-line = Show the line
demo-beginning = Beginning with { $move }
demo-end =
    { $cells ->
        [0] No cell is emptied.
        [one] That empties { $cells } cell.
       *[other] That empties { $cells } cells.
    }
demo-face-down = Only the cards in view count, so unseen ones come face down.

## Knots

knot-goal =
    { $count ->
        [one] Empty { $count } cell
       *[other] Empty { $count } cells
    }
knot-moves = A card goes home, ace first, or onto a neighbour one rank higher, of any suit.
knot-face-down = The next card lands in the first cell that you empty. Later cells get a card face down, and are out of play.
knot-failed = Stuck at { $emptied } of { $goal }
knot-help-costs = No more cells can be emptied. Try again as often as you like; asking counts as help.
knot-again = Try again
knot-where = What went wrong?
knot-solution = Solution
knot-hint = { $move } leads to the goal.
knot-hint-lost = The goal is out of reach from here: take some moves back.
knot-within-reach = Nothing is lost: the goal can still be reached.
knot-lost-by = Move { $number } ({ $played }) lost the goal, and another ({ $better }) would have kept it.
knot-rewound = It went wrong here, at move { $number }: { $move }. Another move still reaches the goal.
knot-won = The knot is untied
knot-solved-in =
    { $count ->
        [1] { $time }, at the first try.
       *[other] { $time }, at try { $count }.
    }
knot-was-helped = With help.
knot-was-solved = Only the first solving counts.
knot-already = You have untied this knot
knot-solved-before = Solved on { $day }: { $result }
knot-replay = You can play it again, but only the first solving counts.
knot-tomorrow = A new knot comes at midnight.
knot-next = Next knot

## Lessons: each stays in view until its rule is used

lesson-home = Send cards home to the four foundations, ace to king. The stock fills each cell that you empty.
lesson-home-now = Press { $card } to send it home: foundations grow from ace to king.
lesson-home-twice = Press { $card } twice to send it home: foundations grow from ace to king.
lesson-build = A card may go onto a neighbour one rank higher, of any suit.
lesson-build-now = Press { $card }, then { $onto }: a card may go onto a neighbour one rank higher, of any suit.
lesson-run = A card carries along all that lie on it.
lesson-run-now = Press { $card }, then { $onto }: a card carries along all that lie on it.
lesson-preview = The next card of the stock lies face up, so empty a cell where it will be of use.
lesson-preview-now = When { $card } leaves, { $next } takes its cell: empty a cell where the next card can move on.
lesson-hold-back = A card that could go home can wait: later its cell will take a card off the waste.
lesson-hold-back-now = Press the stock to draw, and keep { $card } back: later its cell can take a card off the waste.
lesson-hide = Got it
lessons-again = Show the lessons on the table again
