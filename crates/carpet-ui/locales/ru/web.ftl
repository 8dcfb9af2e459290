## A browser's storage and downloads, and a tab that was left open

cleared-after-a-week = Этот браузер сотрёт ваши партии, если неделю сюда не заходить.
cleared-for-space = Этот браузер может стереть ваши партии, если на устройстве кончится место.
storage-save = Сохранить историю
storage-later = Не сейчас
downloading = Ищите файл { $name } в загрузках.
new-days-knot = Узелок дня

## What only a screen reader is told

reader-card =
    { $rank ->
        [1] туз
        [2] двойка
        [3] тройка
        [4] четвёрка
        [5] пятёрка
        [6] шестёрка
        [7] семёрка
        [8] восьмёрка
        [9] девятка
        [10] десятка
        [11] валет
        [12] дама
       *[13] король
    } { $suit }
reader-clubs = треф
reader-diamonds = бубен
reader-hearts = червей
reader-spades = пик
reader-lies-on = {", ниже "}
reader-face-down = карта рубашкой вверх
reader-cell = ряд { $row }, столбец { $column }
reader-foundation = Фундамент { $suit }
reader-needs = на очереди { $card }
reader-complete = собран
reader-cards =
    { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
reader-arrow = { $from }, куда: { $to }
reader-point = { $moves } от начала: { $percent } %
reader-bar = { $percent } % полной высоты
reader-grid = Сетка
reader-foundations = Фундаменты
reader-arrows = Показанные ходы
reader-tools = Действия
reader-curve = Шансы на победу по ходам
reader-picture = Пример расклада
reader-carpet = Ковёр этой партии
reader-target = сюда можно положить
reader-movable = есть ход
reader-played = Сыграно
reader-lesson = Урок
reader-loss = проигрыш
