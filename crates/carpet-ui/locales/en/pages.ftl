## The daily deal

daily-aside = Today’s knot waits
daily-won = won
daily-won-late = won late
daily-lost = lost
daily-run =
    { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
day-to-come = { $day } has not come yet.
practice-note = This is practice: the deal has been counted once already.
tag-side = side game
tag-dead-end = dead end
tag-on-table = on the table
tag-elsewhere = open in another tab or program
tag-coach = with the coach
tag-solver = with peeking
tag-helped = with help
tag-preview =
    { $count ->
        [0] no stock card shown
       *[other] { $count } stock cards shown
    }

## Knots

knot = Knot
knots = Knots
knot-grade = grade { $grade }
knot-of-course = course, { $number } of { $count }
knot-untied = solved
knot-untied-late = solved late
knots-are = A knot is a short puzzle with no luck in it: empty a given number of cells, using only the cards in view.
knots-course = Course
knots-place = { $number } of { $count }
knots-course-means = Learn to win Complex and Hard, an idea at a time. Solved so far: { $solved }.
knots-more = More knots, from easy to hard
knots-grade = Grade { $grade }
knots-unaided = No help
knots-helped = With help
knots-first-try = First try
knots-first-try-means = A first try counts if it had no help.

## A result for a friend

result-deal = Deal: { $deal }.
share-deal = { $game }, { $deal }
share-daily = { $game }, daily deal of { $day }
share-knot = Carpet knot { $knot }
share-won = Won in { $time }, { $moves }.
share-dead-end = A dead end after { $time }, { $moves }: { $home } of 52 cards home.
share-playing = In play after { $time }, { $moves }: { $home } of 52 cards home.
share-given-up = Given up after { $time }, { $moves }: { $home } of 52 cards home.
share-unaided = No hints, no undos.
share-invitation = Your turn: { $how }

## Pages

back = Back
choose = Choose
scroll = Scroll
on = on
off = off
menu-continue = Continue
menu-continue-side = Continue the side game
menu-unfinished = Unfinished games
menu-daily = Today’s knot and deals
menu-more = More games
menu-deal = Deal by id
menu-gallery = Gallery
menu-statistics = Statistics
menu-history = History
menu-settings = Settings
menu-quit = Quit
menu-waiting = Your game waits: { $moves }.
menu-dead-end = Dead end after { $moves }.
menu-waiting-at = Your game waits: { $level }, { $moves }.
menu-elsewhere = Your game is open in another tab or program.
waiting-none = No game waits.
form-game = Game
form-prompt = Type a number, a whole id such as hard:2, or a knot’s id.
form-deal = Deal

## Settings

settings-play = Play
settings-look = Look
setting-deals = New deals
deals-fair = fair
deals-mean-fair = Deals that the coach wins without peeking. Another good move may still be unlucky.
deals-winnable = any winnable
deals-mean-winnable = Every deal can be won, though some only by luck.
deals-any = any deal
deals-mean-any = Some deals cannot be won at all.
setting-level = Level
setting-preview = Stock cards shown
setting-preview-means = In Complex and Hard; 0 is the traditional way. A game with no move yet changes at once, and loses its level.
setting-language = Language
language-auto = as the system
setting-theme = Theme
setting-text-size = Text size
text-size = { $percent }%
theme-auto = automatic
theme-dark = dark
theme-light = light
setting-keyboard = Keyboard
switch-outlook = Show if it can still be won
switch-outlook-means = It peeks at the stock, and counts as help.
switch-mark-movable = Mark the cards that can move
switch-auto-finish = Finish a decided game by itself
switch-four-colours = Four-colour deck
switch-high-contrast = High contrast
switch-clock = Show the clock
switch-key-caps = Show each cell’s key
switch-reduced-motion = Reduced motion
switch-sound = Sound
switch-hand = Show the moves in hand
switch-hand-means = In Complex and Hard. It counts as the coach’s help.

## Statistics and history

stats-played = Played
stats-won = Won
stats-won-share = { $won } ({ $percent }%)
stats-unaided = Won without help or undo
stats-streak = Wins in a row, now
stats-best-streak = Wins in a row, at best
stats-best-time = Best time (no help, at most 3 refused moves)
stats-median = Median time of all wins
stats-daily-run = Streak of days in this game
stats-recent = Recent games
stats-recent-legend = A bar is a win, taller if it took longer; × is a loss.
stats-recent-line = Recent games (bar: a win’s time, ×: a loss)
stats-left-out = Practice, own layouts and lost deals that had no solution do not count.
stats-all-games = all games
stats-all-levels = all levels
stats-empty = Nothing has been played to its end yet.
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
merged-counted = Of those, counted in the statistics: { $count }.
merged-practice = Not counted, as practice of a deal already played: { $count }.
merged-archived = Not counted, having ended before you started afresh: { $count }.
merged-unrated = Not counted, being own layouts or deals with no solution: { $count }.
merged-known = Games that were here already: { $count }.
merged-knots = Knots added: { $count }.
bad-history-lines = Lines of the history that could not be read: { $count }.
history-empty = Your finished games and the knots that you try will be listed here.
history-later = Later games
history-earlier = Earlier games
outcome-won = won
outcome-lost = given up
outcome-void = unwinnable
outcome-unsolved = not solved
knot-tries = Cells emptied in each try: { $tries }.

## Help

help-goal = Take the grid apart onto the four foundations, each from ace to king in one suit. A cell that empties is filled at once. You win when all 52 cards are home.
help-runs = A card may go onto the top card of the cell above, below, left or right, if that is one rank higher. Suits do not matter. Any card of a pile may move, and carries those on top of it.
help-top-card = A card may go onto the top card of the cell above, below, left or right, if that is one rank higher. Suits do not matter. Only the top card of a pile may move.
help-preview = The stock’s next card lies face up, and lands in the next cell that you empty. The settings can show three cards, or none: none is the traditional way.
help-hand = Your moves in hand are the most cells that you could empty one after another, using only the cards in view.
help-waste = You may draw from the stock onto the waste, once through. The waste’s top card can go home. An emptied cell takes that card, and the stock’s only when the waste is empty.
help-playing-well = Playing well
help-general = Start with aces and twos, and let no suit fall behind. Whenever a card leaves, look at the one that takes its place.
help-holding = Emptying a cell is a chance to get a card off the waste. Hold a card back until the waste shows one that is in the way.
help-course = Practise them in the course of knots
help-relax = No order of moves is wrong here, so relax.
help-good-to-know = Good to know
help-knots = The next card lands in the first cell that you empty. Later cells get a card face down, which neither moves nor takes a card. The first move after an undo begins the next try. The day’s knot has grade 1 on Monday and 7 on Sunday, and keeps your streak of days going.
help-two-helpers = The coach, the analysis and the moves in hand use only the cards that you see. A hint, rewind and “Show if it can still be won” peek at the stock: they know what you could not. A result says which of the two kinds of help it had.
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
    goto 12: goes to the position after move 12
    restart: undoes every move
    finish: plays the rest, once the cards in view decide the game
    hand: the moves in hand, which is how many cells the cards in view can empty
    advice: the coach’s move, from what you see
    analyse: the chance, cost and luck of every move
    hint: peeks at the stock, and names a move that wins
    rewind: peeks at the stock, and goes back to where the game could be won
    review: peeks at the stock, and names the move that lost the game
    play hard: resumes or deals carpet, complex, hard, pure, classic or aces
    new, new hard, new hard:2: deals, and gives up a game of the same rule set
    daily, daily hard, daily hard 2026-12-20: today’s deal, or a missed one
    knot, knot 2026-12-20, knot grade 5: today’s knot, a missed one, or a new one
    knot { $course }: the knot of this id, which is the first of the course
    knot idea hold-back: a new knot that needs this idea
    train: the next knot of your training; train fresh skips the course, and train course returns to it
    skip: gives up a knot, and trains on
    clue: a knot’s idea, then the card to move, then the move
    solution: a knot’s solution
    back: leaves a knot for your game
    share: the result, to paste to a friend
    set level normal, set preview 3: changes a setting
    reset-statistics: starts the statistics afresh, and keeps the history
    pause, resume: stops and starts the clock
    quit: ends; the game is kept
