## The table

stock = Колода
waste = Сброс
next-card = Далее
figure-moves = Ходы
figure-move = Ход
figure-time = Время
figure-hand = Запас
figure-emptied = Ячейки
figure-try = Попытка
key-space = Пробел
tag-daily = за { $day }
tag-late = с опозданием
tag-practice = вне зачёта
tag-undos = с отменами
figure-chance = Шансы
percent = { $percent } %
too-small = Ковру тесно: нужно 40×16. Выход: Ctrl+C.
count-moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
count-tries =
    { $count ->
        [one] { $count } попытка
        [few] { $count } попытки
       *[many] { $count } попыток
    }
count-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }
move-home = { $card } на фундамент
move-build = { $card } на { $onto }
move-draw = «Открыть карту»
outlook-winnable = Ещё можно выиграть
outlook-lost = Выиграть уже нельзя
outlook-unknown = Исход неизвестен
searching = Думаю…

## Tools

tool-undo = Отмена
tip-undo = Отменить ход
tool-redo = Повтор
tip-redo = Повторить отменённый ход
tool-restart = Сначала
tip-restart = Начать расклад сначала
tool-advice = Тренер
tip-advice = Попросить совета у тренера: он видит то же, что и вы
tool-hint = Подсказка
tip-hint = Подсказка: она подглядывает в колоду
tool-rewind = Откат
tip-rewind = Подглядеть в колоду и вернуться туда, где ещё можно выиграть
tool-analyse = Разбор
tip-analyse = Разбор партии: где ошибка, а где не повезло
tool-new = Новая
tip-new = Новая партия
tool-harder = Труднее
tip-harder = Следующий шаг: игра потруднее, вариант ходов, решение
tool-copy = Копировать
tip-copy = Скопировать результат для друга
tool-sound = Звук
tip-sound = Включить или выключить звук
tool-menu = Меню
tip-menu = { tool-menu }
tool-help = Справка
tip-help = Справка и правила
tool-full-screen = Экран
tip-full-screen = Во весь экран
tool-first = Начало
tip-first = { tool-first }
tool-previous = Назад
tip-previous = { tool-previous }
tool-next = Вперёд
tip-next = { tool-next }
tool-last = Конец
tip-last = { tool-last }
tool-next-mistake = Ошибка
tip-next-mistake = К следующей неточности или ошибке
tool-watch = Смотреть
tip-watch = Показать партию ход за ходом или остановить
tool-close = Закрыть
tip-close = { tool-close }

## Choosing a move

foundation-needs = Этот фундамент ждёт { $card }.
waste-is-empty = Сброс пуст.
waste-depth =
    { $count ->
        [1] Над { $card } в сбросе одна карта: уйдёт она — откроется эта.
        [one] Над { $card } в сбросе { $count } карта: сначала должны уйти они.
        [few] Над { $card } в сбросе { $count } карты: сначала должны уйти они.
       *[many] Над { $card } в сбросе { $count } карт: сначала должны уйти они.
    }
stock-next = { $card } ляжет в первую же освободившуюся ячейку, а до тех пор не ходит.
just-came = Карта { $card } только что легла сюда, и ходов у неё пока нет.
cell-is-empty = Эта ячейка пуста, и класть в неё нельзя.
cell-is-face-down = Эта карта лежит рубашкой вверх: она не ходит, и класть на неё нельзя.
only-place = Нажмите на { $onto }, чтобы положить туда { $card }.
choose-place = Выберите место: { $moves }.
list-separator = {", "}
press-again = Нажмите ещё раз, чтобы снять { $card } на фундамент.
no-neighbour = Соседние карты тоже не подходят.
how-to-quit = Выход — Ctrl+Q.
sound-on = Звук включён.
sound-off = Звук выключен.
restarted = Расклад начат сначала. Отмена вернёт партию.

## Refusals

