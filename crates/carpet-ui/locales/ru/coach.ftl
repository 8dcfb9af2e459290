## The coach

advice-chance = Тренер в колоду не подглядывает. По его оценке, ваши шансы — { $chance } %.
advice-over = Партия окончена, советовать нечего.
reason-decided = { $move }: проиграть уже нельзя.
reason-any-order = { $move }: порядок ходов здесь не важен.
reason-only-move = { $move }: других ходов нет.
reason-next-goes-home = { $move }: придёт { $next }, и эту карту можно будет снять.
reason-next-builds = { $move }: придёт { $next } и сможет лечь на { $onto }.
reason-next-takes = { $move }: придёт { $next }, и туда можно будет положить { $card }.
reason-frees = { $move }: после этого можно снять { $card }.
reason-prepares = { $move }: после этого можно положить { $card } на { $onto }.
reason-before = { $move }: сначала это, а потом { $then }.
reason-fits = { $move }: закрытых карт — { $unseen }, и ход в этой ячейке дадут { $fitting } из них.
reason-one-more-home = { $move }: на фундаменте станет на карту больше.
reason-new-card = { $move }: в игру войдёт новая карта.
reason-spare = { $move }: соседние карты на эту всё равно не положить.
reason-hold-back = { $move }: придержите { $card }, чтобы потом забрать карту из сброса.
reason-lifts = { $move }: { $card } уйдёт из сброса.
reason-digs = { $move }: так вы приближаетесь к { $card } в сбросе, чтобы снять эту карту.
reason-from-waste = { $move }: карта уйдёт из сброса и не займёт ячейку.
hand-count = Запас ходов: { $count }.
hand-or-more = Запас ходов: { $count } или больше.
hand-at-least = Запас ходов: не меньше { $count }.
hand-line = По порядку: { $moves }.

## The verdict on a game

verdict-flawless = Безупречно: ни ошибок, ни неточностей.
verdict-sound = Хорошая игра, без ошибок.
verdict-won = Пасьянс сложился, ошибок не было.
verdict-helped = Победа с помощью, без ошибок.
verdict-recovered = На { $number }-м ходу была ошибка, но всё обошлось.
verdict-unlucky = Вы играли хорошо, просто не легла карта.
verdict-helped-unlucky = Ошибок не было, просто не легла карта.
verdict-costly = Решающим стал { $number }-й ход.
verdict-frittered = Решающей ошибки не было: шансы растрачены понемногу.
verdict-bad-luck = Больше всего не повезло с картой на { $number }-м ходу.
verdict-long-odds = Карта не шла: шансов было мало.
verdict-unfinished = Партия не доиграна.
verdict-no-choices = Здесь ошибиться нельзя: всё решает расклад.
verdict-mistake = На { $number }-м ходу была ошибка.

## The analysis

mark-mistake = Ошибка
mark-slip = Неточность
mark-good-luck = Повезло
mark-bad-luck = Не повезло
turn-then = { $first }, затем { $next }
analysis-marks = Ошибок: { $mistakes }. Неточностей: { $slips }.
analysis-undos = Отмен: { $undos }. Отменённые ходы не разбираются.
analysis-move = Ход { $number }: { $move }.
analysis-marked = Ход { $number }. { $mark }
analysis-end = конец
analysis-cost = { $move }: шансы упали с { $before } до { $after } %.
analysis-better = Лучше так: { $turn }.
analysis-good-luck = Повезло: на { $number }-м ходу открылась карта { $card }, и шансы выросли с { $before } до { $after } %.
analysis-bad-luck = Не повезло: на { $number }-м ходу открылась карта { $card }, и шансы упали с { $before } до { $after } %.
analysis-parting = На { $number }-м ходу тренер играет иначе и выигрывает.
analysis-parts-here = Отсюда тренер доводит партию до победы.
analysis-parts-by-luck = Здесь тренер играет { $best } и выигрывает. Ваш ход, { $played }, почти не хуже, просто с ним не повезло.
analysis-try = Сыграть отсюда
line-yours = Ваш вариант
line-coachs = Вариант тренера

