/* Asks the game's window to be tiny. Wine does not tell X11 a window's least size, so the request
   has to come from the Windows side. */

#include <stdio.h>
#include <windows.h>

int main(void)
{
    HWND game = FindWindowA("MINIQUADAPP", NULL);
    if (!SetWindowPos(game, HWND_TOP, 0, 0, 1, 1, SWP_NOMOVE))
        return 1;
    puts("shrunk");
    return 0;
}