nothing-to-undo = Отменять нечего: ходов ещё нет.
nothing-to-redo = Повторять нечего: отменённых ходов нет.
not-decided = Доиграть можно, когда видимых карт хватает, чтобы разобрать колоду и сброс.
not-counted = Стопки можно переложить слишком многими способами, и пока неизвестно, можно ли доиграть. Играйте дальше.
already-won = Пасьянс уже сложился.
too-many-moves = В партии не может быть больше { $limit } ходов. Отмените часть или начните сначала.
still-dealing = Секунду: карты ещё сдаются.
no-memory = Не хватает памяти, чтобы найти расклад этого дня.
game-is-open-elsewhere = Эта партия открыта в другой вкладке или программе. Сначала закройте её там.
no-such-game = Начатой партии с таким номером нет.
no-knot-that-day = Узелка за { $day } нет: первый был 2026-01-01.
no-such-knot = Узелка с таким кодом нет.
only-in-a-knot = Решение бывает только у узелка.
not-in-a-knot = Это для партий, а не для узелков.
not-a-history = Это не файл истории «Ковра».
newer-history = Эта история записана более новой версией.
cannot-merge = Не удаётся дополнить историю: { $cause }.
in-stock = { $card } ещё в колоде.
already-home = { $card } уже на фундаменте, вернуть можно только отменой.
covered = { $card } лежит под { $top }: сначала уберите верхнюю карту.
not-next = Перед { $card } на фундамент нужно снять { $before }.
far-from-next = Перед { $card } на фундамент нужно снять { $before }, а сейчас очередь { $next }.
no-building = В этой игре карты снимают только на фундамент, друг на друга их не кладут.
not-neighbours = { $card } и { $onto } не соседи: класть можно только вверх, вниз, влево или вправо.
wrong-rank = { $card } можно положить только на следующую по старшинству карту ({ $rank }), а не на { $onto }.
king-stays = { $card } — король, его не кладут на другие карты.
no-waste = В этой игре нет сброса: колода сама заполняет освободившиеся ячейки.
stock-is-empty = Колода кончилась, а второго прохода нет.

## The solver

hint = Подсказка (подсмотрено в колоде): { $move }.
hint-lost = Отсюда уже не выиграть. Откат вернёт туда, где ещё можно.
solver-unknown = Не знаю: просчитать эту позицию до конца не удалось.
review-lost-by = Партия проиграна на { $number }-м ходу ({ $played }). Надо было сыграть иначе: { $better }. Впрочем, легко говорить, когда видишь колоду.
review-winnable = Ничего не потеряно: выиграть ещё можно.
review-never = Вы не виноваты: этот расклад не сходится, и поражением он не считается.
rewound = Позиция перед { $number }-м ходом ({ $move }). Отсюда можно выиграть.
unwinnable = Этот расклад не сходится. Если бросить его, поражения не будет.
unbeatable = Подсмотрено в колоде: отсюда уже не выиграть, как ни играй. Попробуйте позицию пораньше.
open-elsewhere = Ваша партия открыта в другой вкладке или программе и остаётся там. Здесь — другая.
taken-over = Игра продолжается в другой вкладке.
take-back = Играть здесь

## The end of a game

give-up-title = Бросить эту партию?
give-up-loss = Если расклад сходился, это поражение.
give-up-layout = Свои расклады в статистику не идут.
give-up-side = Проба не сохраняется: её ходы пропадут.
give-up-yes = Бросить
give-up-no = Играть дальше
decided = Для победы хватает видимых карт.
finish = Доиграть
won = Пасьянс сложился
won-in =
    { $count ->
        [one] { $time }, { $count } ход.
        [few] { $time }, { $count } хода.
       *[many] { $time }, { $count } ходов.
    }
won-at = Уровень: { $level }.
best-first = Это ваш первый рекорд. Попробуйте его побить.
best-beaten = Новый рекорд! Прежний — { $best }.
best-and-median = Ваш рекорд — { $best }, обычное время — { $median }.
median-only = Ваше обычное время — { $median }.
untimed-hints = В рекорды не идёт: вам помогали.
untimed-known = В рекорды не идёт: этот расклад вам уже знаком.
untimed-refusals = В рекорды не идёт: больше трёх промахов.
untimed-layout = В рекорды не идёт: это свой расклад.
untimed-practice = Партия вне зачёта: статистика не изменилась.
untimed-replayed = Эта партия засчитана при первой победе.
hints-used = Подсказок: { $hints }.
coach-used =
    { $count ->
        [one] Тренер помог в { $count } позиции.
       *[many] Тренер помог в { $count } позициях.
    }
solver-used =
    { $count ->
        [one] В колоду подглядели в { $count } позиции.
       *[many] В колоду подглядели в { $count } позициях.
    }
earlier-help = С этим раскладом вам помогали раньше.
run-of-days =
    { $count ->
        [one] Уже { $count } день подряд.
        [few] Уже { $count } дня подряд.
       *[many] Уже { $count } дней подряд.
    }