## Why the coach's turn is better

why-goes-home = Так можно снять { $card }, а после хода { $played } эта карта пока застревает.
why-next-plays = Так следующая карта, { $card }, сразу даёт освободить ячейку, а после хода { $played } — нет.
why-in-hand =
    Тогда можно освободить { $better ->
        [10] не меньше 10 ячеек
        [one] { $better } ячейку
        [few] { $better } ячейки
       *[many] { $better } ячеек
    }, а после хода { $played } — { $yours ->
        [0] ни одной
       *[other] только { $yours }
    }.
why-open-cells =
    Так ячеек, которые освобождаются в один ход, остаётся { $better }, а после хода { $played } — { $yours ->
        [0] ни одной
       *[other] { $yours }
    }: больше выбор, куда положить следующую карту.
why-fit-the-cell = Закрытых карт — { $unseen }. В этой ячейке сыграют { $better } из них, а после хода { $played } — { $yours }.
why-helpful = Закрытых карт — { $unseen }. Тех, что увеличили бы запас ходов, придя следующими, так { $better }, а после хода { $played } — { $yours }.
why-ranks = Так разных достоинств среди верхних карт { $better }, а после хода { $played } — { $yours }: больше выбор, на что класть.
why-held-back =
    Так в сетке { $better ->
        [one] остаётся { $better } карта, которую
        [few] остаются { $better } карты, которые
       *[many] остаётся { $better } карт, которые
    } можно снять, а после хода { $played } — { $yours ->
        [0] ни одной
       *[other] { $yours }
    }. Каждая такая карта потом вытянет одну из сброса.
why-dug-out = Так из нынешних карт сброса наверняка удастся достать { $better }, а после хода { $played } — { $yours }.
why-depth =
    Так { $card }, самая нужная карта сброса, { $better ->
        [0] из него уходит
        [1] оказывается сверху
       *[other] оказывается { $better }-й сверху
    }, а после хода { $played } она { $yours }-я.
why-judgement = Простым подсчётом не показать, чем это лучше хода { $played }: такова оценка тренера.

## The answer to a try at a better turn

attempt-best = Верно: { $turn }. Тренер сыграл бы так же.
attempt-good = Верно: { $turn } — тоже хорошо.
attempt-free = Пока что: { $turn }. Ничего не потеряно; теперь освободите ячейку.
attempt-round = Карты вернулись на прежние места. Найдите ход получше.
attempt-short =
    Нет. Если сыграть { $turn }, { $yours ->
        [0] не освободить ни одной ячейки
        [one] освободится { $yours } ячейка
        [few] освободятся { $yours } ячейки
       *[many] освободится { $yours } ячеек
    }, а можно освободить { $better }. Попробуйте ещё.
attempt-wrong = Нет. Если сыграть { $turn }, шансы слишком упадут. Попробуйте ещё.

## Skill

skill-in = Мастерство: { $game }
skill-line = Мастерство: { $skill } из 100.
skill-of-game = Мастерство: около { $skill } из 100.
skill-over-games =
    { $count ->
        [1] По одной партии, поэтому примерно.
       *[other] По { $count } последним партиям.
    }
skill-risen = Оно выросло: было { $before }.
skill-fallen = Оно снизилось: было { $before }.
skill-means = 0 — это ходы наугад, 100 — игра не хуже тренера. Партия учитывается до первой помощи или до первой отмены хода, открывшего карту. Уже знакомый расклад не в счёт.
skill-awaited = Сыграйте новый расклад без помощи, видя не больше одной следующей карты, и здесь появится ваше мастерство.
skill-curve = Мастерство было { $first }, стало { $last }.
landmark = { $name }: { $skill }
landmark-two-principles = два принципа
landmark-three-principles = три принципа
landmark-five-principles = пять принципов
