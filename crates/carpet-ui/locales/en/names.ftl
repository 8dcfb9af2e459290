### Every sentence of Carpet, in English.
###
### To add a language, copy this folder, translate it, and add a line to `LANGUAGES` in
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
short-carpet = { game-carpet }
short-complex = Complex
short-hard = Hard
short-classic = Classic
short-aces = Aces Out
short-pure = Any shuffle
level-easy = Apprentice
level-normal = Weaver
level-tough = Master
blurb-carpet = Find the cards. Every deal comes out.
blurb-complex = Build on neighbours, in whole runs.
blurb-hard = Build on neighbours, card by card.
blurb-classic = One pass through the stock, with a waste.
blurb-aces = Classic, with the aces already home.
blurb-pure = Carpet unsifted: it very rarely comes out.
intro-carpet = Every deal comes out, and no move is wrong.
intro-hard = Only the top card of a pile may move.
intro-classic = The stock is drawn onto the waste, once through. An emptied cell takes the waste’s card first.
intro-aces = The aces are home already. The stock is drawn onto the waste, once through.
intro-pure = Here any shuffle is dealt, and about one in 600 comes out. Expect dead ends.
own-layout = own layout
