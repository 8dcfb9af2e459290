## The course of knots
principle-hand = Choose the move that keeps the most moves in hand.
principle-hand-caption = This move begins a line that empties 6 cells.
principle-figures = Moves made with no thought win 2 % of Hard and 33 % of Complex.
course-before = Knot { $knot }: count before you move.
course-after = Knot { $knot } is untied.
