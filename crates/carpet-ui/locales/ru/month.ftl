## A day's page

daily-today = Сегодня
daily-knot = Узелок, { $grade }
daily-no-knot = Узелков тогда ещё не было
daily-solved-today = развязан, новый в полночь
daily-deal = Расклад: { $game }
daily-begun = начат
daily-month = Месяц
daily-others = Другие расклады
daily-deals-of = Расклады { $day }
daily-copy = Копировать итог
daily-late-note = Пропущенный день выйдет бледнее и серию не восстановит.

## The month's carpet

month-name =
    { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    }
month-in-date =
    { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
month-date = { $day } { $month }
month-weekdays = Пн Вт Ср Чт Пт Сб Вс
month-today = сегодня
part-bare = не соткан
part-late = соткан позже
part-woven = соткан в срок
month-begins = Узелок или расклад дня вплетает день в этот ковёр
month-woven = Соткано { $woven } из { $days }
month-finished = Соткан целиком
month-days = По дням
month-grows = Этот день вплетён в ковёр { $month }: { $woven } из { $days }.
month-hangs = Ковёр { $month } соткан целиком и висит в галерее.
figure-streak = Серия
figure-next-knot = До нового
hours-and-minutes = { $hours } ч { $minutes } мин
