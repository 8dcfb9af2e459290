### Every sentence of Carpet, in English.
###
### To add a language, copy this file, translate it, and add a line to `LANGUAGES` in
### src/text/lang.rs. `cargo test -p carpet-ui` then names whatever is missing.
###
### $card and its kin are cards, such as Q♥. $move is the name of a move: one of the `move-`
### messages. $game is the name of a rule set. $time is a time played, such as 3:07.

## The language

language-name = English
# The letters that answer a question with yes, and with no.
letters-yes = y
letters-no = n
decimal-mark = .
rank-ace = A
rank-jack = J
rank-queen = Q
rank-king = K

## The games

program = Carpet
game-carpet = Carpet
game-complex = Complex Carpet
game-hard = Hard Carpet
game-classic = Classic Carpet
game-aces = Aces Out
game-pure = Carpet, any shuffle
short-complex = Complex
short-hard = Hard
short-classic = Classic
short-aces = Aces Out
short-pure = Any shuffle
level-easy = easy
level-normal = normal
level-tough = tough
blurb-carpet = Find the cards. Every deal comes out.
blurb-complex = Build on neighbours, and move whole runs.
blurb-hard = Build on neighbours, one card at a time.
blurb-classic = One pass through the stock, with a waste.
blurb-aces = Classic, with the aces already home.
blurb-pure = Carpet unsifted: it very rarely comes out.
intro-carpet = Every deal comes out, and no move is wrong.
intro-hard = Only the top card of a pile may move.
intro-classic = The stock is drawn onto the waste, once through. A hole takes the waste’s card first.
intro-aces = The aces are home already. The stock is drawn onto the waste, once through.
intro-pure = Here any shuffle is dealt, and about one in 600 comes out. Expect dead ends.
own-layout = own layout

## The table

stock = Stock
waste = Waste
next-card = Next
figure-moves = Moves
figure-move = Move
figure-time = Time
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
tip-rewind = Rewind to where it could still be won
tool-analyse = Analysis
tip-analyse = Tell luck from mistakes, move by move
tool-new = New
tip-new = New game
tool-harder = Harder
tip-harder = After a win, try a harder level or game
tool-copy = Copy
tip-copy = Copy the result, for a friend
tool-sound = Sound
tip-sound = Turn sound on or off
tool-menu = Menu
tool-help = Help
tip-help = Help and rules
tool-full-screen = Full screen
tip-full-screen = Full screen, or back to a window
tool-first = First
tool-previous = Previous
tool-next = Next
tool-last = Last
tool-next-mistake = Mistake
tip-next-mistake = Go to the next slip or mistake
tool-watch = Watch
tip-watch = Play the game through, or stop
tool-close = Close

## Choosing a move

foundation-needs = This foundation needs { $card } next.
waste-is-empty = The waste is empty.
cell-is-empty = This cell is empty, and takes no card.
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
not-decided = A game can be finished only once stock and waste are empty.
already-won = The game is won already.
too-many-moves = A game holds at most { $limit } moves. Undo some, or restart.
still-dealing = One moment: the cards are being dealt.
no-memory = There is not enough memory to find this day’s deal.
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
no-waste = There is no drawing in this game: the stock fills each hole by itself.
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

## The daily deal

