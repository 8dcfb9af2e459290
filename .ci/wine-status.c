/* wine-status FILE PROGRAM…: runs a program, and writes the status that it ended with to a file.
   Wine now and then kills a process whose program has already ended, so only the Windows side
   knows how it ended. A program that is killed before its end has the status 1 there. */

#include <stdio.h>
#include <windows.h>

int wmain(int count, wchar_t **arguments)
{
    STARTUPINFOW startup = {
        .cb = sizeof startup,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    PROCESS_INFORMATION program;
    DWORD status;
    if (count < 3)
        return 1;
    /* The rest of the line is passed on as it came, with its quotes. */
    wchar_t *line = wcsstr(GetCommandLineW(), arguments[1]) + wcslen(arguments[1]) + 1;
    if (!CreateProcessW(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &program))
        return 1;
    WaitForSingleObject(program.hProcess, INFINITE);
    GetExitCodeProcess(program.hProcess, &status);
    FILE *file = _wfopen(arguments[1], L"wb");
    fprintf(file, "%lu\n", status);
    return fclose(file);
}
