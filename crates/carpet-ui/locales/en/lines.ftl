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
line-dead-end = Dead end. No card can go home or be turned.
line-after-dead-end = Type undo, restart, rewind, analyse or new.
line-side-game = This is a side game. Type back to return to your own.
line-type = Type { $command }.
line-outlook = Outlook: { $outlook }.
line-set = Set: { $setting }.
line-can-finish = The cards in view are enough to win: finish plays the rest.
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
line-no-hand = Only Complex and Hard have moves in hand.
line-face-down = face down
line-filled-face-down = A card fills { $place } face down.
line-knot = Here is a knot.
line-knot-goal = { $goal }. So far: { $emptied }.
line-knot-failed = This try ends at { $emptied } of { $goal }: no more cells can be emptied.
line-knot-won = The knot is untied.
line-solution = The solution, from the start: { $moves }.
line-before-try = Type a move: a card such as AS to send it home, or 7H>8C to build.
line-share-solving = Type share for that result, or play it again.
line-after-try = Type undo or restart to try again, or train for the next knot. For help, review says where it went wrong, and solution gives the moves.
line-after-knot = Type train for the next knot, share for the result, or back for your game.
survey = { $rules }: { $winnable } of { $deals } can be won, { $share } % (95 % interval { $low } to { $high }); unwinnable { $unwinnable }, unknown { $unknown }.

## The command line

cli-usage = Usage
cli-commands = Commands
cli-options = Options
cli-carpet-tui = Carpet, a five-minute patience, in the terminal
cli-carpet-gfx = Carpet, a five-minute patience, in a window
cli-rules = The game: carpet, complex, hard, pure, classic or aces
cli-deal = Deal this id, such as hard:2, or this number of --rules
cli-daily = Play today’s deal, or that of a missed day such as 2026-12-20
cli-knot = Untie today’s knot, or that of a date or an id
cli-deal-file = Deal the cards of a layout file
cli-preview = Show 0, 1 or 3 stock cards in the deal of --deal or --daily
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
cli-level = Only the games of this level: easy (Apprentice), normal (Weaver) or tough (Master)
cli-knots = Only the knots, by grade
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
not-a-level = “{ $text }” is not a level; they are easy (Apprentice), normal (Weaver), tough (Master).
not-a-preview = “{ $text }” is not a number of stock cards to show; they are 0, 1, 3.
not-a-card = “{ $text }” is not a card, such as AS or 10H.
not-a-rule-set = “{ $text }” is not a rule set; they are { $names }.
not-a-deal = “{ $text }” is not a deal’s id, such as hard:2.
not-a-deal-number = “{ $text }” is not a deal number from 1 to 4294967295.
not-a-command = “{ $text }” is neither a command nor a card; help lists the commands.
not-a-setting = “{ $text }” is not a setting with its value, such as clock false.
not-a-date = “{ $text }” is not a date, such as 2026-12-25.
not-a-knot-id = “{ $text }” is not a knot’s id; look for a mistyped letter.
not-a-grade = “{ $text }” is not a grade from 1 to 7.
line-not-utf-8 = The line is not text in UTF-8. Save the commands as UTF-8.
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
input-not-utf-8 = Cannot read { $path }: it is not text in UTF-8. Save it as UTF-8.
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
cause-storage-full = the browser’s storage is full
cause-quota = the disk quota is used up
cause-too-large = the file is too large
cause-folder = it is a folder
cause-not-folder = a file stands where a folder should
cause-exists = a file is in the way
cause-not-ordinary = it is not an ordinary file
cause-damaged = it is damaged
cause-newer = the file is from a newer Carpet
cause-memory = there is not enough memory
cause-busy = another program is in the way
cause-other = a system error ({ $kind })
