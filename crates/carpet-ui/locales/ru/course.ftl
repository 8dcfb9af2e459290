## The course of knots
principle-hand = Выбирайте ход, после которого запас ходов больше всего.
principle-hand-caption = С этого хода можно освободить 6 клеток.
principle-figures = Игра наугад выигрывает 2 % и 33 % партий.
course-before = Узелок { $knot }: сначала посчитайте.
course-after = Узелок { $knot } развязан.