undos-used = Отмен: { $undos }.
try-game = Дальше: { $game }
try-level = Уровень выше: { $level }
dead-end = Тупик
dead-end-why = Дальше хода нет
dead-end-builds = Ходы вроде «{ $move }» лишь гоняют карты по стопкам: как ни перекладывай, ни ячейка не освободится, ни карта не снимется.
got-so-far = Снято карт: { $home } из 52, в колоде осталось { $stock }.
copied = Скопировано, можно отправить другу.
copied-maybe = Результат отправлен в буфер обмена, но мог и не дойти.
not-copied = Скопировать результат не удалось.
peek-hint = Подглядеть ход
peek-rewind = Подглядеть и откатить
back-to-game = К своей партии

## An analysis that asks, and a line of moves on the cards

analysis-ask = Найдите ход получше и сделайте его.
analysis-show = Покажите
analysis-lines = Сравнить варианты
try-better = На этот раз попробуйте { $better }, а не { $played }.
try-another = Здесь вы сыграли { $played }. Попробуйте иначе и посмотрите, как лягут карты.
show-line = Показать вариант
demo-beginning = Если начать с хода { $move }
demo-end =
    { $cells ->
        [0] Ни одна ячейка не освободилась.
        [one] Освободилась { $cells } ячейка.
        [few] Освободились { $cells } ячейки.
       *[many] Освободилось { $cells } ячеек.
    }
demo-face-down = В счёт идут только видимые карты, остальные ложатся рубашкой вверх.

## Knots

knot-goal =
    { $count ->
        [one] Освободите { $count } ячейку
        [few] Освободите { $count } ячейки
       *[many] Освободите { $count } ячеек
    }
knot-moves = Карту снимают на фундамент, начиная с туза, или кладут на соседнюю любой масти, если та на одну старше.
knot-face-down = Следующая карта ляжет в первую освобождённую ячейку. Остальные лягут рубашкой вверх и играть не будут.
knot-failed = Тупик: { $emptied } из { $goal }
knot-help-costs = Больше ячеек не освободить. Пробуйте сколько угодно, а вот вопрос считается помощью.
knot-again = Ещё раз
knot-where = Где ошибка?
knot-solution = Решение
knot-hint = К цели ведёт ход { $move }.
knot-hint-lost = Отсюда до цели уже не дойти: отмените несколько ходов.
knot-within-reach = Ничего не потеряно: до цели ещё можно дойти.
knot-lost-by = Цель упущена на { $number }-м ходу ({ $played }). Надо было сыграть иначе: { $better }.
knot-rewound = Ошибка была здесь, на { $number }-м ходу: { $move }. Другой ход ещё ведёт к цели.
knot-won = Узелок развязан
knot-solved-in =
    { $count ->
        [1] { $time }, с первой попытки.
       *[other] { $time }, с { $count }-й попытки.
    }
knot-was-helped = С помощью.
knot-was-solved = В счёт идёт только первое решение.
knot-already = Этот узелок вы уже развязали
knot-solved-before = Развязан { $day }: { $result }
knot-replay = Можно сыграть ещё раз, но в счёт идёт только первое решение.
knot-tomorrow = Новый узелок появится в полночь.
knot-next = Ещё узелок

## Lessons

lesson-home = Снимайте карты на четыре фундамента, от туза до короля. Освободившиеся ячейки заполнит колода.
lesson-home-now = Нажмите на { $card }, чтобы снять карту: фундаменты собирают от туза до короля.
lesson-home-twice = Нажмите на { $card } дважды, чтобы снять карту: фундаменты собирают от туза до короля.
lesson-build = Карту можно положить на соседнюю любой масти, если та на одну старше.
lesson-build-now = Нажмите на { $card }, потом на { $onto }: карту кладут на соседнюю любой масти, если та на одну старше.
lesson-run = Карту переносят вместе со всеми, что лежат на ней.
lesson-run-now = Нажмите на { $card }, потом на { $onto }: карта переедет вместе со всеми, что лежат на ней.
lesson-preview = Следующая карта колоды видна: освобождайте ячейку там, где она пригодится.
lesson-preview-now = На место { $card } ляжет { $next }: освобождайте ячейку, откуда у следующей карты будет ход.
lesson-hold-back = Карту не обязательно снимать сразу: позже на её место уйдёт карта из сброса.
lesson-hold-back-now = Нажмите на колоду, а { $card } придержите: на это место потом уйдёт помеха из сброса.
lesson-hide = Понятно
lessons-again = Снова объяснять правила за столом
