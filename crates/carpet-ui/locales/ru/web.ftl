## The page that holds the game in a browser

web-description = Пасьянс на пять минут
web-loading = Тасуем карты…
web-no-webgl = Для игры нужен WebGL, а в этом браузере его нет или он выключен.
web-failed = Не удалось загрузить игру. Обновите страницу.
web-field = Расклад
web-no-script = Для игры нужен JavaScript.