daily-aside = Today’s deal waits
daily-waits = not played yet
daily-begun = begun
daily-won = won
daily-won-late = won late
daily-of = The deal of { $day }
daily-late-note = A missed day is marked as late, and does not mend the run.
daily-run =
    { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
daily-run-kept =
    { $count ->
        [one] Today’s deal is done: a run begins.
       *[other] Today’s deal is done: { $count } days in a row.
    }
daily-month = Month
daily-month-name =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
# From Monday, two letters each.
daily-weekdays = Mo Tu We Th Fr Sa Su
day-to-come = The deal of { $day } must wait for its day.
practice-note = This is practice: the deal has been counted once already.

## A result for a friend

share-deal = { $game }, { $deal }
share-daily = { $game }, daily deal of { $day }
share-won = Won in { $time }, { $moves }.
share-dead-end = A dead end after { $time }, { $moves }: { $home } of 52 cards home.
share-playing = In play after { $time }, { $moves }: { $home } of 52 cards home.
share-unaided = No hints, no undos.
share-invitation = Your turn: { $how }

## The end of a game

give-up-title = Give up this game?
give-up-loss = It counts as a loss, if the deal could be won.
give-up-layout = Own layouts stay out of the statistics.
give-up-yes = Give up
give-up-no = Play on
decided = The game can no longer be lost.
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
untimed-hints = No best time: you had a hint or advice.
untimed-refusals = No best time: over three moves were refused.
untimed-layout = No best time: this is an own layout.
untimed-practice = Practice: no statistic has changed.
untimed-replayed = This game was counted at its first win.
hints-used = Hints: { $hints }.
undos-used = Undos: { $undos }.
try-game = Try { $game }
try-level = Next level: { $level }
dead-end = Dead end
dead-end-why = No move leads on
got-so-far = Cards home: { $home } of 52. Left in the stock: { $stock }.
copied = Copied, to paste to a friend:

## Lessons: each stays in view until its rule is used

lesson-home = Send cards home to the four foundations, ace to king. The stock fills each hole.
lesson-home-now = { $card } can go home: press it. Foundations grow from ace to king.
lesson-build = A card may go onto a neighbour one rank higher, of any suit.
lesson-build-now = { $card } can go onto { $onto }: a neighbour one rank higher, of any suit. Press one, then the other.
lesson-run = A card carries along all that lie on it.
lesson-run-now = { $card } can go onto { $onto }, and carries along all that lie on it.
lesson-preview = The next stock card is shown. Empty a cell where it will be of use.
lesson-preview-now = { $card } comes next, into the cell that you empty. Choose one where it can move on.
lesson-hold-back = A card that could go home can wait: its hole will lift a card off the waste.
lesson-hold-back-now = { $card } can go home, but need not yet. Draw first: its hole can lift a card off the waste later.
lesson-hide = Got it
lessons-again = Show the lessons on the table again

## Pages

back = Back
choose = Choose
scroll = Scroll
on = on
off = off
menu-continue = Continue
menu-daily = Today’s deal
menu-more = More games
menu-deal = Deal by id
menu-gallery = Gallery
menu-statistics = Statistics
menu-history = History
menu-settings = Settings
menu-quit = Quit
menu-waiting = Your game waits: { $moves }.
menu-waiting-at = Your game waits: { $level }, { $moves }.
form-game = Game
form-prompt = Type a number, or a whole id such as hard:2.
form-deal = Deal

## Settings

settings-play = Play
settings-look = Look
setting-deals = New deals
deals-fair = fair
deals-fair-means = Deals that good play wins without peeking, at the level that you choose.
deals-winnable = any winnable
deals-winnable-means = Every deal can be won, though some only by luck.
deals-any = any deal
deals-any-means = Some deals cannot be won at all.
setting-level = Level
setting-preview = Stock cards shown
setting-preview-means = In Complex and Hard, from the next game. 0 is the traditional way.
setting-language = Language
language-auto = as the system
setting-theme = Theme
theme-auto = automatic
theme-dark = dark
theme-light = light
setting-keyboard = Keyboard
switch-outlook = Show if it can still be won
switch-mark-movable = Mark the cards that can move
switch-auto-finish = Finish a decided game by itself
switch-four-colours = Four-colour deck
switch-high-contrast = High contrast
switch-clock = Show the clock
switch-key-caps = Show each cell’s key
switch-reduced-motion = Reduced motion
switch-sound = Sound

## Statistics and history

stats-played = Played (won or given up)
stats-won = Won
stats-won-share = { $won } ({ $percent }%)
stats-unaided = Won without hint or undo
stats-streak = Wins in a row, now
stats-best-streak = Wins in a row, at best
stats-best-time = Best time (no hint, at most 3 refused moves)
stats-median = Median time of all wins
stats-daily-run = Daily deals won in a row
stats-recent = Recent games
stats-recent-legend = A bar is a win, taller if it took longer; × is a loss.
stats-recent-line = Recent games (bar: a win’s time, ×: a loss)
stats-left-out = Practice, own layouts and lost deals that had no solution do not count.
stats-all-games = all games
stats-all-levels = all levels
stats-mistakes = Mistakes
stats-mistakes-legend = A bar for each of the latest games with no undo; the full height is { $most }.
trend-falling = Your mistakes are falling.
trend-level = Your mistakes hold level.
trend-rising = Your mistakes have risen of late.
trend-unknown = A few more games with no undo will show whether mistakes are falling.
overview-played = Played
overview-won = Won
overview-best = Best
stats-reset = Start afresh
reset-question = Start the statistics afresh? Every figure goes back to zero. The history and the gallery keep all your games.
reset-no = Keep the statistics
reset-yes = Start afresh
reset-done = The statistics start afresh. The history is kept.
gallery-empty = Every win weaves a carpet. Yours will hang here.
gallery-all =
    { $count ->
        [one] { $count } carpet
       *[other] { $count } carpets
    }
gallery-count = Carpets { $first }–{ $last } of { $count }
game-analyse = Analyse
game-watch = Watch
game-again = Play again
game-save = Save as PNG
history-gone = The moves of this game cannot be read from the history.
history-export = Save the history as a file
history-merge = Add games from a history file
history-merged = Games added to the history: { $count }.
bad-history-lines = Lines of the history that could not be read: { $count }.
history-empty = Games that you win or give up will be listed here.
history-later = Later games
history-earlier = Earlier games
outcome-won = won
outcome-lost = given up
outcome-void = unwinnable

## Help

help-goal = Take the grid apart onto the four foundations, each from ace to king in one suit. A cell that empties is filled at once. You win when all 52 cards are home.
help-runs = A card may go onto the top card of the cell above, below, left or right, if that is one rank higher. Suits do not matter. Any card of a pile may move, and carries those on top of it.
help-top-card = A card may go onto the top card of the cell above, below, left or right, if that is one rank higher. Suits do not matter. Only the top card of a pile may move.
help-preview = The stock’s next card is shown, and will fill the next hole. The settings can show three, or none: none is the traditional way.
help-waste = You may draw from the stock onto the waste, once through. The waste’s top card can go home. A hole takes that card, and the stock’s only when the waste is empty.
help-playing-well = Playing well
help-general = Start with aces and twos, and let no suit fall behind. Whenever a card leaves, look at the one that takes its place.
help-building = Only an emptied cell turns a new card, so favour builds that empty one. But a buried card waits for all above it, and it can pay to hold a card back as a landing place.
help-holding = A hole is a chance to get a card off the waste. Hold a card back until the waste shows one that is in the way.
help-relax = No order of moves is wrong here, so relax.
help-good-to-know = Good to know
help-two-helpers = The coach sees only what you see, and so does the analysis. A hint and rewind peek at the stock: they know what wins, though you could not.
help-levels = At every level, following the coach from the first move wins the deal. Another good move may still be unlucky.
help-sifting = Carpet deals only shuffles that come out, since of all shuffles about one in 600 does. The play is in finding the cards. “Carpet, any shuffle” is the same game unsifted.
help-origin = The game is named for its pattern, and belongs to an old European family of lattice patiences. Russian collections know it in three strengths; how Complex and Hard build is our own reading of them.
help-moving = Moving cards
help-mouse = Click a card, or drag it. A double click or a right click makes the obvious move: home, else the only build.
help-touch = Tap a card, or drag it. A double tap makes the obvious move: home, else the only build.
help-keys = Keys
keys-cell = Send that cell’s card home
keys-cell-building = Pick a cell, then a neighbour to build there, or the same cell to send its card home
keys-space = Finish a decided game
keys-space-waste = Draw, or finish a decided game
keys-tab = Send the waste’s card home
keys-enter = The cell under the cursor, which the arrows move
keys-escape = Cancel, or open the menu
keys-quit = Quit; the game is kept
help-commands =
    Commands
    AS: sends the ace of spades home; suits are C, D, H, S
    7H>8C: builds one card on another
    draw: draws a card onto the waste
    undo, redo: one move back or forward
    goto 12: undoes or redoes until so many moves stand
    restart: undoes every move
    finish: plays the rest, once stock and waste are empty
    advice: the coach’s move, from what you see
    analyse: the chance, cost and luck of every move
    hint: peeks at the stock, and names a move that wins
    rewind: goes back to where the game could be won
    review: peeks at the stock, and names the move that lost the game
    play hard: resumes or deals carpet, complex, hard, pure, classic or aces
    new, new hard, new hard:2: deals, and gives up a game of the same rule set
    daily, daily hard, daily hard 2026-12-20: today’s deal, or a missed one
    share: the result, to paste to a friend
    set level normal, set preview 3: changes a setting
    reset-statistics: starts the statistics afresh, and keeps the history
    pause, resume: stops and starts the clock
    quit: ends; the game is kept

## The line modes

line-greeting = Type a card, such as AS, to send it home. An empty line lists the table; help says more.
line-done = Done.
line-dealt = A new game is dealt.
line-resumed = Your unfinished game is resumed.
line-gave-up = The last game was given up.
line-moved = { $move }.
line-drawn =
    { $count ->
        [one] { $card } is drawn onto the waste. Stock: { $count } card.
       *[other] { $card } is drawn onto the waste. Stock: { $count } cards.
    }
line-filled-from-stock = { $card } from the stock fills row { $row }, column { $column }.
line-filled-from-waste = { $card } from the waste fills row { $row }, column { $column }.
line-waste-shows = The waste shows { $card }.
line-uncovered = { $card } is uncovered.
line-undone-move = Undone: { $move }.
line-undone-moves =
    { $count ->
        [one] Undone: { $count } move.
       *[other] Undone: { $count } moves.
    }
line-won = You won.
line-dead-end = Dead end. No card can go home or be turned. Type undo, restart, rewind, analyse or new.
line-type = Type { $command }.
line-outlook = Outlook: { $outlook }.
line-set = Set: { $setting }.
line-can-finish = The game can no longer be lost: finish plays the rest.
line-heading = { $game }, { $deal }, { $moves }.
line-needs = The foundations need: { $cards }.
line-row = Row { $row }: { $piles }.
# Between the cards of a pile, from its top down.
line-lies-on = {" on "}
line-empty = empty
line-stock =
    { $count ->
        [one] Stock: { $count } card.
       *[other] Stock: { $count } cards.
    }
line-next = Next from the stock: { $cards }.
line-analysed = { $number }. { $move }, at a chance of { $chance }%.
line-waste = Waste: { $pile }.
survey = { $rules }: { $winnable } of { $deals } can be won, { $share } % (95 % interval { $low } to { $high }); unwinnable { $unwinnable }, unknown { $unknown }.

## The command line

cli-usage = Usage
cli-commands = Commands
cli-options = Options
cli-terminal = Carpet, a five-minute patience, in the terminal
cli-window = Carpet, a five-minute patience, in a window
cli-rules = The rule set: carpet, complex, hard, pure, classic or aces
cli-deal = Deal this id, such as hard:2, or this number of --rules
cli-daily = Play today’s deal, or that of a missed day such as 2026-12-20
cli-deal-file = Deal the cards of a layout file
cli-lang = The language: { $codes }
cli-data-dir = Keep games, history and settings here (or set CARPET_DATA_DIR)
cli-no-save = Resume nothing, write nothing
cli-help = Print this help
cli-version = Print the version
cli-plain = Play a line at a time, as with a screen reader
cli-json = Answer in JSON, for programs
cli-ascii = Letters for suits, and plain borders
cli-threads = Use this many threads, not all cores
cli-solve = Print a winning line for each deal
cli-ids = Deals, such as hard:2
cli-survey = Count the deals that can be won
cli-deals = The deal numbers, both ends included (1..10000)
cli-stats = Print your statistics
cli-level = Only the games of this level: easy, normal or tough
cli-history = List your past games, or show one with its carpet and analysis
cli-number = A game’s number in the list
cli-merge = Add the games of a history file to yours, and exit
cli-script = Run these commands first, one a line
cli-size = The window’s size, such as 1280x800
cli-icon = Save the program’s icon, and exit
cli-screenshot = Save the settled frame, and exit

## Bad input

unknown-argument = There is no argument “{ $text }”; --help lists them.
mistyped-argument = There is no argument “{ $text }”; did you mean { $near }?
needs-value = { $flag } needs a value.
takes-no-value = { $flag } takes no value.
missing-argument = { $what } is missing.
given-twice = { $flag } is given twice.
conflict = { $one } cannot be used with { $other }.
not-text = An argument is not valid UTF-8.
not-a-language = “{ $text }” is not a language here; they are { $codes }.
not-a-range = “{ $text }” is not a range of deals such as 1..10000, with both ends from 1 to 4294967295.
not-threads = “{ $text }” is not a number of threads from 1 to 1024.
not-a-size = “{ $text }” is not a size such as 1280x800, with sides from 1 to 8192.
not-a-game = “{ $text }” is not the number of a game in the history, which has { $count }.
not-a-level = “{ $text }” is not a level; they are easy, normal, tough.
not-a-card = “{ $text }” is not a card, such as AS or 10H.
not-a-rule-set = “{ $text }” is not a rule set; they are { $names }.
not-a-deal = “{ $text }” is not a deal’s id, such as hard:2.
not-a-deal-number = “{ $text }” is not a deal number from 1 to 4294967295.
not-a-command = “{ $text }” is neither a command nor a card; help lists the commands.
not-a-setting = “{ $text }” is not a setting with its value, such as clock false.
not-a-date = “{ $text }” is not a date, such as 2026-12-25.
line-too-long = The line is longer than the limit of 1 MiB.
layout-empty = The layout has no cards.
layout-unreadable = “{ $word }” on line { $line } is not a card.
layout-repeated = { $card } on line { $line } is repeated from line { $first }.
layout-missing = The layout ends on line { $line } with cards missing: { $cards }.
# $sentence is another message of this file.
in-file = { $path }: { $sentence }
in-line = { $path }, line { $line }: { $sentence }
no-display = There is no display to open a window on; carpet-tui plays in the terminal.
no-graphics = The window cannot be drawn ({ $why }); carpet-tui plays in the terminal.

## Files. $cause is one of the `cause-` messages

cannot-read = Cannot read { $path }: { $cause }.
cannot-write = Cannot write { $path }: { $cause }.
input-too-large = Cannot read { $path }: it is larger than the limit of 1 MiB.
system-refused = The system refused: { $cause }.
saved-as = Saved as { $path }.
no-home = Cannot save: there is no home folder. The game plays on.
cannot-save = Cannot save: { $cause } ({ $folder }). The game plays on.
storage-full = Cannot save: the browser’s storage is full. The game plays on.
storage-refused = Cannot save: this browser does not allow it. The game plays on.
set-aside = A damaged file was set aside as { $name }.
newer-file = { $name } is from a newer Carpet, and is left untouched.
bad-setting = Line { $line } of settings.toml, “{ $text }”, is not understood. The other settings hold.
file-too-large = { $name } is larger than its limit of { $limit } MiB, and is left untouched.
save-changed = Another program changed { $name }, so this game is now saved beside it.
cause-not-found = there is no such file or folder
cause-denied = access is denied
cause-read-only = the disk is read-only
cause-full = the disk is full
cause-quota = the disk quota is used up
cause-too-large = the file is too large
cause-folder = it is a folder
cause-not-folder = a file stands where a folder should
cause-exists = a file is in the way
cause-not-ordinary = it is not an ordinary file
cause-damaged = it is damaged
cause-busy = another program is in the way
cause-other = a system error ({ $kind })

## The page that holds the game in a browser

web-description = A five-minute patience
web-loading = Shuffling the cards…
web-no-webgl = Carpet needs WebGL, which this browser lacks or has switched off.
web-failed = Carpet could not be loaded. Please reload the page.
web-field = Deal
web-no-script = Carpet needs JavaScript.
